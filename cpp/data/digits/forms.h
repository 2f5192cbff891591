// The ways in which people write things, as points that the pen passes through.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "data/digits/strokes.h"

namespace glassnet {

// A form is written in a small notation, with y running from 0 at the top to 100 at the bottom.
//
//   30,50      the pen curves through this point
//   30,50!     the pen turns a corner at this point
//   /          the pen lifts
//   (a|b|)     one of these, chosen evenly: here a, b or nothing; brackets do not nest
struct Form {
  int share;  // of the drawings, in proportion to the other forms
  std::string_view path;
};

using Forms = std::span<const Form>;

struct Waypoint {
  PenPoint point;
  bool corner = false;  // the pen stops here and sets off in a new direction
};

using Route = std::vector<Waypoint>;  // of one stroke; two waypoints or more

// One of the forms, with its alternatives chosen. It is upright and about 100 units tall.
std::vector<Route> choose_form(Forms forms, Random& random);

// The setting `generated` draws on these, so a change to them would change runs.
Forms digit_forms(int digit);

// More for the built-in reader, of any class in symbols.h.
Forms reader_forms(int symbol);

// Rings, boxes, lines and the like, of which doodles are put together.
Forms doodle_parts();

}  // namespace glassnet

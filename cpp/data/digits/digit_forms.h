// The ways in which people write each digit, as points that the pen passes through.
#pragma once

#include <vector>

#include "base/random.h"
#include "data/digits/strokes.h"

namespace glassnet {

struct Waypoint {
  PenPoint point;
  bool corner = false;  // the pen stops here and sets off in a new direction
};

using Route = std::vector<Waypoint>;  // of one stroke; two waypoints or more

// A random form of a digit from 0 to 9. It is upright and about 100 units tall.
std::vector<Route> choose_form(int digit, Random& random);

}  // namespace glassnet

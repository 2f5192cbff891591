// The part of the data's space that plots show, and that clicked points snap to.
#pragma once

#include <vector>

#include "data/rows.h"

namespace glassnet {

// A clicked coordinate is a whole number up to this: twelve bits, which keeps links short.
inline constexpr int grid_top = 4095;

struct Axis {
  float low = -1;
  float high = 1;
  float median = 0;  // where a plot of two other columns holds this one

  float at(float share) const { return low + (high - low) * share; }
};

struct Frame {
  std::vector<Axis> columns;
  Axis target;  // the first, if there are several
};

// One column's range, with a margin.
Axis axis_around(const ConstView<float>& matrix, int column);

// The rows' range with a margin. With `square`, both columns get the same span.
Frame frame_around(const Rows& rows, bool square);

// From −extent to extent in every column, and from −1 to 1 in the target.
Frame fixed_frame(int columns, float extent);

}  // namespace glassnet

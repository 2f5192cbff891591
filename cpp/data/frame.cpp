#include "data/frame.h"

#include <algorithm>
#include <cmath>

namespace glassnet {
namespace {

// Reorders `values`.
Axis axis_around(std::vector<float>& values) {
  if (values.empty()) return {};
  const auto [low, high] = std::ranges::minmax(values);
  const auto middle = values.begin() + values.size() / 2;
  std::ranges::nth_element(values, middle);
  const float margin = low < high ? 0.06F * (high - low) : std::max(1.0F, std::abs(low) / 2);
  return {low - margin, high + margin, *middle};
}

}  // namespace

Frame frame_around(const Rows& rows, bool square) {
  std::vector<float> values = rows.targets;
  Frame frame{{}, axis_around(values)};
  float widest = 0;
  for (int column = 0; column < rows.columns; ++column) {
    for (int row = 0; row < rows.count(); ++row) values[row] = rows.row(row)[column];
    const Axis& axis = frame.columns.emplace_back(axis_around(values));
    widest = std::max(widest, axis.high - axis.low);
  }
  if (!square) return frame;
  for (Axis& axis : frame.columns) {
    axis = {axis.at(0.5F) - widest / 2, axis.at(0.5F) + widest / 2, axis.median};
  }
  return frame;
}

Frame fixed_frame(int columns, float extent) {
  return {std::vector(columns, Axis{-extent, extent, 0}), Axis{}};
}

}  // namespace glassnet

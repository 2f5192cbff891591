#include "data/frame.h"

#include <algorithm>
#include <cmath>

namespace glassnet {

Axis axis_around(const ConstView<float>& matrix, int column) {
  if (matrix.rows() == 0) return {};
  const Eigen::ArrayXf values = matrix.col(column);
  const float low = values.minCoeff();
  const float high = values.maxCoeff();
  const float margin = low < high ? 0.06F * (high - low) : std::max(1.0F, std::abs(low) / 2);
  return {low - margin, high + margin,
          nth_smallest({values.data(), values.data() + values.size()}, values.size() / 2)};
}

Frame frame_around(const Rows& rows, bool square) {
  Frame frame{{}, axis_around(rows.target_matrix(), 0)};
  float widest = 0;
  for (int column = 0; column < rows.columns; ++column) {
    const Axis& axis = frame.columns.emplace_back(axis_around(rows.value_matrix(), column));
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

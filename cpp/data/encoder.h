// From the user's units to the network's: extra inputs such as x², then scaling.
#pragma once

#include <array>
#include <vector>

#include "base/matrix.h"

namespace glassnet {

enum class Feature { x, y, x_squared, y_squared, x_times_y, sin_x, sin_y };
constexpr auto names(Feature) { return std::array{"x", "y", "x2", "y2", "xy", "sinx", "siny"}; }

enum class Scaling { none, range, standard };
constexpr auto names(Scaling) { return std::array{"none", "range", "standard"}; }

// scaled = (value − offset) · factor
struct Scale {
  float offset = 0;
  float factor = 1;

  auto apply(const auto& value) const { return (value - offset) * factor; }
};

// One for each column of the sample, which has a row or more. A constant becomes 0.
std::vector<Scale> fit_scales(Scaling scaling, const ConstView<float>& sample);

struct Encoder {
  int columns = 0;
  std::vector<Feature> features;  // of two columns; if empty, the columns are the inputs
  std::vector<Scale> scales;      // one for each input
  std::vector<Scale> targets;     // one for each column of targets
  std::vector<int> pixel_order;   // the pixel that each input gets; empty unless they are shuffled

  int inputs() const { return scales.size(); }

  Scale target(int unit) const { return unit < std::ssize(targets) ? targets[unit] : Scale{}; }

  // Each fills its second matrix, row for row, from its first.
  void encode(const ConstView<float>& raw, View<float> inputs) const;
  void encode_targets(const ConstView<float>& raw, View<float> scaled) const;
  void decode(const ConstView<float>& outputs, View<float> raw) const;
};

}  // namespace glassnet

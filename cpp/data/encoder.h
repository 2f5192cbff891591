// From the user's units to the network's: extra inputs such as x², then scaling.
#pragma once

#include <array>
#include <span>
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

  // A constant becomes 0.
  static Scale fit(Scaling scaling, std::span<const float> values);

  float apply(float value) const { return (value - offset) * factor; }
  float undo(float scaled) const { return scaled / factor + offset; }
};

struct Encoder {
  int columns = 0;
  std::vector<Feature> features;  // of two columns; if empty, the columns are the inputs
  std::vector<Scale> scales;      // one for each input
  Scale target;

  Encoder() = default;
  // Fits the scales to `sample`, which holds whole rows.
  Encoder(int column_count, std::vector<Feature> chosen, Scaling scaling,
          std::span<const float> sample);

  int inputs() const { return scales.size(); }

  // Fills each row of `out` from a row of `raw`.
  void encode(const float* raw, MatrixView<float> out) const;
};

}  // namespace glassnet

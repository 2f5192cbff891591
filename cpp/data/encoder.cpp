#include "data/encoder.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace glassnet {
namespace {

// Calls use(formula), where formula(raw row) is the input before scaling. The choice is made once,
// outside the caller's loop over rows.
void with_formula(const std::vector<Feature>& features, int input, auto use) {
  using Row = const float*;
  if (features.empty()) return use([input](Row row) { return row[input]; });
  switch (features[input]) {
    case Feature::x: return use([](Row row) { return row[0]; });
    case Feature::y: return use([](Row row) { return row[1]; });
    case Feature::x_squared: return use([](Row row) { return row[0] * row[0]; });
    case Feature::y_squared: return use([](Row row) { return row[1] * row[1]; });
    case Feature::x_times_y: return use([](Row row) { return row[0] * row[1]; });
    case Feature::sin_x: return use([](Row row) { return std::sin(row[0]); });
    case Feature::sin_y: return use([](Row row) { return std::sin(row[1]); });
  }
}

}  // namespace

Scale Scale::fit(Scaling scaling, std::span<const float> values) {
  if (scaling == Scaling::none || values.empty()) return {};
  const auto [low, high] = std::ranges::minmax(values);
  double centre = (double{low} + high) / 2;
  double spread = (double{high} - low) / 2;
  if (scaling == Scaling::standard) {
    centre = std::accumulate(values.begin(), values.end(), 0.0) / values.size();
    double squares = 0;
    for (const float value : values) squares += (value - centre) * (value - centre);
    spread = std::sqrt(squares / values.size());
  }
  const bool is_constant = low == high || spread < 1e-30;
  return {static_cast<float>(centre), is_constant ? 1 : static_cast<float>(1 / spread)};
}

Encoder::Encoder(int column_count, std::vector<Feature> chosen, Scaling scaling,
                 std::span<const float> sample)
    : columns(column_count), features(std::move(chosen)) {
  scales.resize(features.empty() ? columns : features.size());
  std::vector<float> values(sample.size() / columns);
  for (int input = 0; input < inputs(); ++input) {
    with_formula(features, input, [&](auto formula) {
      for (int row = 0; float& value : values) value = formula(&sample[row++ * columns]);
    });
    scales[input] = Scale::fit(scaling, values);
  }
}

void Encoder::encode(const float* raw, MatrixView<float> out) const {
  for (int input = 0; input < inputs(); ++input) {
    with_formula(features, input, [=, scale = scales[input], step = columns](auto formula) {
      for (int row = 0; row < out.rows; ++row) {
        out(row, input) = scale.apply(formula(raw + row * step));
      }
    });
  }
}

}  // namespace glassnet

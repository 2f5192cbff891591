// Dropout silences a random share of a layer's outputs for each example, and scales up the rest so
// that their expected sum stays the same. Prediction leaves it out.
#pragma once

#include <span>

#include "base/matrix.h"
#include "base/random.h"

namespace glassnet {

// One rate and one stream for each hidden layer. With a stream to itself, a layer draws the same
// masks however the batch is cut into chunks.
struct Dropout {
  std::span<const double> rates;
  std::span<Random> streams;

  bool affects(int layer) const { return !rates.empty() && rates[layer] > 0; }

  template <class T>
  void apply(int layer, MatrixView<T> output, MatrixView<T> slope) const {
    const auto threshold = static_cast<std::uint32_t>(rates[layer] * 0x1p32);
    const T scale = 1 / (1 - rates[layer]);
    Random& random = streams[layer];
    for (int row = 0; row < output.rows; ++row) {
      for (int unit = 0; unit < output.columns; ++unit) {
        const T factor = scale * static_cast<int>(random.bits() >= threshold);
        output(row, unit) *= factor;
        slope(row, unit) *= factor;
      }
    }
  }
};

}  // namespace glassnet

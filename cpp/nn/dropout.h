// Dropout silences a random share of a layer's outputs for each example, and scales up the rest so
// that their expected sum stays the same. Prediction leaves it out.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "base/limits.h"
#include "base/random.h"
#include "nn/kernels/lanes.h"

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
    // Draws for many rows at once, with a vector to spare for the last row's padding to read.
    constexpr int most = limits::units;
    std::array<std::uint32_t, most + lane_count> draws;
    const int rows_at_once = most / output.columns;
    for (int first = 0; first < output.rows; first += rows_at_once) {
      const int rows = std::min(rows_at_once, output.rows - first);
      streams[layer].fill(std::span(draws).first(rows * output.columns));
      std::fill_n(&draws[rows * output.columns], lane_count, 0);
      for (int row = 0; row < rows; ++row) {
        for (int unit = 0; unit < output.columns; unit += lane_count) {
          const auto is_kept = load(&draws[row * output.columns + unit]) >= threshold;  // −1 or 0
          const Lanes<T> factor = -scale * __builtin_convertvector(is_kept, Lanes<T>);
          for (T* values : {&output(first + row, unit), &slope(first + row, unit)}) {
            store(values, load(values) * factor);
          }
        }
      }
    }
  }
};

}  // namespace glassnet

// Backpropagation on someone else's weights and batch, by the training code in double. It can make
// a learner's usual slips on purpose, so that their gradients can be matched to one.
#pragma once

#include <array>
#include <vector>

#include "nn/architecture.h"

namespace glassnet {

// What is taken for a hidden layer's f′(z).
enum class SlopeUsed {
  right,
  at_kink,         // as right, but the slope just above z, which differs only on a kink
  missing,         // 1
  at_output,       // f′(a)
  output_formula,  // z · (1 − z) or 1 − z², which hold for a sigmoid's or a tanh's a
  value,           // f(z)
};
constexpr auto names(SlopeUsed) {
  return std::array{"right", "at-kink", "missing", "at-output", "output-formula", "value"};
}

// How a hidden layer's δ is worked out.
struct WayBack {
  SlopeUsed slope = SlopeUsed::right;
  bool is_transposed = true;  // whether the weights above are; only square ones can go without
};

struct Exercise {
  Architecture architecture;       // of dense layers and activations alone
  std::vector<double> parameters;  // in logical order
  std::vector<double> inputs;      // [examples × inputs]
  std::vector<double> targets;     // [examples × outputs]
};

struct LayerGradient {
  std::vector<double> weights;  // [inputs × units]
  std::vector<double> biases;
  std::vector<double> deltas;  // [examples × units]
};

// Of the mean loss.
struct Solution {
  double loss = 0;
  std::vector<LayerGradient> layers;
};

// There is a way for each hidden layer. The output's δ is that of the loss `differentiated`.
Solution solve(const Exercise& exercise, const std::vector<WayBack>& ways, Loss differentiated);

}  // namespace glassnet

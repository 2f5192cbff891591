// The numbers that one chunk of examples leaves in a network on its way forwards and backwards.
// All of them are allocated here, once, so that a training step allocates nothing.
#pragma once

#include <vector>

#include "nn/kernels/signal.h"
#include "nn/network.h"

namespace glassnet {

enum class InputForm { dense, sparse };

// Each is [examples × units].
template <class T>
struct LayerValues {
  Matrix<T> pre_activation;   // z = input · W + b
  Signal<T> output;           // a = f(z)
  Matrix<T> slope;            // ∂a/∂z
  Matrix<T> output_gradient;  // ∂loss/∂a
  Signal<T> delta;            // ∂loss/∂z
};

// How many examples go through at once. A large network takes fewer, so that a pause never waits
// long for the chunk in hand.
int chunk_size(const Architecture& architecture);

template <class T>
struct Pass {
  Pass() = default;
  Pass(const Architecture& architecture, InputForm form);

  const Signal<T>& input_of(int layer) const {
    return layer == 0 ? input : layers[layer - 1].output;
  }
  MatrixView<const T> logits() const { return layers.back().pre_activation.top(rows); }
  MatrixView<const T> outputs() const { return layers.back().output.dense.top(rows); }

  int capacity = 0;
  int rows = 0;  // the examples now in it
  Signal<T> input;
  std::vector<T> targets;
  std::vector<LayerValues<T>> layers;
  std::vector<T> zeros;  // one row, as wide as any layer
  Scratch<T> scratch;
};

}  // namespace glassnet

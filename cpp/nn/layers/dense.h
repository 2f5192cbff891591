// Each unit takes a weighted sum of all the inputs, and adds its bias.
//
//   x  [examples × inputs]     W  [inputs × units]     b  [1 × units]     z, δ  [examples × units]
#pragma once

#include "kernels/elementwise.h"
#include "kernels/products.h"
#include "nn/graph.h"

namespace glassnet {

template <class T>
struct Dense {
  static constexpr std::string_view kind = "dense";

  static std::optional<LayerInfo> describe(const Architecture& network, int depth) {
    const int inputs = network.widths[depth];
    const int units = network.units(depth);
    return LayerInfo{.tensors = {{Role::weight, inputs, units}, {Role::bias, 1, units}},
                     .cost = (inputs + 1LL) * units};
  }

  Dense(const LayerInfo& info, Graph<T>& graph)
      : w(info.tensors[0]),
        b(info.tensors[1]),
        x(graph.last()),
        z(graph.add(w.columns)),
        is_batch_normalised(graph.architecture().norm(info.depth) == Norm::batch) {
    graph.level(info.depth) = {.x = &x, .sums = &z};
  }

  // z = x · W + b
  void forward(const Parameters<T>& parameters, const Mode& mode) {
    z.value = x.value * parameters[w] + parameters[b];
    if (is_batch_normalised) bias_cancels = mode.statistics != Statistics::running;
  }

  // With δ = ∂L/∂z:   ∂L/∂x = δ · Wᵀ     ∂L/∂W = xᵀ · δ     ∂L/∂b = Σ δ
  void backward(const Parameters<T>& parameters, Parameters<T>& gradient) {
    const Signal<T>& delta = z.gradient;
    if (w.depth > 0) x.gradient += delta * parameters[w].transpose();  // the data needs none
    gradient[w] += transposed(x.value) * delta;
    if (!bias_cancels) gradient[b] += sum_of_rows(delta);
  }

  Tensor w, b;
  Node<T>& x;
  Node<T>& z;
  bool is_batch_normalised;
  // Subtracting the batch's mean removes the bias, so Σ δ is 0. Adding it up would leave a rounding
  // error, which Adam would take for a slope and follow at full speed.
  bool bias_cancels = false;
};

}  // namespace glassnet

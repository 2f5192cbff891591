// Backpropagation. Examples are rows, and each layer in layers/ has its two rules side by side:
//
//                forwards         backwards
//   dense        z = x · W + b    ∂L/∂x = δ · Wᵀ     ∂L/∂W = xᵀ · δ     ∂L/∂b = Σ δ
//   activation   a = f(z)         δ = ∂L/∂z = ∂L/∂a ⊙ f′(z)
#include "nn/backpropagation.h"

#include <ranges>

namespace glassnet {

template <class T>
void forward(std::span<Layer<T>> layers, const Parameters<T>& parameters, const Mode& mode) {
  for (Layer<T>& each : layers) {
    with_type(each, [&](auto& layer) { layer.forward(parameters, mode); });
  }
}

template <class T>
void backward(std::span<Layer<T>> layers, const Parameters<T>& parameters,
              Parameters<T>& gradient) {
  for (Layer<T>& each : std::views::reverse(layers)) {
    with_type(each, [&](auto& layer) { layer.backward(parameters, gradient); });
  }
}

template <class T>
void forward(const Network<T>& network, Pass<T>& pass, const Mode& mode) {
  forward<T>(pass.layers, network.parameters, mode);
  network.architecture.head.predict(pass.logits().value, pass.outputs);
}

template <class T>
void backward(const Network<T>& network, Pass<T>& pass, T scale, Parameters<T>& gradient) {
  // The loss says how it changes with the logits. Each layer then passes that on to the one before.
  network.architecture.head.differentiate(pass.outputs, pass.targets, scale,
                                          pass.logits().gradient);
  backward<T>(pass.layers, network.parameters, gradient);
}

// Training is in float. The gradient check runs the same code in double.
template void forward(std::span<Layer<float>>, const Parameters<float>&, const Mode&);
template void backward(std::span<Layer<float>>, const Parameters<float>&, Parameters<float>&);
template void forward(const Network<float>&, Pass<float>&, const Mode&);
template void forward(const Network<double>&, Pass<double>&, const Mode&);
template void backward(const Network<float>&, Pass<float>&, float, Parameters<float>&);
template void backward(const Network<double>&, Pass<double>&, double, Parameters<double>&);
template struct Normalisation<float>;

}  // namespace glassnet

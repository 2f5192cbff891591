// Examples are rows. For a layer with input x, weights W and biases b:
//
//   forwards    z = x · W + b         a = f(z)
//   backwards   δ = ∂L/∂a ⊙ f′(z)     ∂L/∂W = xᵀ · δ     ∂L/∂b = Σ δ     ∂L/∂x = δ · Wᵀ
#include "nn/backpropagation.h"

#include "nn/kernels/elementwise.h"
#include "nn/kernels/products.h"

namespace glassnet {

template <class T>
void forward(const Network<T>& network, Pass<T>& pass, const Dropout* training) {
  const Architecture& shape = network.architecture;
  for (int layer = 0;; ++layer) {
    LayerValues<T>& values = pass.layers[layer];
    const Signal<T>& x = pass.input_of(layer);
    const MatrixView<T> z = values.pre_activation.top(pass.rows);
    const MatrixView<T> a = values.output.dense.top(pass.rows);
    const MatrixView<T> slope = values.slope.top(pass.rows);

    Products<T>::multiply(z, {network.parameters.biases(layer), 0}, x,
                          network.parameters.weights(layer));
    if (layer == shape.hidden_layers()) return shape.head.predict<T>(z, a);
    activate<T>(shape.activations[layer], z, a.data, training ? slope.data : nullptr);

    if (training && training->affects(layer)) training->apply(layer, a, slope);
    if (!network.switches[layer].empty()) {
      Elementwise<T>::multiply_rows(a, network.switches[layer].data());
      Elementwise<T>::multiply_rows(slope, network.switches[layer].data());
    }
    if (shape.skips(layer)) Elementwise<T>::add(a, x.dense.top(pass.rows));
    values.output.find_zeros(pass.rows);
  }
}

template <class T>
void backward(const Network<T>& network, Pass<T>& pass, T scale, Parameters<T>& sum) {
  const Architecture& shape = network.architecture;
  shape.head.differentiate(pass.outputs(), pass.targets.data(), scale,
                           pass.layers.back().delta.dense.top(pass.rows));
  for (int layer = shape.hidden_layers(); layer >= 0; --layer) {
    LayerValues<T>& values = pass.layers[layer];
    if (layer > 0) {  // first, while W is still the one that the forward pass used
      LayerValues<T>& below = pass.layers[layer - 1];
      const MatrixView<T> gradient = below.output_gradient.top(pass.rows);
      const Addend<T> through_skip =
          shape.skips(layer) ? Addend<T>{values.output_gradient.view().data, gradient.stride()}
                             : Addend<T>{pass.zeros.data(), 0};
      Products<T>::multiply_by_transposed(gradient, through_skip, values.delta,
                                          network.parameters.weights(layer), pass.scratch);
      Elementwise<T>::multiply(below.delta.dense.top(pass.rows), gradient, below.slope.view());
      below.delta.find_zeros(pass.rows);
    }
    const MatrixView<T> delta = values.delta.dense.top(pass.rows);
    Products<T>::add_transposed_product(sum.weights(layer), pass.input_of(layer), delta,
                                        pass.scratch);
    Elementwise<T>::add_column_sums(sum.biases(layer), delta);
  }
}

template void forward(const Network<float>&, Pass<float>&, const Dropout*);
template void forward(const Network<double>&, Pass<double>&, const Dropout*);
template void backward(const Network<float>&, Pass<float>&, float, Parameters<float>&);
template void backward(const Network<double>&, Pass<double>&, double, Parameters<double>&);

}  // namespace glassnet

// The forward and backward passes over the examples that are in a `Pass`.
#pragma once

#include "nn/pass.h"

namespace glassnet {

// Some of a pass's layers, for whoever wants to look between them.
template <class T>
void forward(std::span<Layer<T>> layers, const Parameters<T>& parameters, const Mode& mode);
template <class T>
void backward(std::span<Layer<T>> layers, const Parameters<T>& parameters, Parameters<T>& gradient);

// From the pass's inputs to its outputs.
template <class T>
void forward(const Network<T>& network, Pass<T>& pass, const Mode& mode = {});

// The sum of the examples' losses, after `forward`.
template <class T>
double total_loss(const Network<T>& network, const Pass<T>& pass) {
  return network.architecture.head.total_loss(pass.logits().value, pass.outputs, pass.targets, 0,
                                              pass.rows);
}

// Once, after a `forward` that kept its slopes: adds scale · ∂total_loss/∂parameters to `gradient`.
// With the network's own parameters as `gradient` and −rate / examples as `scale`, that is a whole
// step of plain SGD, so each layer must use its parameters before it adds to their gradient.
template <class T>
void backward(const Network<T>& network, Pass<T>& pass, T scale, Parameters<T>& gradient);

}  // namespace glassnet

// The forward and backward passes over the examples that are in a `Pass`.
#pragma once

#include "nn/dropout.h"
#include "nn/network.h"
#include "nn/pass.h"

namespace glassnet {

// Fills in every layer's output. Given `training`, it also drops units out and keeps the slopes
// that `backward` needs; an empty Dropout keeps the slopes and drops nothing.
template <class T>
void forward(const Network<T>& network, Pass<T>& pass, const Dropout* training = nullptr);

// Adds scale · ∂(sum of the examples' losses)/∂parameters to `sum`. With the network's own
// parameters as `sum` and −rate / examples as `scale`, that is a whole step of plain SGD.
template <class T>
void backward(const Network<T>& network, Pass<T>& pass, T scale, Parameters<T>& sum);

// The sum of the examples' losses, after `forward`.
template <class T>
double total_loss(const Network<T>& network, const Pass<T>& pass) {
  return network.architecture.head.total_loss(pass.logits(), pass.outputs(), pass.targets.data());
}

}  // namespace glassnet

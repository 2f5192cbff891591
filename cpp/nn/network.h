// A multilayer perceptron as a value.
#pragma once

#include <cstdint>

#include "nn/layers.h"

namespace glassnet {

template <class T>
struct Network {
  Architecture architecture;
  Parameters<T> parameters;

  Network() = default;
  // With every parameter at zero, and any running statistics at their start.
  explicit Network(const Architecture& shape) : architecture(shape), parameters(layers_of(shape)) {
    for (const Tensor& tensor : parameters.statistics()) {
      std::fill_n(parameters[tensor].data(), tensor.size(), tensor.start);
    }
  }
};

// FNV-1a over the parameters' little-endian bytes, in logical order, running statistics included.
std::uint32_t fingerprint(const Parameters<float>& parameters);

}  // namespace glassnet

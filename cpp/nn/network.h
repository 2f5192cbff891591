// A multilayer perceptron as a value. Layer 0 is the first hidden layer, and the last layer is the
// output; the inputs are not a layer.
#pragma once

#include <cstdint>
#include <vector>

#include "nn/activation.h"
#include "nn/head.h"
#include "nn/parameters.h"

namespace glassnet {

struct Architecture {
  std::vector<int> widths;              // the inputs, each hidden layer, the outputs
  std::vector<Activation> activations;  // one for each hidden layer
  bool skip = false;
  Head head;

  bool operator==(const Architecture&) const = default;

  int hidden_layers() const { return activations.size(); }
  int inputs() const { return widths.front(); }
  int outputs() const { return widths.back(); }
  int units(int layer) const { return widths[layer + 1]; }

  // Whether this hidden layer adds its input to its output. The input must be a hidden layer too.
  bool skips(int layer) const {
    return skip && layer > 0 && layer < hidden_layers() && units(layer) == units(layer - 1);
  }
};

template <class T>
struct Network {
  Architecture architecture;
  Parameters<T> parameters;
  // For each hidden layer, 1 for a unit that is on and 0 for one that is off. Empty if all are on.
  std::vector<std::vector<T>> switches;

  Network() = default;
  explicit Network(const Architecture& shape)
      : architecture(shape), parameters(shape.widths), switches(shape.hidden_layers()) {}

  void switch_unit(int layer, int unit, bool on) {
    switches[layer].resize(padded(architecture.units(layer)), 1);
    switches[layer][unit] = on ? 1 : 0;
  }
};

// FNV-1a over the parameters' little-endian bytes, in logical order.
std::uint32_t fingerprint(const Parameters<float>& parameters);

}  // namespace glassnet

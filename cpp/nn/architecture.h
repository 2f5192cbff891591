// All that makes a network, but for its parameters. `layers_of` in layers.h spells it out.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "nn/activation.h"
#include "nn/head.h"

namespace glassnet {

enum class Norm { none, batch, layer };
constexpr auto names(Norm) { return std::array{"none", "batch", "layer"}; }

// Depth 0 is the first hidden layer, and the greatest depth is the output. The inputs have none.
struct Architecture {
  std::vector<int> widths;              // the inputs, each hidden layer, the outputs
  std::vector<Activation> activations;  // one for each hidden layer
  std::vector<Norm> norms;              // likewise, or empty for none
  bool skip = false;
  Head head;

  // These two can change in the middle of a run. Each is empty, or has an entry for each hidden
  // layer: its dropout rate; and 1 or 0 for each unit that is on or off, or nothing if all are on.
  std::vector<double> dropout;
  std::vector<std::vector<float>> switches;

  bool operator==(const Architecture&) const = default;

  int hidden_layers() const { return activations.size(); }
  bool is_hidden(int depth) const { return depth < hidden_layers(); }
  int inputs() const { return widths.front(); }
  int outputs() const { return widths.back(); }
  int units(int depth) const { return widths[depth + 1]; }
  Norm norm(int depth) const { return depth < std::ssize(norms) ? norms[depth] : Norm::none; }
  bool has_batch_norm() const { return std::ranges::contains(norms, Norm::batch); }

  bool is_on(int depth, int unit) const {
    return depth >= std::ssize(switches) || switches[depth].empty() || switches[depth][unit] != 0;
  }
  void switch_unit(int depth, int unit, bool on) {
    switches.resize(hidden_layers());
    switches[depth].resize(units(depth), 1);
    switches[depth][unit] = on ? 1 : 0;
  }
};

}  // namespace glassnet

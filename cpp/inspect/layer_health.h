// How each layer is doing, measured on `inspected_rows`.
#pragma once

#include <vector>

#include "train/run.h"

namespace glassnet {

struct Distribution {
  static constexpr int bins = 25;

  float low = 0;
  float high = 0;
  double mean = 0;
  double variance = 0;
  // Counts in even bins from −r to r, where r is the larger size of `low` and `high`. The middle
  // bin holds zero. Empty if there are no numbers, or if one of them is not finite.
  std::vector<int> histogram;
};

Distribution distribution_of(const ConstView<float>& matrix);

// The ways in which a layer stops passing gradients back. One that cannot happen to it is NaN.
struct Blockage {
  double dead = no_figure;       // the share of units whose slope is 0 for every example
  double saturated = no_figure;  // the share of all slopes under 4% of the activation's steepest
};

// Units that are switched off count as neither.
std::vector<Blockage> find_blockages(const Run& run, const Network<float>& network);

struct LayerHealth {
  std::string_view kind;
  int depth = 0;
  int examples = 0;
  Distribution outputs;
  Distribution weights;    // the first tensor
  Distribution gradients;  // of the mean loss, for the weights
  Blockage blockage;
};

// One for each dense layer, whose outputs are those that leave its depth, and one for each other
// layer that has parameters or a formula.
std::vector<LayerHealth> layer_health(const Run& run);

}  // namespace glassnet

// The weights as the diagram draws them: all of a small layer, and an even sample of a wide one.
#pragma once

#include <vector>

#include "train/run.h"

namespace glassnet {

struct WeightMap {
  std::vector<int> inputs;
  std::vector<int> units;
  // [(inputs + 1) × units], where the last row is the biases.
  std::vector<float> values;
  std::vector<float> gradients;  // the same shape, on `inspected_rows`; empty unless asked for
};

// One for each layer, with at most `widest` inputs and units.
std::vector<WeightMap> weight_maps(const Run& run, int widest, bool with_gradients);

}  // namespace glassnet

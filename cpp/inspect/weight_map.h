// The weights as the diagram draws them: all of a small layer, and a part of a wide one.
#pragma once

#include <vector>

#include "train/run.h"

namespace glassnet {

struct WeightMap {
  // The first units and inputs; but of the data's inputs, whose order means something, an even
  // sample.
  std::vector<int> inputs;
  int units = 0;
  // [(inputs + 1) × units], where the last row is the biases.
  std::vector<float> values;
  std::vector<float> gradients;  // the same shape, on `inspected_rows`; empty unless asked for
};

// One for each layer, with at most `widest` inputs and units.
std::vector<WeightMap> weight_maps(const Run& run, int widest, bool with_gradients);

// [units × inputs] for the first few units of the first layer, which for images are pictures.
std::vector<float> incoming_weights(const Run& run, int widest);

}  // namespace glassnet

// The two halves of an autoencoder. Its code is what leaves its narrowest hidden layer: the layers
// up to there encode an example, and the rest decode it.
#pragma once

#include <cstdint>
#include <vector>

#include "train/run.h"

namespace glassnet {

// Outputs are in the user's units, and pixels run from 0 to 1.
struct Reconstruction {
  std::vector<float> codes;    // [examples × units of the code]; empty with no hidden layer
  std::vector<float> outputs;  // [examples × inputs]
};

Reconstruction reconstruct_rows(const Run& run, const std::vector<int>& rows);
Reconstruction reconstruct_image(const Run& run, const std::vector<std::uint8_t>& image);

// Each runs only its own half of the network.
std::vector<float> encode_rows(const Run& run, const std::vector<int>& rows);
std::vector<float> decode_codes(const Run& run, const std::vector<float>& codes);

}  // namespace glassnet

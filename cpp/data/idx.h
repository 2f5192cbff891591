// The IDX format of MNIST: two zero bytes, a type, a count of dimensions, each dimension as a
// big-endian 32-bit number, then the values.
#pragma once

#include <cstdint>
#include <span>

#include "data/image_set.h"

namespace glassnet {

// Reads 28×28 images and their labels, both of unsigned bytes. Checks the headers against the
// files before it allocates anything.
ImageSet read_idx(std::span<const std::uint8_t> images, std::span<const std::uint8_t> labels);

}  // namespace glassnet

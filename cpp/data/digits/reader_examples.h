// What the built-in reader learns from besides MNIST: digits, signs, and marks that are neither.
#pragma once

#include <cstdint>

#include "data/image_set.h"

namespace glassnet {

// Labelled with the classes of symbols.h. A longer set begins with a shorter one of the same seed.
ImageSet generate_marks(int count, std::uint32_t seed);

}  // namespace glassnet

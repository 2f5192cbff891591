// Adversarial examples: faint changes to an image that make a network give a chosen answer. The
// method is projected gradient ascent, which repeats the fast gradient sign method in small steps.
#pragma once

#include <cstdint>
#include <vector>

#include "data/digits/digit_image.h"
#include "nn/network.h"

namespace glassnet {

// The image at each strength s from 0 to `strongest`, at which no pixel has changed by more than
// s% of the way from black to white. They follow one another in one list, and are in whole shades,
// so each fools the network just as it is shown. Throws "no-such-class".
std::vector<std::uint8_t> fool(const Network<float>& network, const DigitImage& image, int target,
                               int strongest);

}  // namespace glassnet

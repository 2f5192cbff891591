// Random changes that leave a digit the same digit. A perceptron does not know that neighbouring
// pixels are related, so it learns that a slanted 3 is a 3 only by seeing slanted ones.
#pragma once

#include "base/random.h"
#include "data/digits/digit_image.h"

namespace glassnet {

// Strengths, from 0 (off) to 1. About 0.5 trains best.
struct Distortion {
  float affine = 0;     // turns, slants, stretches and shifts the whole digit
  float elastic = 0;    // bends each part its own way, as an unsteady hand does
  float thickness = 0;  // a wider or a narrower pen
  bool mirror = false;  // half of the time; for doodles, since a digit would not stay the same

  bool any() const { return affine > 0 || elastic > 0 || thickness > 0 || mirror; }
};

// The random bytes that one image takes. It takes as many whatever the strengths, so changing one
// strength leaves the effects of the others alone.
inline constexpr std::size_t distortion_draws = 60;

// For as many images as there is room for.
void draw_distortions(Random& random, std::span<std::uint8_t> draws);

// Neither allocates.
DigitImage distort(const DigitImage& image, const Distortion& distortion,
                   std::span<const std::uint8_t> draws);
DigitImage distort(const DigitImage& image, const Distortion& distortion, Random& random);

}  // namespace glassnet

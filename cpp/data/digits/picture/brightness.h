// The first step in reading a picture: from colour and transparency to a small plane of greys.
#pragma once

#include <cstdint>
#include <span>

#include "data/digits/picture/plane.h"

namespace glassnet {

// A rectangle of a picture's pixels.
struct Crop {
  std::span<const std::uint8_t> rgba;  // of the whole picture
  int picture_width;
  int left, top, width, height;
  int shrinkage;  // each square of this many pixels a side becomes one pixel of the plane
};

// From 0 for black to 1 for white. Transparent parts become whichever of the two shows the ink.
Plane brightness(const Crop& crop);

}  // namespace glassnet

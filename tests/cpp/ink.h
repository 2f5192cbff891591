// Measures of a digit's image, worked out the plain way.
#pragma once

#include <cstdlib>

#include "data/digits/digit_image.h"

namespace glassnet {

struct Ink {
  double mass = 0;  // in pixels of full ink
  double x = 0, y = 0;
  double longer_side = 0;
  bool touches_edge = false;
};

inline Ink measure(const DigitImage& image) {
  Ink ink;
  Bounds bounds;
  for (int y = 0; y < digit_side; ++y) {
    for (int x = 0; x < digit_side; ++x) {
      const double shade = image[y * digit_side + x] / 255.0;
      ink.mass += shade;
      ink.x += shade * x;
      ink.y += shade * y;
      if (shade > 0) bounds.include(Bounds(x, y, x + 1, y + 1));
    }
  }
  ink.x /= ink.mass;
  ink.y /= ink.mass;
  ink.longer_side = bounds.longer_side();
  ink.touches_edge =
      std::min(bounds.left, bounds.top) == 0 || std::max(bounds.right, bounds.bottom) == digit_side;
  return ink;
}

// As a share of the second image's ink: 0 for the same, and about 2 where no ink is shared.
inline double difference(const DigitImage& image, const DigitImage& other) {
  double total = 0;
  for (std::size_t i = 0; i < image.size(); ++i) total += std::abs(image[i] - other[i]) / 255.0;
  return total / measure(other).mass;
}

}  // namespace glassnet

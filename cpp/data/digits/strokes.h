// Turns the coordinates of a pen into an image. The result depends on the path alone, and not on
// how fast it was drawn or how often it was sampled.
#pragma once

#include <span>
#include <vector>

#include "data/digits/digit_image.h"

namespace glassnet {

struct PenPoint {
  float x, y;  // y points down
};

// From pen down to pen up. One point is a dot, and points that are not finite are left out.
using Stroke = std::vector<PenPoint>;

bool is_finite(PenPoint point);
Bounds bounds_of(std::span<const Stroke> strokes);

// MNIST's form of strokes at any scale and position. The pen's width is in pixels of the image.
DigitImage draw_strokes(std::span<const Stroke> strokes, float pen_width = usual_pen_width);

// The same for the built-in reader. A finer pen and a little more width keep narrow loops open.
DigitImage draw_mark(std::vector<Stroke> strokes, float pen_width = 2.1F);

// Draws the unit square onto the image as it is, with no centring or scaling.
DigitImage draw_strokes_in_place(std::span<const Stroke> strokes);

}  // namespace glassnet

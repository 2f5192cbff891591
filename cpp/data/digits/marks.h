// Splits writing into marks: one digit, sign or doodle each. Shape alone cannot tell the two
// strokes of a 4 from a 1 beside a 1, so where it is in doubt a network is asked how each way would
// read.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "data/digits/digit_image.h"
#include "data/digits/strokes.h"

namespace glassnet {

struct Mark {
  Bounds box;                       // in the coordinates of the strokes or the picture
  int line = 0;                     // from the top
  std::vector<std::uint8_t> image;  // a DigitImage
};

// Gives the probability of each class in symbols.h.
using Judge = std::function<std::vector<float>(const DigitImage&)>;

// Ink in pieces that are never cut: the strokes of a pen, or the blots of a picture.
struct Pieces {
  std::vector<Bounds> boxes;
  // Some of the pieces together, in MNIST's form.
  std::function<DigitImage(std::span<const int> pieces)> draw;
  // Points all over one piece, about `step` apart.
  std::function<std::vector<PenPoint>(int piece, double step)> trace;
};

// In reading order. Each throws "too-many-marks" past limits::marks.
std::vector<Mark> split_into_marks(const Pieces& pieces, const Judge& judge);
std::vector<Mark> split_strokes(std::span<const Stroke> strokes, const Judge& judge);

}  // namespace glassnet

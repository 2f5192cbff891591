#include "data/digits/picture/ink.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "data/digits/picture/ruling.h"

namespace glassnet {
namespace {

// How much darker each pixel is than the paper around it, for strokes up to 2 × `radius` wide.
// Shade dims paper and ink by the same factor, so the measure is a ratio.
Plane dark_ink(const Plane& brightness, int radius) {
  constexpr float murk = 0.3F;  // keeps the grain of very dark parts from counting as ink
  const Plane paper = inverted(opened(inverted(brightness), radius));
  Plane ink = paper;
  for (std::size_t i = 0; i < ink.values.size(); ++i) {
    ink.values[i] = (paper.values[i] - brightness.values[i]) / (paper.values[i] + murk);
  }
  // The paper's level follows its brightest grains, so all of it looks a little inked.
  const float haze = quantile(ink.values, 0.3);
  for (float& value : ink.values) value = std::max(value - haze, 0.0F);
  return without_ruling(ink);
}

// The paper inside a 0 is also a mark, with the ink as its background. Only real ink differs from
// most of what lies around it.
double darker_than_surroundings(const Blot& blot, const Plane& brightness) {
  const Bounds& bounds = blot.bounds;
  const int margin = bounds.longer_side() / 3;
  std::vector<float> around;
  for (int y = bounds.top - margin; y < bounds.bottom + margin; ++y) {
    for (int x = bounds.left - margin; x < bounds.right + margin; ++x) {
      if (brightness.contains(x, y)) around.push_back(brightness.at(x, y));
    }
  }
  // In a tight crop of a bold digit, the paper may be under half of the picture.
  return quantile(around, 0.6) - quantile(values_at(brightness, blot.pixels), 0.5);
}

}  // namespace

// Tries dark and light ink, and a fine and a broad pen, and keeps what looks most like writing.
Writing find_writing(const Plane& brightness) {
  struct Pen {
    int radius;
    double preference;
  };
  // The search for a broad pen also finds shadows as wide, so it loses a close contest.
  const std::array pens = {Pen{2 + brightness.longer_side() / 60, 1.15},
                           Pen{6 + brightness.longer_side() / 8, 1}};
  Writing best;
  double best_score = 0;
  for (const Plane& shades : {brightness, inverted(brightness)}) {
    for (const Pen& pen : pens) {
      Plane ink = dark_ink(shades, pen.radius);
      Blot boldest = boldest_stroke(ink);
      if (boldest.pixels.empty()) continue;
      const double score =
          pen.preference * std::sqrt(salience(boldest)) * darker_than_surroundings(boldest, shades);
      if (score <= best_score) continue;
      best_score = score;
      best = {std::move(ink), std::move(boldest)};
    }
  }
  return best;
}

}  // namespace glassnet

#include "data/digits/picture/ink.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "data/digits/picture/frames.h"
#include "data/digits/picture/ruling.h"
#include "data/digits/picture/writing.h"

namespace glassnet {
namespace {

// How much darker each pixel is than the paper around it, for strokes up to 2 × `radius` wide.
// Shade dims paper and ink by the same factor, so the measure is a ratio.
Plane dark_ink(const Plane& brightness, int radius) {
  constexpr float murk = 0.3F;  // keeps the grain of very dark parts from counting as ink
  const Plane paper = inverted(opened(inverted(brightness), radius));
  const Plane ink = (paper - brightness) / (paper + murk);
  // The paper's level follows its brightest grains, so all of it looks a little inked.
  const float haze = quantile(as_list(ink), 0.3);
  return (ink - haze).max(0);
}

// The paper inside a 0 is also a mark, with the ink as its background. Only real ink differs from
// most of what lies around it.
double darker_than_surroundings(const Blot& blot, const Plane& brightness) {
  const Bounds& bounds = blot.bounds;
  const int margin = 0.6 * bounds.longer_side();
  const int top = std::max<int>(bounds.top - margin, 0);
  const int left = std::max<int>(bounds.left - margin, 0);
  const int bottom = std::min<int>(bounds.bottom + margin, brightness.rows());
  const int right = std::min<int>(bounds.right + margin, brightness.cols());
  const auto around = brightness.block(top, left, bottom - top, right - left);
  // In a tight crop of a bold digit, the paper may be under half of the picture.
  const float shade = quantile(brightness, blot.pixels, 0.5);
  const float darker = quantile(as_list(around), 0.6) - shade;
  const bool is_like_ground = std::abs(quantile(as_list(brightness), 0.5) - shade) < darker / 8;
  return is_like_ground ? darker / 4 : darker;
}

// A bold digit that is cropped tightly leaves too little paper to compare it with. Such a picture
// has two tones, and the ink, which is the one with less of the border, reaches every side.
std::optional<Plane> tightly_cropped_ink(const Plane& brightness) {
  const float darkest = brightness.minCoeff();
  const float range = brightness.maxCoeff() - darkest;
  if (range < 0.2F) return std::nullopt;
  const Plane tone = (brightness - darkest) / range;
  if (quantile(as_list(Plane(tone.min(inverted(tone)))), 0.8) > 0.15F) return std::nullopt;
  const auto sides_of = [](const Plane& plane) {
    return std::array{as_list(plane.row(0)), as_list(plane.row(plane.rows() - 1)),
                      as_list(plane.col(0)), as_list(plane.col(plane.cols() - 1))};
  };
  float lightness = 0;
  for (const std::vector<float>& side : sides_of(tone)) {
    for (const float shade : side) lightness += shade - 0.5F;
  }
  Plane ink = lightness > 0 ? inverted(tone) : tone;
  for (const std::vector<float>& side : sides_of(dilated(ink, 1 + longer_side(ink) / 10))) {
    if (quantile(side, 1) < 0.6F) return std::nullopt;
  }
  // Neither fine lines, nor the table around a sheet, nor the sheet itself.
  const Blot all = merged(find_blots(ink, 0.5F));
  const bool is_bold = all.pen_width() > 0.05 * std::min(ink.rows(), ink.cols());
  if (!is_bold || all.edge_share() > 0.4 || all.pixels.size() > 0.72 * ink.size())
    return std::nullopt;
  return {std::move(ink)};
}

}  // namespace

// Tries dark and light ink, and a fine and a broad pen, and keeps what looks most like writing.
Writing find_writing(const Plane& brightness) {
  if (const auto ink = tightly_cropped_ink(brightness)) return {*ink, find_blots(*ink, 0.5F)};
  struct Pen {
    int radius;
    double preference;
  };
  // The search for a broad pen also finds shadows as wide, so it loses a close contest.
  const std::array pens = {Pen{2 + longer_side(brightness) / 60, 1.15},
                           Pen{6 + longer_side(brightness) / 8, 1}};
  Plane best_ink;
  Blot best_stroke;
  double best_score = 0;
  for (const Plane& shades : {brightness, inverted(brightness)}) {
    const Plane clear = clear_of_frames(dark_ink(shades, pens.back().radius));
    for (const Pen& pen : pens) {
      Plane ink = without_ruling(dark_ink(shades, pen.radius) * clear);
      Blot boldest = boldest_stroke(ink);
      if (boldest.pixels.empty()) continue;
      const double score =
          pen.preference * std::sqrt(salience(boldest)) * darker_than_surroundings(boldest, shades);
      if (score <= best_score) continue;
      best_score = score;
      best_ink = std::move(ink);
      best_stroke = std::move(boldest);
    }
  }
  if (best_score == 0) return {};
  return {best_ink, written_blots(best_ink, best_stroke)};
}

}  // namespace glassnet

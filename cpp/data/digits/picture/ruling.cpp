#include "data/digits/picture/ruling.h"

#include <algorithm>
#include <array>

namespace glassnet {
namespace {

constexpr int smallest_ruled_side = 64;  // pixels; in less, lines cannot be told from strokes
constexpr float faintest_line = 0.03F;
constexpr float steepest_slope = 0.25F;
constexpr float shortest_line = 0.65F;  // as a share of the picture's width
constexpr std::size_t lines_in_a_ruling = 3;

// Runs from (0, start) to (width, start + rise).
struct Line {
  int start, rise;
  int length;  // how many of its pixels are inked

  int y_at(int x, int width) const { return start + rise * x / width; }
};

// Only the marks that are as thin as a printed line.
Plane thin_marks(const Plane& ink) {
  Plane thin = opened(ink, 1 + ink.longer_side() / 100);
  for (std::size_t i = 0; i < thin.values.size(); ++i) {
    thin.values[i] = ink.values[i] - thin.values[i];
  }
  return thin;
}

// For each row at the middle of the picture, the best-inked line through it (a Hough transform).
std::vector<Line> best_lines(const Plane& thin) {
  Plane inked = transposed(thin);  // so that the inner loop below runs along memory
  for (float& value : inked.values) value = value > faintest_line ? 1 : 0;
  std::vector<Line> best(thin.height);
  const int most_rise = steepest_slope * thin.width;
  for (int rise = -most_rise; rise <= most_rise; rise += 2) {
    std::vector<float> lengths(thin.height);
    for (int x = 0; x < thin.width; ++x) {
      const int offset = Line{-rise / 2, rise, 0}.y_at(x, thin.width);
      const float* column = &inked.at(0, x);
      const int end = std::min(thin.height, thin.height - offset);
      for (int y = std::max(0, -offset); y < end; ++y) lengths[y] += column[y + offset];
    }
    for (int y = 0; y < thin.height; ++y) {
      if (lengths[y] > best[y].length) best[y] = Line(y - rise / 2, rise, lengths[y]);
    }
  }
  return best;
}

float strength_of(const Line& line, const Plane& thin) {
  std::vector<float> along(thin.width);
  for (int x = 0; x < thin.width; ++x) along[x] = thin.at_or_zero(x, line.y_at(x, thin.width));
  return quantile(along, 0.7);
}

// A stroke of a digit hardly ever does, so one such line is enough.
bool reaches_both_edges(const Line& line, const Plane& thin) {
  return std::ranges::all_of(std::array{0, thin.width - 1}, [&](int x) {
    return thin.at_or_zero(x, line.y_at(x, thin.width)) > faintest_line;
  });
}

// How much of each pixel's ink belongs to lines that run across the picture.
Plane level_ruling(const Plane& thin) {
  Plane ruling(thin.width, thin.height);
  std::vector<Line> lines;
  std::vector<float> strengths;  // one for each band of neighbouring lines
  bool in_band = false;
  for (const Line& line : best_lines(thin)) {
    const bool is_long = line.length >= shortest_line * thin.width;
    if (is_long) {
      if (!in_band) strengths.push_back(0);
      strengths.back() = std::max(strengths.back(), strength_of(line, thin));
      lines.push_back(line);
    }
    in_band = is_long;
  }
  if (lines.empty()) return ruling;
  // Every line loses the same amount, so the long stem of a 1 outlasts the fainter lines beside it.
  constexpr float unevenness = 1.3F;  // a printed line is darker in places
  const float strength = unevenness * quantile(strengths, 0.5);
  const bool is_ruled = strengths.size() >= lines_in_a_ruling;
  for (const Line& line : lines) {
    if (!is_ruled && !reaches_both_edges(line, thin)) continue;
    for (int x = 0; x < thin.width; ++x) {
      const int y = line.y_at(x, thin.width);
      if (ruling.contains(x, y)) ruling.at(x, y) = strength;
    }
  }
  return ruling;
}

}  // namespace

Plane without_ruling(const Plane& ink) {
  if (std::min(ink.width, ink.height) < smallest_ruled_side) return ink;
  const Plane thin = thin_marks(ink);
  const Plane near_thin = dilated(thin, 1);  // forgives a line that is not quite straight
  const Plane level = level_ruling(near_thin);
  const Plane upright = transposed(level_ruling(transposed(near_thin)));
  Plane clean = ink;
  for (std::size_t i = 0; i < clean.values.size(); ++i) {
    clean.values[i] -= std::min(thin.values[i], std::max(level.values[i], upright.values[i]));
  }
  return clean;
}

}  // namespace glassnet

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

// For each row at the middle of the picture, the best-inked line through it (a Hough transform).
std::vector<Line> best_lines(const Plane& thin) {
  // Transposed, so that each column of the picture lies along memory.
  const Plane inked = Plane((thin > faintest_line).cast<float>()).transpose();
  std::vector<Line> best(thin.rows());
  const int most_rise = steepest_slope * thin.cols();
  for (int rise = -most_rise; rise <= most_rise; rise += 2) {
    Eigen::ArrayXf lengths = Eigen::ArrayXf::Zero(thin.rows());
    for (int x = 0; x < thin.cols(); ++x) {
      const int offset = Line{-rise / 2, rise, 0}.y_at(x, thin.cols());
      const int overlap = thin.rows() - std::abs(offset);
      if (overlap <= 0) continue;
      lengths.segment(std::max(-offset, 0), overlap) +=
          inked.row(x).segment(std::max(offset, 0), overlap);
    }
    for (int y = 0; y < thin.rows(); ++y) {
      if (lengths[y] > best[y].length) best[y] = Line(y - rise / 2, rise, lengths[y]);
    }
  }
  return best;
}

float strength_of(const Line& line, const Plane& thin) {
  std::vector<float> along(thin.cols());
  for (int x = 0; x < thin.cols(); ++x) along[x] = at_or_zero(thin, line.y_at(x, thin.cols()), x);
  return quantile(along, 0.7);
}

int edges_reached(const Line& line, const Plane& thin) {
  return std::ranges::count_if(std::array{0, int(thin.cols()) - 1}, [&](int x) {
    return at_or_zero(thin, line.y_at(x, thin.cols()), x) > faintest_line;
  });
}

// How much of each pixel's ink belongs to lines that run across the picture.
Plane level_ruling(const Plane& thin) {
  Plane ruling = Plane::Zero(thin.rows(), thin.cols());
  std::vector<Line> lines;
  std::vector<float> strengths;  // one for each band of neighbouring lines
  bool in_band = false;
  for (const Line& line : best_lines(thin)) {
    const bool is_long = line.length >= shortest_line * thin.cols();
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
  // The stems of a row of digits run most of the way across a strip of paper, but not to its edges.
  const bool is_strip = thin.rows() > 1.4 * thin.cols();
  const int edges_needed = strengths.size() < lines_in_a_ruling ? 2 : static_cast<int>(is_strip);
  for (const Line& line : lines) {
    if (edges_reached(line, thin) < edges_needed) continue;
    for (int x = 0; x < thin.cols(); ++x) {
      const int y = line.y_at(x, thin.cols());
      if (contains(ruling, y, x)) ruling(y, x) = strength;
    }
  }
  return ruling;
}

}  // namespace

Plane without_ruling(const Plane& ink) {
  if (std::min(ink.rows(), ink.cols()) < smallest_ruled_side) return ink;
  const Plane thin = ink - opened(ink, 1 + longer_side(ink) / 100);  // as thin as a printed line
  const Plane near_thin = dilated(thin, 1);  // forgives a line that is not quite straight
  const Plane upright = level_ruling(near_thin.transpose()).transpose();
  return ink - thin.min(level_ruling(near_thin).max(upright));
}

}  // namespace glassnet

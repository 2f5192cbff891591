#include "data/digits/picture/blots.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace glassnet {
namespace {

constexpr float faintest_stroke = 0.06F;
constexpr float level_ratio = 1.35F;    // between one level that is tried and the next
constexpr double softest_edge = 0.006;  // ink lost in one pixel; light fades more gently
constexpr int smallest_digit = 5;       // pixels

double edge_share(const Blot& blot) { return static_cast<double>(blot.on_edge) / blot.outline; }

double gap_between(const Bounds& a, const Bounds& b) {
  return std::max({gap_across(a, b), gap_down(a, b), 0.0});
}

// A piece must be the larger, the farther it lies: the cap of a 5 passes, and a speck does not.
bool belongs_to(const Blot& digit, const Blot& piece) {
  const double size = digit.bounds.longer_side();
  const double gap = gap_between(digit.bounds, piece.bounds) / size;
  const double length = piece.bounds.longer_side() / size;
  const bool comes_from_outside =
      piece.on_edge > 0 && digit.on_edge == 0 && (gap > 0.05 || length > 1);
  return !comes_from_outside && edge_share(piece) < 0.25 && gap < 0.3 && length > 0.08 + gap;
}

// The blot at a lower level that has grown from `core`.
std::vector<Blot>::iterator grown_from(const Blot& core, std::vector<Blot>& blots) {
  return std::ranges::find_if(blots, [&](const Blot& blot) {
    return std::ranges::find(blot.pixels, core.pixels.front()) != blot.pixels.end();
  });
}

}  // namespace

void Blot::absorb(const Blot& other) {
  pixels.insert(pixels.end(), other.pixels.begin(), other.pixels.end());
  bounds.include(other.bounds);
  outline += other.outline;
  on_edge += other.on_edge;
  drop += other.drop;
}

std::vector<Blot> find_blots(const Plane& ink, float level) {
  std::vector<Blot> blots;
  std::vector<std::uint8_t> taken(ink.size());
  for (std::size_t first = 0; first < taken.size(); ++first) {
    if (taken[first] || ink(first) <= level) continue;
    Blot& blot = blots.emplace_back();
    blot.level = level;
    blot.pixels.push_back(first);
    taken[first] = true;
    for (std::size_t next = 0; next < blot.pixels.size(); ++next) {
      const int x = blot.pixels[next] % ink.cols();
      const int y = blot.pixels[next] / ink.cols();
      blot.bounds.include(Bounds(x, y, x + 1, y + 1));
      for (int near_y = y - 1; near_y <= y + 1; ++near_y) {
        for (int near_x = x - 1; near_x <= x + 1; ++near_x) {
          const int neighbour = near_y * ink.cols() + near_x;
          if (at_or_zero(ink, near_y, near_x) > level) {
            if (!std::exchange(taken[neighbour], true)) blot.pixels.push_back(neighbour);
          } else if (near_x == x || near_y == y) {
            ++blot.outline;
            if (contains(ink, near_y, near_x)) {
              blot.drop += ink(y, x) - ink(near_y, near_x);
            } else {
              ++blot.on_edge;
            }
          }
        }
      }
    }
  }
  return blots;
}

Blot merged(const std::vector<Blot>& blots) {
  Blot all;
  for (const Blot& blot : blots) all.absorb(blot);
  return all;
}

double salience(const Blot& blot) {
  if (blot.bounds.longer_side() < smallest_digit) return 0;
  // No digit has a longer outline than this, though a grid or a texture does.
  const double length =
      std::min<double>(blot.outline, 4 * (blot.bounds.width() + blot.bounds.height()));
  // Half the outline of a strip of table beside the page lies on the picture's edge.
  const double clear = std::max(1 - 2.5 * edge_share(blot), 0.02);
  const double sharpness = blot.drop / blot.outline;  // the edge of a shadow is soft
  if (sharpness < softest_edge) return 0;
  const double whole = blot.on_edge > 0 ? 0.3 : 1;  // people seldom cut off what they photograph
  return length * blot.level * sharpness * clear * clear * whole;
}

Blot boldest_stroke(const Plane& ink) {
  Blot boldest;
  for (float level = 0.9F * ink.maxCoeff(); level > faintest_stroke; level /= level_ratio) {
    for (Blot& blot : find_blots(ink, level)) {
      if (salience(blot) > salience(boldest)) boldest = std::move(blot);
    }
  }
  return boldest;
}

Blot whole_digit(const Plane& ink, const Blot& boldest) {
  std::vector<Blot> blots;
  Blot digit;
  // A stroke's edge is at about half its strength, unless that would let in the paper's own marks.
  const float strength = quantile(ink, boldest.pixels, 0.75);
  for (const float share : {0.42F, 0.55F, 0.7F}) {
    blots = find_blots(ink, std::min(share * strength, boldest.level));
    digit = std::exchange(*grown_from(boldest, blots), {});
    if (digit.on_edge == 0 || boldest.on_edge > 0) break;
  }
  for (bool grew = true; grew;) {
    grew = false;
    for (Blot& piece : blots) {
      if (piece.pixels.empty() || !belongs_to(digit, piece)) continue;
      digit.absorb(std::exchange(piece, {}));
      grew = true;
    }
  }
  return digit;
}

}  // namespace glassnet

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
  const double clear = std::max(1 - 2.5 * blot.edge_share(), 0.02);
  if (blot.sharpness() < softest_edge) return 0;
  const double whole = blot.on_edge > 0 ? 0.3 : 1;  // people seldom cut off what they photograph
  return length * blot.level * blot.sharpness() * clear * clear * whole;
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

}  // namespace glassnet

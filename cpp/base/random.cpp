#include "base/random.h"

#include <bit>
#include <cmath>
#include <utility>

namespace glassnet {
namespace {

// The smallest run of one bits that covers `most`, which is not zero.
std::uint32_t mask_for(std::uint32_t most) { return UINT32_MAX >> std::countl_zero(most); }

}  // namespace

double Random::uniform() {
  const double high = bits() >> 5;
  const double low = bits() >> 6;
  return (high * 0x1p26 + low) * 0x1p-53;
}

double Random::normal() {
  if (std::exchange(has_spare_, false)) return spare_normal_;
  while (true) {
    const double u = uniform(-1, 1);
    const double v = uniform(-1, 1);
    const double square = u * u + v * v;
    if (square >= 1 || square == 0) continue;
    const double scale = std::sqrt(-2 * std::log(square) / square);
    spare_normal_ = scale * u;
    has_spare_ = true;
    return scale * v;
  }
}

std::uint32_t Random::below(std::uint32_t bound) {
  if (bound <= 1) return 0;
  while (true) {
    const std::uint32_t draw = bits() & mask_for(bound - 1);
    if (draw < bound) return draw;
  }
}

void Random::shuffle(std::span<int> items) {
  if (items.empty()) return;
  // Swaps item i with item below(i + 1). A rejected draw swaps the item with itself and stays in
  // place, because the processor cannot predict a branch on a random number.
  for (auto i = static_cast<std::uint32_t>(items.size() - 1); i > 0;) {
    const std::uint32_t draw = bits() & mask_for(i);
    const bool accepted = draw <= i;
    std::swap(items[i], items[accepted ? draw : i]);
    i -= static_cast<std::uint32_t>(accepted);
  }
}

}  // namespace glassnet

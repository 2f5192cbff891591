#include "base/random.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace glassnet {
namespace {

// The smallest run of one bits that covers `most`, which is not zero.
std::uint32_t mask_for(std::uint32_t most) { return UINT32_MAX >> std::countl_zero(most); }

}  // namespace

Random::Random(std::uint32_t seed) {
  for (std::uint32_t i = 1; std::uint32_t& word : state_) {
    word = seed;
    seed = 1812433253 * (seed ^ seed >> 30) + i++;
  }
}

void Random::twist() {
  constexpr std::uint32_t far = 397;
  const auto mix = [this](std::uint32_t index, std::uint32_t next, std::uint32_t distant) {
    const std::uint32_t joined = (state_[index] & 0x80000000) | (state_[next] & 0x7FFFFFFF);
    state_[index] = state_[distant] ^ joined >> 1 ^ (-(joined & 1) & 0x9908B0DF);
  };
  for (std::uint32_t i = 0; i < words - far; ++i) mix(i, i + 1, i + far);
  for (std::uint32_t i = words - far; i < words - 1; ++i) mix(i, i + 1, i + far - words);
  mix(words - 1, 0, far - 1);
  used_ = 0;
}

void Random::fill(std::span<std::uint32_t> draws) {
  while (!draws.empty()) {
    if (used_ == words) twist();
    const std::size_t count = std::min<std::size_t>(draws.size(), words - used_);
    std::ranges::transform(std::span(state_).subspan(used_, count), draws.begin(), temper);
    used_ += count;
    draws = draws.subspan(count);
  }
}

double Random::uniform() {
  const double high = bits() >> 5;
  const double low = bits() >> 6;
  return (high * 0x1p26 + low) * 0x1p-53;
}

double Random::normal() {
  if (std::exchange(spare_count_, 0) > 0) return spare_normal_;
  while (true) {
    const double u = uniform(-1, 1);
    const double v = uniform(-1, 1);
    const double square = u * u + v * v;
    if (square >= 1 || square == 0) continue;
    const double scale = std::sqrt(-2 * std::log(square) / square);
    spare_normal_ = scale * u;
    spare_count_ = 1;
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
  std::array<std::uint32_t, 64> room;
  for (auto i = static_cast<std::uint32_t>(items.size() - 1); i > 0;) {
    // All of these are needed, since each moves i by one at most, and one mask serves them all.
    const std::uint32_t mask = mask_for(i);
    const auto draws = std::span(room).first(std::min<std::size_t>(room.size(), i - mask / 2));
    fill(draws);
    for (const std::uint32_t draw : draws) {
      const bool accepted = (draw & mask) <= i;
      std::swap(items[i], items[accepted ? draw & mask : i]);
      i -= static_cast<std::uint32_t>(accepted);
    }
  }
}

}  // namespace glassnet

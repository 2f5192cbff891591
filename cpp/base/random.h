// Random numbers that are the same everywhere. They follow NumPy's RandomState, so exported NumPy
// code can repeat a run. The bits are std::mt19937's, but made a whole state at a time, which
// vectorises: the standard library's take several times as long, and dropout needs one a unit.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace glassnet {

class Random {
 public:
  explicit Random(std::uint32_t seed);

  std::uint32_t bits() {
    if (used_ == words) twist();
    return temper(state_[used_++]);
  }
  void fill(std::span<std::uint32_t> draws);  // bits() for each

  double uniform();  // in [0, 1), with 53 random bits
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  double normal();                           // mean 0, variance 1
  std::uint32_t below(std::uint32_t bound);  // a whole number in [0, bound)
  void shuffle(std::span<int> items);

  // For one whose bytes came from a file.
  bool is_valid() const { return used_ <= words && spare_count_ <= 1; }

 private:
  static constexpr std::uint32_t words = 624;

  static std::uint32_t temper(std::uint32_t word) {
    word ^= word >> 11;
    word ^= word << 7 & 0x9D2C5680;
    word ^= word << 15 & 0xEFC60000;
    return word ^ word >> 18;
  }
  void twist();

  std::array<std::uint32_t, words> state_;
  std::uint32_t used_ = words;
  std::uint32_t spare_count_ = 0;  // the polar method makes two normal numbers at a time
  double spare_normal_ = 0;
};

}  // namespace glassnet

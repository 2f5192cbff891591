// Random numbers that are the same everywhere. The standard library fixes std::mt19937 but not its
// distributions, so these follow NumPy's RandomState, and exported NumPy code can repeat a run.
#pragma once

#include <cstdint>
#include <random>
#include <span>

namespace glassnet {

class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  std::uint32_t bits() { return static_cast<std::uint32_t>(engine_()); }

  double uniform();  // in [0, 1), with 53 random bits
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  double normal();                           // mean 0, variance 1
  std::uint32_t below(std::uint32_t bound);  // a whole number in [0, bound)
  void shuffle(std::span<int> items);

 private:
  std::mt19937 engine_;
  double spare_normal_ = 0;  // the polar method makes two at a time
  bool has_spare_ = false;
};

}  // namespace glassnet

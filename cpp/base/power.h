// Whole powers by repeated squaring. std::pow would bring 5 KB of tables into the module.
#pragma once

#include <cstdint>

namespace glassnet {

// Gives 0 for a result below 10⁻¹⁰⁰, and so never works with a denormal number.
constexpr double whole_power(double base, std::uint64_t exponent) {
  double result = 1;
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (base < 1e-100) return 0;
    if (exponent % 2 == 1) result *= base;
  }
  return result < 1e-100 ? 0 : result;
}

}  // namespace glassnet

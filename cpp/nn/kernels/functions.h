// Curved functions of four numbers at a time. Training spends much of its time in the float tanh
// and exp, so those are written out with their constants in memory. The rest are Eigen's.
#pragma once

#include <Eigen/Core>
#include <bit>
#include <cstdint>
#include <numbers>

#include "nn/kernels/lanes.h"

namespace glassnet {

template <class T>
[[gnu::noinline, gnu::flatten]] Lanes<T> through_eigen(Lanes<T> x, auto function) {
  Eigen::Array<T, lane_count, 1> array;
  store(array.data(), x);
  array = function(array);
  return load(array.data());
}

template <class T>
Lanes<T> log(Lanes<T> x) {
  return through_eigen(x, [](const auto& array) { return array.log(); });
}

template <class T>
Lanes<T> sin(Lanes<T> x) {
  return through_eigen(x, [](const auto& array) { return array.sin(); });
}

template <class T>
Lanes<T> cos(Lanes<T> x) {
  return through_eigen(x, [](const auto& array) { return array.cos(); });
}

// First + Rest[0] · x + Rest[1] · x² + …
template <double First, double... Rest>
Lanes<float> polynomial(Lanes<float> x) {
  if constexpr (sizeof...(Rest) == 0) {
    return constant<float, First>;
  } else {
    return constant<float, First> + x * polynomial<Rest...>(x);
  }
}

template <class T, double Bound>
Lanes<T> clamp_to(Lanes<T> x) {
  return min(max(x, constant<T, -Bound>), constant<T, Bound>);
}

inline Lanes<double> tanh(Lanes<double> x) {
  return through_eigen(x, [](const auto& array) { return array.tanh(); });
}

using Bits = Lanes<std::uint32_t>;

// The whole number n that is nearest to a float, and 2ⁿ.
struct Rounded {
  Lanes<float> n;
  Lanes<float> power;
};

inline Rounded rounded(Lanes<float> x) {
  // A float this large has no fraction, so the sum is rounded, and its low bits are 2ⁿ's exponent.
  const Lanes<float> rounder = constant<float, 0x1.8p23 + 127>;
  const Lanes<float> sum = x + rounder;
  return {sum - rounder, std::bit_cast<Lanes<float>>(std::bit_cast<Bits>(sum) << 23)};
}

// |z| is a + r, where e²ᵃ = 2ⁿ and r is small, and tanh(a + r) follows from tanh a and tanh r. The
// last division is by the numerator plus a gap, so that near ±1 the slope, 1 − tanh², is right too.
inline Lanes<float> tanh(Lanes<float> z) {
  const Lanes<float> one = constant<float, 1.0>;
  const Bits sign_bit = std::bit_cast<Bits>(z) & std::bit_cast<Bits>(constant<float, -0.0>);
  const auto flip = [=](Lanes<float> x) {
    return std::bit_cast<Lanes<float>>(std::bit_cast<Bits>(x) ^ sign_bit);
  };
  const Lanes<float> x =
      min(flip(z), constant<float, 10.0>) * constant<float, 2 * std::numbers::log2e>;
  const auto [n, power] = rounded(x);
  const Lanes<float> rest = x - n;
  const Lanes<float> tanh_r =
      rest * polynomial<0.346573575, -0.013874906, 0.000654681908>(rest * rest);
  const Lanes<float> top = (power - one) + (power + one) * tanh_r;
  const Lanes<float> gap = one - tanh_r;
  return flip(top) / (top + (gap + gap));
}

// Stops at e⁻⁵⁰, because products of smaller results are denormal, which many processors do slowly.
inline Lanes<double> bounded_exp(Lanes<double> x) {
  return through_eigen(clamp_to<double, 50.0>(x), [](const auto& array) { return array.exp(); });
}

// eˣ = 2ⁿ · eʳ, where n is the whole number nearest to x / ln 2, and r is small.
inline Lanes<float> bounded_exp(Lanes<float> z) {
  const Lanes<float> x = clamp_to<float, 50.0>(z);
  const auto [n, power] = rounded(x * constant<float, std::numbers::log2e>);
  constexpr double head = 0x1.62ep-1;  // of ln 2: short enough for n · head to be exact
  const Lanes<float> r =
      x - n * constant<float, head> - n * constant<float, std::numbers::ln2 - head>;
  return power *
         polynomial<1.0, 0.999999707, 0.499991495, 0.166676362, 4.18979303e-2, 8.29031464e-3>(r);
}

template <class T>
Lanes<T> sigmoid(Lanes<T> z) {
  return constant<T, 1.0> / (constant<T, 1.0> + bounded_exp(-z));
}

}  // namespace glassnet

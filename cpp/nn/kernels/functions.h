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

// The ratio of polynomials with the least relative error up to the bound, where it reaches 1.
inline Lanes<float> tanh(Lanes<float> z) {
  const Lanes<float> x = clamp_to<float, 7.6266184>(z);
  const Lanes<float> square = x * x;
  return x * polynomial<1.0, 0.129303575, 2.95581110e-3, 1.14751501e-5>(square) /
         polynomial<1.0, 0.462636113, 2.38357987e-2, 2.39315399e-4, 2.47324408e-7>(square);
}

// Stops at e⁻⁵⁰, because products of smaller results are denormal, which many processors do slowly.
inline Lanes<double> bounded_exp(Lanes<double> x) {
  return through_eigen(clamp_to<double, 50.0>(x), [](const auto& array) { return array.exp(); });
}

// eˣ = 2ⁿ · eʳ, where n is the whole number nearest to x / ln 2, and r is small.
inline Lanes<float> bounded_exp(Lanes<float> z) {
  const Lanes<float> x = clamp_to<float, 50.0>(z);
  // A float this large has no fraction, so the sum is rounded, and its low bits are 2ⁿ's exponent.
  const Lanes<float> rounder = constant<float, 0x1.8p23 + 127>;
  const Lanes<float> rounded = x * constant<float, std::numbers::log2e> + rounder;
  const Lanes<float> n = rounded - rounder;
  constexpr double head = 0x1.62ep-1;  // of ln 2: short enough for n · head to be exact
  const Lanes<float> r =
      x - n * constant<float, head> - n * constant<float, std::numbers::ln2 - head>;
  const auto power =
      std::bit_cast<Lanes<float>>(std::bit_cast<Lanes<std::uint32_t>>(rounded) << 23);
  return power *
         polynomial<1.0, 0.999999707, 0.499991495, 0.166676362, 4.18979303e-2, 8.29031464e-3>(r);
}

template <class T>
Lanes<T> sigmoid(Lanes<T> z) {
  return constant<T, 1.0> / (constant<T, 1.0> + bounded_exp(-z));
}

}  // namespace glassnet

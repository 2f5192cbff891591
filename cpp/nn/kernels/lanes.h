// The vocabulary of the kernels: four numbers at a time. The compiler turns each operation on
// `Lanes` into one SIMD instruction, natively and in WebAssembly. Eigen's fixed-size arrays read
// the same, but in WebAssembly parts of their expressions stay in memory, and Adam took five times
// as long.
#pragma once

#include <cstring>
#include <type_traits>

#include "base/matrix.h"

namespace glassnet {

template <class T>
using Lanes [[clang::ext_vector_type(lane_count)]] = T;

// WebAssembly on x86-64 has sixteen vector registers: eight sums leave room for the operands.
// Doubles only check gradients, so they get the one smallest tile, which keeps the module small.
template <class T>
inline constexpr int sum_registers = std::is_same_v<T, float> ? 8 : 1;

template <class T>
[[gnu::always_inline]] inline Lanes<T> load(const T* from) {
  Lanes<T> values;
  std::memcpy(&values, from, sizeof values);
  return values;
}

template <class T>
[[gnu::always_inline]] inline void store(T* to, std::type_identity_t<Lanes<T>> values) {
  std::memcpy(to, &values, sizeof values);
}

// A number in every lane. V8 builds a vector literal anew at each use, in three instructions. This
// is a variable that nothing changes, so it takes one load.
template <class T, double Value>
inline Lanes<T> constant = static_cast<T>(Value);

// Where either is NaN, these give `a`.
template <class T>
Lanes<T> max(Lanes<T> a, std::type_identity_t<Lanes<T>> b) {
  return a < b ? b : a;
}

template <class T>
Lanes<T> min(Lanes<T> a, std::type_identity_t<Lanes<T>> b) {
  return b < a ? b : a;
}

template <class T>
Lanes<T> abs(Lanes<T> x) {
  return __builtin_elementwise_abs(x);
}

template <class T>
Lanes<T> sqrt(Lanes<T> x) {
  return __builtin_elementwise_sqrt(x);
}

// 1 where x > 0, else 0.
template <class T>
Lanes<T> is_positive(Lanes<T> x) {
  return x > 0 ? constant<T, 1.0> : Lanes<T>{};
}

template <class T>
Lanes<T> sign(Lanes<T> x) {
  return is_positive(x) - is_positive(-x);
}

template <class T>
T sum_across(Lanes<T> x) {
  return (x[0] + x[1]) + (x[2] + x[3]);
}

}  // namespace glassnet

// The vocabulary of the kernels: four numbers at a time. Eigen compiles an operation on `Lanes` to
// one SIMD instruction, natively and in WebAssembly, and supplies exp, log, tanh and sine.
#pragma once

#include <Eigen/Core>

#include "base/matrix.h"

namespace glassnet {

template <class T>
using Lanes = Eigen::Array<T, lane_count, 1>;

template <class T>
[[gnu::always_inline]] inline Lanes<T> load(const T* from) {
  return Eigen::Map<const Lanes<T>>(from);
}

template <class T>
[[gnu::always_inline]] inline void store(T* to, const std::type_identity_t<Lanes<T>>& values) {
  Eigen::Map<Lanes<T>>{to} = values;
}

// 1 where a > b, else 0.
template <class T>
[[gnu::always_inline]] inline Lanes<T> is_greater(const Lanes<T>& a,
                                                  const std::type_identity_t<Lanes<T>>& b) {
  return a.cwiseTypedGreater(b);
}

template <class T>
[[gnu::always_inline]] inline Lanes<T> sign(const Lanes<T>& x) {
  const Lanes<T> zero = Lanes<T>::Zero();
  return is_greater(x, zero) - is_greater(zero, x);
}

// Stops at e⁻⁵⁰, because products of smaller results are denormal, which many processors do slowly.
template <class T>
[[gnu::always_inline]] inline Lanes<T> bounded_exp(const Lanes<T>& x) {
  return x.max(T(-50)).min(T(50)).exp();
}

template <class T>
[[gnu::always_inline]] inline Lanes<T> sigmoid(const Lanes<T>& z) {
  return (1 + bounded_exp<T>(-z)).inverse();
}

}  // namespace glassnet

// Products of any shape. Each picks its kernel from the shapes and the data, never from timing:
// lists of non-zero entries where most are zero, and register tiles for the rest. Under V8, Eigen's
// general product was slower than the tiles, even for a million weights.
#pragma once

#include "nn/kernels/signal.h"

namespace glassnet {

template <class T>
struct Wide {
  using View = MatrixView<T>;
  using ConstView = MatrixView<const T>;

  // out = addend + a · b
  static void multiply(const View& out, const Addend<T>& addend, const Signal<T>& a,
                       const ConstView& b);
  // out += aᵀ · b
  static void add_transposed_product(const View& out, const Signal<T>& a, const ConstView& b,
                                     Scratch<T>& scratch);
};

}  // namespace glassnet

// Kernels that visit each number once. Every span is a whole number of vectors long.
#pragma once

#include <span>

#include "base/matrix.h"

namespace glassnet {

template <class T>
struct Elementwise {
  using View = MatrixView<T>;
  using ConstView = MatrixView<const T>;

  static void multiply(View out, ConstView a, ConstView b);  // out = a ⊙ b
  static void add(View out, ConstView a);                    // out += a
  static void multiply_rows(View out, const T* row);         // each row of out ⊙= row
  static void add_column_sums(T* out, ConstView a);          // out += the sum of a's rows
  static double sum_of_squares(std::span<const T> values);
  static bool all_finite(std::span<const T> values);
};

}  // namespace glassnet

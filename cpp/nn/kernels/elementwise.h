// Kernels that visit each number once. Every span is a whole number of vectors long. They are
// inline because, for a small layer, a call costs as much as the work.
#pragma once

#include <algorithm>
#include <span>

#include "nn/kernels/lanes.h"

namespace glassnet {

template <class T>
struct Elementwise {
  using View = MatrixView<T>;
  using ConstView = MatrixView<const T>;

  // out = a ⊙ b
  static void multiply(View out, ConstView a, ConstView b) {
    const int count = out.rows * out.stride();
#pragma clang loop unroll(disable)
    for (int i = 0; i < count; i += lane_count) {
      store(out.data + i, load(a.data + i) * load(b.data + i));
    }
  }

  // out += a
  static void add(View out, ConstView a) {
    const int count = out.rows * out.stride();
    for (int i = 0; i < count; i += lane_count) {
      store(out.data + i, load(out.data + i) + load(a.data + i));
    }
  }

  // each row of out ⊙= row
  static void multiply_rows(View out, const T* row) {
    for (int index = 0; index < out.rows; ++index) {
      for (int column = 0; column < out.columns; column += lane_count) {
        store(&out(index, column), load(&out(index, column)) * load(row + column));
      }
    }
  }

  // out += the sum of a's rows
  static void add_column_sums(T* out, ConstView a) {
    for (int column = 0; column < a.columns; column += lane_count) {
      Lanes<T> sum{};
      const T* const end = a.row(a.rows) + column;
#pragma clang loop unroll(disable)
      for (const T* from = a.data + column; from != end; from += a.stride()) sum += load(from);
      store(out + column, load(out + column) + sum);
    }
  }

  static double sum_of_squares(std::span<const T> values) {
    return sum_of(values, [](Lanes<T> x) { return x * x; });
  }

  static bool all_finite(std::span<const T> values) {
    return sum_of(values, [](Lanes<T> x) { return x * 0; }) == 0;  // 0 · infinity is NaN
  }

 private:
  // Short runs in T, added up in double, keep a sum of millions accurate.
  [[gnu::flatten]] static double sum_of(std::span<const T> values, auto term) {
    constexpr std::size_t run = 64;
    double total = 0;
    for (std::size_t first = 0; first < values.size(); first += run) {
      Lanes<T> sum{};
      const T* const end = values.data() + std::min(first + run, values.size());
      for (const T* from = &values[first]; from < end; from += lane_count) sum += term(load(from));
      total += sum_across(sum);
    }
    return total;
  }
};

}  // namespace glassnet

// The three matrix products of backpropagation. They are inline because, for a narrow layer,
// handing views to a function takes as long as the product.
#pragma once

#include <array>
#include <utility>

#include "nn/kernels/narrow.h"
#include "nn/kernels/wide.h"

namespace glassnet {

// Relies on the padding of both matrices to whole blocks of four by four.
template <class T>
[[gnu::always_inline]] inline void transpose(MatrixView<T> out, MatrixView<const T> in) {
  const auto zip = [](Lanes<T>& a, Lanes<T>& b) {
    a = __builtin_shufflevector(a, std::exchange(b, __builtin_shufflevector(a, b, 2, 6, 3, 7)), 0,
                                4, 1, 5);
  };
  for (int row = 0; row < in.rows; row += lane_count) {
    for (int column = 0; column < in.columns; column += lane_count) {
      std::array<Lanes<T>, lane_count> block;
      for (int i = 0; i < lane_count; ++i) block[i] = load(&in(row + i, column));
      zip(block[0], block[2]);
      zip(block[1], block[3]);
      zip(block[0], block[1]);
      zip(block[2], block[3]);
      for (int i = 0; i < lane_count; ++i) store(&out(column + i, row), block[i]);
    }
  }
}

template <class T>
struct Products {
  using View = MatrixView<T>;
  using ConstView = MatrixView<const T>;

  // out = addend + a · b
  [[gnu::always_inline]] static void multiply(const View& out, const Addend<T>& addend,
                                              const Signal<T>& a, const ConstView& b) {
    if constexpr (std::is_same_v<T, float>) {
      if (!a.is_sparse && b.rows <= narrow::widest && b.columns <= narrow::widest) {
        return narrow::multiply(out, addend, a.dense.view(), b);
      }
    }
    Wide<T>::multiply(out, addend, a, b);
  }

  // out = addend + a · bᵀ
  [[gnu::always_inline]] static void multiply_by_transposed(const View& out,
                                                            const Addend<T>& addend,
                                                            const Signal<T>& a, ConstView b,
                                                            Scratch<T>& scratch) {
    const View transposed{scratch.dense.data(), b.columns, b.rows};
    constexpr int side = narrow::widest;
    if (b.stride() == side && transposed.stride() == side) {
      transpose<T>({transposed.data, side, side}, {b.data, side, side});  // which unrolls
    } else {
      transpose(transposed, b);
    }
    multiply(out, addend, a, transposed);
  }

  // out += aᵀ · b
  [[gnu::always_inline]] static void add_transposed_product(View out, const Signal<T>& a,
                                                            ConstView b, Scratch<T>& scratch) {
    if constexpr (std::is_same_v<T, float>) {
      if (!a.is_sparse && b.columns <= narrow::widest) {
        return narrow::add_transposed_product(out, a.dense.view(), b);
      }
    }
    Wide<T>::add_transposed_product(out, a, b, scratch);
  }
};

}  // namespace glassnet

// The three matrix products of backpropagation. Each picks its kernel from the shapes and the data,
// never from timing: lists of non-zero entries where most are zero, Eigen for large dense matrices,
// and register tiles for small ones, where Eigen spends its time on set-up.
#pragma once

#include "base/matrix.h"
#include "nn/kernels/sparse_matrix.h"

namespace glassnet {

// The left side of a product, with one example in each row. If `is_sparse`, `sparse` holds it.
template <class T>
struct Signal {
  Matrix<T> dense;
  SparseMatrix<T> sparse;
  bool is_sparse = false;

  // Makes lists of the first `rows` rows, if there is room for them and enough zeros to pay.
  void find_zeros(int rows) {
    if (!sparse.has_room()) return;
    const MatrixView<const T> values = dense.top(rows);
    sparse.clear();
    for (int row = 0; row < rows; ++row) {
      sparse.add_dense_row(std::span<const T>(values.row(row), values.columns));
    }
    is_sparse = sparse.entry_count() * 4 < rows * values.columns * 3;
  }
};

// What a product is added to: a matrix, or with a stride of 0 the same row every time.
template <class T>
struct Addend {
  const T* data;
  int stride;
};

// Room for transposes, shared by all layers.
template <class T>
struct Scratch {
  Buffer<T> dense;
  SparseMatrix<T> sparse;
};

template <class T>
struct Products {
  using View = MatrixView<T>;
  using ConstView = MatrixView<const T>;

  // out = addend + a · b
  static void multiply(View out, Addend<T> addend, const Signal<T>& a, ConstView b);
  // out = addend + a · bᵀ
  static void multiply_by_transposed(View out, Addend<T> addend, const Signal<T>& a, ConstView b,
                                     Scratch<T>& scratch);
  // out += aᵀ · b
  static void add_transposed_product(View out, const Signal<T>& a, ConstView b,
                                     Scratch<T>& scratch);
};

}  // namespace glassnet

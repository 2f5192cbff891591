// The operands of the matrix products.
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

}  // namespace glassnet

#include "nn/kernels/products.h"

#include <array>

#include "nn/kernels/lanes.h"

namespace glassnet {
namespace {

// WebAssembly on x86-64 has sixteen vector registers: eight sums leave room for the operands.
constexpr int sum_registers = 8;

// A dense left side. Swapping its two steps reads it transposed.
template <class T>
struct Strided {
  const T* data;
  int row_step;
  int depth_step;
};

// Columns from `column` on, of the first `Rows` rows, in tiles of `Vectors` vectors. Each number of
// `a` is spread across the lanes and multiplies a row of `b`, and the sums stay in registers.
template <int Rows, int Vectors, class T>
[[gnu::always_inline]] inline void dense_tiles(T* out, Addend<T> addend, Strided<T> a,
                                               MatrixView<const T> b, int column) {
  const int stride = b.stride();
  for (; column + Vectors * lane_count <= stride; column += Vectors * lane_count) {
    std::array<Lanes<T>, Rows * Vectors> sums;
    sums.fill(Lanes<T>::Zero());
    const T* left = a.data;
    const T* right = b.data + column;
#pragma clang loop unroll(disable)
    for (int depth = b.rows; depth > 0; --depth, left += a.depth_step, right += stride) {
#pragma clang loop unroll(full)
      for (int i = 0; i < Rows * Vectors; ++i) {
        sums[i] += left[i / Vectors * a.row_step] * load(right + i % Vectors * lane_count);
      }
    }
#pragma clang loop unroll(full)
    for (int i = 0; i < Rows * Vectors; ++i) {
      const int row = i / Vectors;
      const int at = column + i % Vectors * lane_count;
      store(out + row * stride + at, load(addend.data + row * addend.stride + at) + sums[i]);
    }
  }
  if constexpr (Vectors > 1) dense_tiles<Rows, Vectors / 2>(out, addend, a, b, column);
}

template <int Rows, class T>
[[gnu::always_inline]] inline void dense_rows(MatrixView<T> out, Addend<T> addend, Strided<T> a,
                                              MatrixView<const T> b) {
  for (; out.rows >= Rows; out.rows -= Rows) {
    dense_tiles<Rows, sum_registers / Rows>(out.data, addend, a, b, 0);
    out.data += Rows * out.stride();
    addend.data += Rows * addend.stride;
    a.data += Rows * a.row_step;
  }
  if constexpr (Rows > 1) dense_rows<Rows / 2>(out, addend, a, b);
}

template <class T>
void tiled_product(MatrixView<T> out, Addend<T> addend, Strided<T> a, MatrixView<const T> b) {
  dense_rows<4>(out, addend, a, b);
}

// The same idea for lists: each entry picks one row of `b`. All rows pass through one band of
// columns before the next, so that the band stays in cache.
template <int Vectors, class T>
void sparse_product(MatrixView<T> out, Addend<T> addend, const SparseMatrix<T>& a,
                    MatrixView<const T> b, int column = 0) {
  const int stride = b.stride();
  for (; column + Vectors * lane_count <= stride; column += Vectors * lane_count) {
    for (int row = 0; row < out.rows; ++row) {
      const auto entries = a.row(row);
      if (entries.empty() && addend.data == out.data) continue;
      std::array<Lanes<T>, Vectors> sums;
      sums.fill(Lanes<T>::Zero());
#pragma clang loop unroll(disable)
      for (const auto& entry : entries) {
        const T* right = b.data + column + entry.column * stride;
#pragma clang loop unroll(full)
        for (int i = 0; i < Vectors; ++i) sums[i] += entry.value * load(right + i * lane_count);
      }
      const T* from = addend.data + row * addend.stride + column;
      T* to = out.row(row) + column;
#pragma clang loop unroll(full)
      for (int i = 0; i < Vectors; ++i) {
        store(to + i * lane_count, load(from + i * lane_count) + sums[i]);
      }
    }
  }
  if constexpr (Vectors > 1) sparse_product<Vectors / 2>(out, addend, a, b, column);
}

// Relies on the padding of both matrices to whole blocks of four by four.
template <class T>
void transpose(MatrixView<T> out, MatrixView<const T> in) {
  using Block = Eigen::Matrix<T, lane_count, lane_count>;
  using Stride = Eigen::OuterStride<>;
  for (int row = 0; row < in.rows; row += lane_count) {
    for (int column = 0; column < in.columns; column += lane_count) {
      Block block = Eigen::Map<const Block, 0, Stride>(&in(row, column), Stride(in.stride()));
      block.transposeInPlace();
      Eigen::Map<Block, 0, Stride>(&out(column, row), Stride(out.stride())) = block;
    }
  }
}

template <class T>
auto as_eigen(MatrixView<T> view) {
  using Plain = Eigen::Matrix<std::remove_const_t<T>, -1, -1, Eigen::RowMajor>;
  using Mapped = std::conditional_t<std::is_const_v<T>, const Plain, Plain>;
  return Eigen::Map<Mapped, 0, Eigen::OuterStride<>>(view.data, view.rows, view.columns,
                                                     Eigen::OuterStride<>(view.stride()));
}

// Eigen first copies its operands into cache-sized panels, which pays only for large ones.
template <class T>
bool suits_eigen(int rows, int depth, int columns) {
  if (!std::is_same_v<T, float>) return false;  // a gradient check is not worth the download
  return std::min({rows, depth, columns}) >= 32 && depth * columns > 128 * 128;
}

template <class T, class Left, class Right>
[[gnu::noinline]] void eigen_product(MatrixView<T> out, Addend<T> addend, const Left& a,
                                     const Right& b) {
  for (int row = 0; row < out.rows && addend.data != out.data; ++row) {
    std::copy_n(addend.data + row * addend.stride, out.stride(), out.row(row));
  }
  as_eigen(out).noalias() += a * b;
}

}  // namespace

template <class T>
void Products<T>::multiply(View out, Addend<T> addend, const Signal<T>& a, ConstView b) {
  const ConstView dense = a.dense.top(out.rows);
  if (a.is_sparse) {
    sparse_product<sum_registers>(out, addend, a.sparse, b);
  } else if (suits_eigen<T>(out.rows, b.rows, b.columns)) {
    eigen_product(out, addend, as_eigen(dense), as_eigen(b));
  } else {
    tiled_product(out, addend, {dense.data, dense.stride(), 1}, b);
  }
}

template <class T>
void Products<T>::multiply_by_transposed(View out, Addend<T> addend, const Signal<T>& a,
                                         ConstView b, Scratch<T>& scratch) {
  const View transposed{scratch.dense.data(), b.columns, b.rows};
  transpose(transposed, b);
  multiply(out, addend, a, transposed);
}

template <class T>
void Products<T>::add_transposed_product(View out, const Signal<T>& a, ConstView b,
                                         Scratch<T>& scratch) {
  const Addend<T> itself{out.data, out.stride()};
  const ConstView dense = a.dense.top(b.rows);
  if (a.is_sparse) {
    scratch.sparse.assign_transposed(a.sparse, out.rows);
    sparse_product<sum_registers>(out, itself, scratch.sparse, b);
  } else if (suits_eigen<T>(b.rows, out.rows, b.columns)) {
    eigen_product(out, itself, as_eigen(dense).transpose(), as_eigen(b));
  } else {
    tiled_product(out, itself, {dense.data, 1, dense.stride()}, b);
  }
}

template struct Products<float>;
template struct Products<double>;

}  // namespace glassnet

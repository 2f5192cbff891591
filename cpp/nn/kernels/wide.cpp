#include "nn/kernels/wide.h"

#include <Eigen/Core>
#include <array>
#include <utility>

#include "nn/kernels/fetch_ahead.h"
#include "nn/kernels/lanes.h"

namespace glassnet {
namespace {

// WebAssembly on x86-64 has sixteen vector registers: eight sums leave room for the operands.
// Doubles only check gradients, so they get the one smallest tile, which keeps the module small.
template <class T>
constexpr int sum_registers = std::is_same_v<T, float> ? 8 : 1;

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
  for (; column + Vectors * lane_count <= padded(b.columns); column += Vectors * lane_count) {
    std::array<Lanes<T>, Rows * Vectors> sums{};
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
    dense_tiles<Rows, sum_registers<T> / Rows>(out.data, addend, a, b, 0);
    out.data += Rows * out.stride();
    addend.data += Rows * addend.stride;
    a.data += Rows * a.row_step;
  }
  if constexpr (Rows > 1) dense_rows<Rows / 2>(out, addend, a, b);
}

template <class T>
[[gnu::noinline]] void tiled_product(const MatrixView<T>& out, const Addend<T>& addend,
                                     const Strided<T>& a, const MatrixView<const T>& b) {
  dense_rows<std::min(4, sum_registers<T>)>(out, addend, a, b);
}

// The same idea for lists, where each entry picks one row of `b`, for one band of columns.
template <int Vectors, class T>
void sparse_band(T* out, Addend<T> addend, const SparseMatrix<T>& a, const T* b, int stride) {
  if (addend.data == out) {
    for (const auto& list : a.lists()) fetch_ahead(out + list.row * stride, Vectors * lane_count);
  }
  const auto* entry = a.entries();
  for (const auto [row, end] : a.lists()) {
    std::array<Lanes<T>, Vectors> sums{};
#pragma clang loop unroll(disable)
    for (const auto* const last = a.entries() + end; entry != last; ++entry) {
      const T* right = b + entry->column * stride;
#pragma clang loop unroll(full)
      for (int i = 0; i < Vectors; ++i) sums[i] += entry->value * load(right + i * lane_count);
    }
    const T* from = addend.data + row * addend.stride;
    T* to = out + row * stride;
#pragma clang loop unroll(full)
    for (int i = 0; i < Vectors; ++i) {
      store(to + i * lane_count, load(from + i * lane_count) + sums[i]);
    }
  }
}

// All lists pass through one band before the next, so that the band stays in cache. The registers
// hold half as many sums again here, which pays in a wide layer, and spares a narrow last band.
template <class T>
[[gnu::noinline]] void sparse_product(MatrixView<T> out, Addend<T> addend, const SparseMatrix<T>& a,
                                      MatrixView<const T> b) {
  constexpr int widest = sum_registers<T> * 3 / 2;
  static constexpr auto bands = []<int... Index>(std::integer_sequence<int, Index...>) {
    return std::array{&sparse_band<Index + 1, T>...};
  }(std::make_integer_sequence<int, widest>{});
  for (int column = 0; column < b.columns;) {
    const int left = (padded(b.columns) - column) / lane_count;
    const bool is_wide = b.columns > 128 && left > 2 * sum_registers<T>;
    const int vectors = left <= widest || is_wide ? std::min(left, widest) : sum_registers<T>;
    bands[vectors - 1](out.data + column, {addend.data + column, addend.stride}, a, b.data + column,
                       b.stride());
    column += vectors * lane_count;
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
  return std::is_same_v<T, float> && std::min({rows, depth, columns}) >= 32 &&
         depth * columns > 128 * 128;
}

template <class T, class Left, class Right>
[[gnu::noinline]] void eigen_product(MatrixView<T> out, Addend<T> addend, const Left& a,
                                     const Right& b) {
  for (int row = 0; row < out.rows && addend.data != out.data; ++row) {
    std::copy_n(addend.data + row * addend.stride, padded(out.columns), out.row(row));
  }
  if constexpr (std::is_same_v<T, float>) as_eigen(out).noalias() += a * b;
}

}  // namespace

template <class T>
void Wide<T>::multiply(const View& out, const Addend<T>& addend, const Signal<T>& a,
                       const ConstView& b) {
  const ConstView dense = a.dense.top(out.rows);
  if (a.is_sparse) {
    sparse_product(out, addend, a.sparse, b);
  } else if (suits_eigen<T>(out.rows, b.rows, b.columns)) {
    eigen_product(out, addend, as_eigen(dense), as_eigen(b));
  } else {
    tiled_product(out, addend, {dense.data, dense.stride(), 1}, b);
  }
}

template <class T>
void Wide<T>::add_transposed_product(const View& out, const Signal<T>& a, const ConstView& b,
                                     Scratch<T>& scratch) {
  const Addend<T> itself{out.data, out.stride()};
  const ConstView dense = a.dense.top(b.rows);
  if (a.is_sparse) {
    scratch.sparse.assign_transposed(a.sparse, out.rows);
    sparse_product(out, itself, scratch.sparse, b);
  } else if (suits_eigen<T>(b.rows, out.rows, b.columns)) {
    eigen_product(out, itself, as_eigen(dense).transpose(), as_eigen(b));
  } else {
    tiled_product(out, itself, {dense.data, 1, dense.stride()}, b);
  }
}

template struct Wide<float>;
template struct Wide<double>;

}  // namespace glassnet

#include "nn/kernels/wide.h"

#include <algorithm>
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
  dense_rows<std::min(2, sum_registers<T>)>(out, addend, a, b);
}

// A large `b` is cut into blocks that stay in the first-level cache while every row passes through.
template <class T>
void dense_product(const MatrixView<T>& out, const Addend<T>& addend, const Strided<T>& a,
                   const MatrixView<const T>& b) {
  constexpr int block_rows = 256;
  constexpr int block_columns = 16;
  if (b.rows * b.columns <= 128 * 128 || b.columns < 2 * block_columns) {
    return tiled_product(out, addend, a, b);
  }
  for (int row = 0; row < b.rows; row += block_rows) {
    const Addend<T> so_far = row == 0 ? addend : Addend<T>{out.data, out.stride()};
    for (int column = 0; column < b.columns; column += block_columns) {
      const int depth = std::min(block_rows, b.rows - row);
      const int columns = std::min(block_columns, b.columns - column);
      tiled_product<T>({out.data + column, out.rows, columns, out.stride()},
                       {so_far.data + column, so_far.stride},
                       {a.data + row * a.depth_step, a.row_step, a.depth_step},
                       {&b(row, column), depth, columns, b.stride()});
    }
  }
}

template <int Vectors, class T>
using Sums = std::array<Lanes<T>, Vectors>;

// The same idea for lists, where each entry picks one row of `b`, for one band of columns.
template <int Vectors, class T>
[[gnu::always_inline]] inline void add_picked_rows(Sums<Vectors, T>& sums, const auto* entry,
                                                   const auto* last, const T* b, int stride) {
#pragma clang loop unroll(disable)
  for (; entry != last; ++entry) {
    const T* right = b + entry->column * stride;
#pragma clang loop unroll(full)
    for (int i = 0; i < Vectors; ++i) sums[i] += entry->value * load(right + i * lane_count);
  }
}

template <int Vectors, class T>
void sparse_band(T* out, Addend<T> addend, const SparseMatrix<T>& a, const T* b, int stride) {
  const auto* const entries = a.entries();
  if (addend.data == out) {
#pragma clang loop unroll(disable)
    for (const auto& list : a.lists()) fetch_ahead(out + list.row * stride, Vectors * lane_count);
  }
  for (int start = 0; const auto [row, end] : a.lists()) {
    Sums<Vectors, T> sums{};
    add_picked_rows<Vectors>(sums, entries + std::exchange(start, end), entries + end, b, stride);
    const T* from = addend.data + row * addend.stride;
    T* to = out + row * stride;
#pragma clang loop unroll(full)
    for (int i = 0; i < Vectors; ++i) {
      store(to + i * lane_count, load(from + i * lane_count) + sums[i]);
    }
  }
}

// For a `b` too large for the cache. Lists are in order of column, so the first quarters of them
// all pick from much the same rows of `b`, and so do the next. The sums wait in `out` meanwhile.
template <int Vectors, class T>
void sparse_band_by_quarters(T* out, Addend<T> addend, const SparseMatrix<T>& a, const T* b,
                             int stride) {
  const auto* const entries = a.entries();
#pragma clang loop unroll(disable)
  for (unsigned quarter = 0; quarter < 4; ++quarter) {
    for (int start = 0; const auto [row, end] : a.lists()) {
      const unsigned length = end - start;
      const auto* const list = entries + std::exchange(start, end);
      T* to = out + row * stride;
      Sums<Vectors, T> sums{};
      for (int i = 0; i < Vectors && quarter > 0; ++i) sums[i] = load(to + i * lane_count);
      add_picked_rows<Vectors>(sums, list + length * quarter / 4, list + length * (quarter + 1) / 4,
                               b, stride);
      const T* from = addend.data + row * addend.stride;
      for (int i = 0; i < Vectors && quarter == 3; ++i) sums[i] += load(from + i * lane_count);
      for (int i = 0; i < Vectors; ++i) store(to + i * lane_count, sums[i]);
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
  const bool is_large = b.rows * b.columns >= 1 << 17 && addend.data != out.data;
  for (int column = 0; column < b.columns;) {
    const int left = (padded(b.columns) - column) / lane_count;
    const bool is_wide = b.columns > 128 && left > 2 * sum_registers<T>;
    const int vectors = left <= widest || is_wide ? std::min(left, widest) : sum_registers<T>;
    const auto band =
        is_large && vectors == widest ? &sparse_band_by_quarters<widest, T> : bands[vectors - 1];
    band(out.data + column, {addend.data + column, addend.stride}, a, b.data + column, b.stride());
    column += vectors * lane_count;
  }
}

}  // namespace

template <class T>
void Wide<T>::multiply(const View& out, const Addend<T>& addend, const Signal<T>& a,
                       const ConstView& b) {
  const ConstView dense = a.dense.top(out.rows);
  if (a.is_sparse) {
    sparse_product(out, addend, a.sparse, b);
  } else {
    dense_product(out, addend, {dense.data, dense.stride(), 1}, b);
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
  } else {
    dense_product(out, itself, {dense.data, 1, dense.stride()}, b);
  }
}

template struct Wide<float>;
template struct Wide<double>;

}  // namespace glassnet

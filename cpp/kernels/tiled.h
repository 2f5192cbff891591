// The product of two dense matrices, a tile of sums at a time.
#pragma once

#include <algorithm>
#include <array>

#include "kernels/lanes.h"

namespace glassnet::tiled {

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
[[gnu::always_inline]] inline void add_tiles(T* out, int stride, Addend<T> addend, Strided<T> a,
                                             Block<const T> b, int column) {
  for (; column + Vectors * lane_count <= padded(b.columns); column += Vectors * lane_count) {
    std::array<Lanes<T>, Rows * Vectors> sums{};
    const T* left = a.data;
    const T* right = b.data + column;
#pragma GCC unroll 1
    for (int depth = b.rows; depth > 0; --depth, left += a.depth_step, right += b.stride) {
#pragma GCC unroll 16
      for (int i = 0; i < Rows * Vectors; ++i) {
        sums[i] += left[i / Vectors * a.row_step] * load(right + i % Vectors * lane_count);
      }
    }
#pragma GCC unroll 16
    for (int i = 0; i < Rows * Vectors; ++i) {
      const int row = i / Vectors;
      const int at = column + i % Vectors * lane_count;
      store(out + row * stride + at, load(addend.data + row * addend.stride + at) + sums[i]);
    }
  }
  constexpr int fewer = Vectors > 4 ? 4 : Vectors - 1;
  if constexpr (fewer > 0) add_tiles<Rows, fewer>(out, stride, addend, a, b, column);
}

template <int Rows, class T>
[[gnu::always_inline]] inline void add_rows(Block<T> out, Addend<T> addend, Strided<T> a,
                                            Block<const T> b) {
  for (; out.rows >= Rows; out.rows -= Rows) {
    add_tiles<Rows, sum_registers<T> / Rows>(out.data, out.stride, addend, a, b, 0);
    out.data += Rows * out.stride;
    addend.data += Rows * addend.stride;
    a.data += Rows * a.row_step;
  }
  if constexpr (Rows > 1) add_rows<Rows / 2>(out, addend, a, b);
}

template <class T>
[[gnu::noinline]] void block_product(const Block<T>& out, const Addend<T>& addend,
                                     const Strided<T>& a, const Block<const T>& b) {
  add_rows<std::min(2, sum_registers<T>)>(out, addend, a, b);
}

inline constexpr int block_rows = 256;
inline constexpr int block_columns = 16;

// It sets the order of the additions, so ask it of all of `b`, and not of one thread's columns.
template <class T>
bool is_large(const Block<const T>& b) {
  return is_tuned<T> && b.rows * b.columns > 128 * 128 && b.columns >= 2 * block_columns;
}

// A large `b` is cut into blocks that stay in the first-level cache while every row passes through.
// Each is copied first: in place it would span more pages than the processor keeps addresses of.
template <class T>
void product(const Block<T>& out, const Addend<T>& addend, const Strided<T>& a,
             const Block<const T>& b, bool is_large) {
  if (!is_large) return block_product(out, addend, a, b);
  alignas(64) std::array<T, block_rows * block_columns> room;
  for (int row = 0; row < b.rows; row += block_rows) {
    const Addend<T> so_far = row == 0 ? addend : Addend<T>{out.data, out.stride};
    for (int column = 0; column < b.columns; column += block_columns) {
      const int depth = std::min(block_rows, b.rows - row);
      const int columns = std::min(block_columns, b.columns - column);
#pragma GCC unroll 1
      for (int i = 0; i < depth; ++i) {
        for (int j = 0; j < block_columns && j < columns; j += lane_count) {
          store(&room[i * block_columns + j], load(b.row(row + i) + column + j));
        }
      }
      block_product<T>({out.data + column, out.rows, columns, out.stride},
                       {so_far.data + column, so_far.stride},
                       {a.data + row * a.depth_step, a.row_step, a.depth_step},
                       {room.data(), depth, columns, block_columns});
    }
  }
}

}  // namespace glassnet::tiled

// Products for layers of up to eight inputs and eight units, where loops and addresses would take
// more instructions than the arithmetic. Every stride is a constant here, and the loops over inputs
// are unrolled. The sums are added up in the same order as in the wide kernels.
//
// All are static. Otherwise a file that is compiled for size, and happens to use one, could give
// the linker the copy that training gets.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "kernels/lanes.h"

namespace glassnet::narrow {

inline constexpr int widest = 2 * lane_count;

// out = addend + a · b, where b is [Depth × Stride]. A vector of b's columns stays in registers.
template <int Depth, int Stride>
static void product(float* out, const float* addend, int addend_stride, const float* a,
                    const float* b, int rows) {
  for (int column = 0; column < Stride; column += lane_count) {
    std::array<Lanes<float>, Depth> right;
    for (int depth = 0; depth < Depth; ++depth) right[depth] = load(b + depth * Stride + column);
    const float* left = a;
    const float* from = addend + column;
    float* const end = out + column + rows * Stride;
#pragma GCC unroll 1
    for (float* to = out + column; to != end; to += Stride) {
      Lanes<float> sum = load(left)[0] * right[0];
      for (int depth = 1; depth < Depth; ++depth) {
        sum += load(left + depth / lane_count * lane_count)[depth % lane_count] * right[depth];
      }
      store(to, load(from) + sum);
      left += padded(Depth);
      from += addend_stride;
    }
  }
}

// out += aᵀ · b, for `Rows` rows of out, whose columns of `a` lie in one vector.
template <int Rows, int Stride>
static void transposed_product(float* out, const float* a, int a_stride, const float* b,
                               int depth) {
  constexpr int vectors = Stride / lane_count;
  std::array<Lanes<float>, Rows * vectors> sums{};
#pragma GCC unroll 1
  for (const float* const end = b + depth * Stride; b != end; a += a_stride, b += Stride) {
    const Lanes<float> left = load(a);
    for (int i = 0; i < Rows * vectors; ++i) {
      sums[i] += left[i / vectors] * load(b + i % vectors * lane_count);
    }
  }
  for (int i = 0; i < Rows * vectors; ++i) {
    store(out + i * lane_count, load(out + i * lane_count) + sums[i]);
  }
}

// Each kernel for each count of rows, from 1, and both strides.
template <int... Row>
static constexpr auto products(std::integer_sequence<int, Row...>) {
  return std::array{std::array{&product<Row + 1, lane_count>, &product<Row + 1, widest>}...};
}

template <int... Row>
static constexpr auto transposed_products(std::integer_sequence<int, Row...>) {
  return std::array{std::array{&transposed_product<Row + 1, lane_count>,
                               &transposed_product<Row + 1, widest>}...};
}

[[gnu::always_inline]] static inline void multiply(const Block<float>& out,
                                                   const Addend<float>& addend,
                                                   const Block<const float>& a,
                                                   const Block<const float>& b) {
  static constexpr auto kernels = products(std::make_integer_sequence<int, widest>{});
  kernels[b.rows - 1][b.stride / widest](out.data, addend.data, addend.stride, a.data, b.data,
                                         out.rows);
}

// `a` may be of any width.
[[gnu::always_inline]] static inline void add_transposed_product(Block<float> out,
                                                                 Block<const float> a,
                                                                 Block<const float> b) {
  static constexpr auto kernels =
      transposed_products(std::make_integer_sequence<int, lane_count>{});
  for (int row = 0; row < out.rows; row += lane_count) {
    const int rows = std::min(out.rows - row, int{lane_count});
    kernels[rows - 1][b.stride / widest](out.row(row), a.data + row, a.stride, b.data, b.rows);
  }
}

}  // namespace glassnet::narrow

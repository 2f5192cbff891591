// Products whose left side is lists of non-zero entries. Each entry picks one row of `b`, and a
// band of that row's columns is added to sums that stay in registers. All the ways of walking
// through lists and bands add up in the same order; they differ in what stays in the cache.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "kernels/lanes.h"
#include "kernels/sparse_matrix.h"

namespace glassnet::listed {

template <int Vectors, class T>
using Sums = std::array<Lanes<T>, Vectors>;

// Reads each entry's column a turn early, so that the loads of its row need not wait for it. The
// compiler would move the read back unless it were volatile.
template <int Vectors, class T>
[[gnu::always_inline]] inline void add_picked_rows(Sums<Vectors, T>& sums, const auto* entry,
                                                   const auto* last, const T* b, int stride) {
  const auto pick = [](const volatile int& column) { return column; };
  int picked = pick(entry->column);
#pragma GCC unroll 1
  for (; entry != last; ++entry) {
    const T* right = b + picked * stride;
    picked = pick(entry[1].column);
#pragma GCC unroll 16
    for (int i = 0; i < Vectors; ++i) sums[i] += entry->value * load(right + i * lane_count);
  }
}

template <int Vectors, class T>
[[gnu::always_inline]] inline void store_sums(T* to, const T* addend,
                                              const Sums<Vectors, T>& sums) {
#pragma GCC unroll 16
  for (int i = 0; i < Vectors; ++i) {
    store(to + i * lane_count, load(addend + i * lane_count) + sums[i]);
  }
}

template <int Vectors, class T>
void band(T* out, Addend<T> addend, const SparseMatrix<T>& a, const T* b, int stride) {
  const auto* const entries = a.entries();
  for (int start = 0; const auto [row, end] : a.lists()) {
    Sums<Vectors, T> sums{};
    add_picked_rows<Vectors>(sums, entries + std::exchange(start, end), entries + end, b, stride);
    store_sums<Vectors>(out + row * stride, addend.data + row * addend.stride, sums);
  }
}

// One of the 2^halvings parts of each list, added to the sums `so_far`.
template <int Vectors, class T>
[[gnu::noinline]] void band_part(T* out, const Addend<T>& so_far, const Addend<T>& addend,
                                 const SparseMatrix<T>& a, const T* b, int stride, int part,
                                 int halvings) {
  const auto* const entries = a.entries();
  for (int start = 0; const auto [row, end] : a.lists()) {
    const int length = end - start;
    const auto* const list = entries + std::exchange(start, end);
    Sums<Vectors, T> sums;
    const T* const from = so_far.data + row * so_far.stride;
    for (int i = 0; i < Vectors; ++i) sums[i] = load(from + i * lane_count);
    add_picked_rows<Vectors>(sums, list + (length * part >> halvings),
                             list + (length * (part + 1) >> halvings), b, stride);
    store_sums<Vectors>(out + row * stride, addend.data + row * addend.stride, sums);
  }
}

// For long lists, whose rows of `b` would push each other out of the cache. Lists are in order of
// column, so the first parts of them all pick from much the same rows, and so do the next. The sums
// wait in `out` between the parts.
template <int Vectors, class T>
void band_in_parts(T* out, Addend<T> addend, const SparseMatrix<T>& a, const T* b, int stride,
                   int halvings) {
  static constexpr std::array<T, Vectors * lane_count> zeros{};
  const Addend<T> nothing{zeros.data(), 0};
  const int last = (1 << halvings) - 1;
  for (int part = 0; part <= last; ++part) {
    band_part<Vectors>(out, part > 0 ? Addend<T>{out, stride} : nothing,
                       part == last ? addend : nothing, a, b, stride, part, halvings);
  }
}

// out = addend + a · b, from `column` on. All lists pass through one band before the next.
template <class T>
[[gnu::noinline]] void product(Block<T> out, Addend<T> addend, const SparseMatrix<T>& a,
                               Block<const T> b, int column = 0) {
  constexpr int usual = sum_registers<T>;
  constexpr int widest = usual * 3 / 2;  // which spares a narrow last band
  static constexpr auto bands = []<int... Index>(std::integer_sequence<int, Index...>) {
    return std::array{&band<Index + 1, T>...};
  }(std::make_integer_sequence<int, widest>{});
  // Measured limits. The sums cannot wait in `out` if the addend is there.
  const int length = a.entry_count() / std::max<int>(a.lists().size(), 1);
  const bool is_long = is_tuned<T> && length > 60 && b.rows >= 256 && addend.data != out.data;
  const int halvings = length > 200 || b.columns > 256 ? 2 : 1;
  for (int vectors = 0; column < b.columns; column += vectors * lane_count) {
    const int left = (padded(b.columns) - column) / lane_count;
    vectors = left <= widest ? left : usual;
    const Addend<T> from{addend.data + column, addend.stride};
    if (is_long && vectors == usual) {
      band_in_parts<usual>(out.data + column, from, a, b.data + column, b.stride, halvings);
    } else {
      bands[vectors - 1](out.data + column, from, a, b.data + column, b.stride);
    }
  }
}

// out += a · b, for the first `columns`, where no list is empty. Each list passes through all the
// bands in turn, so that a row of `out` is fetched in one sweep.
template <int Vectors, class T>
[[gnu::noinline]] void sweep_rows(T* out, const SparseMatrix<T>& a, const T* b, int stride,
                                  int columns) {
  constexpr int width = Vectors * lane_count;
  const auto* const entries = a.entries();
  for (const auto* first = entries; const auto [row, end] : a.lists()) {
    const auto* const last = entries + end;
    T* to = out + row * stride;
#pragma GCC unroll 1
    for (int column = 0; column < columns; column += width, to += width) {
      Sums<Vectors, T> sums{};
      [[assume(first != last)]];
      add_picked_rows<Vectors>(sums, first, last, b + column, stride);
      store_sums<Vectors>(to, to, sums);
    }
    first = last;
  }
}

// out += a · b, where no list is empty. Sweeping pays if all of `b` fits in the first-level cache.
template <class T>
void add_product(Block<T> out, const SparseMatrix<T>& a, Block<const T> b) {
  constexpr int width = sum_registers<T> * lane_count;
  const bool sweeps = is_tuned<T> && b.rows * b.columns <= 6000 && b.columns >= 2 * width;
  const int swept = sweeps ? padded(b.columns) / width * width : 0;
  if (sweeps) sweep_rows<sum_registers<T>>(out.data, a, b.data, b.stride, swept);
  product(out, {out.data, out.stride}, a, b, swept);
}

}  // namespace glassnet::listed

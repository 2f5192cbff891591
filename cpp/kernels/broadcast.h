// Formulas that mix signals with numbers that a whole column or a whole row shares, as NumPy's
// broadcasting does, and means along either. Padding comes out as zero, and counts in no mean.
#pragma once

#include <algorithm>

#include "kernels/lanes.h"
#include "kernels/signal.h"

namespace glassnet {

enum class Each { unit, example };

// A number for each unit, or for each example. An example's fills a vector.
template <class T>
struct Statistic {
  Statistic(Each owner, const Signal<T>& of)
      : each(owner),
        values(each == Each::unit ? padded(of.columns()) : of.chunk().capacity * lane_count) {}

  Each each;
  Buffer<T> values;
};

namespace broadcast {

// Anything that can be read as [examples × units]. A step of 0 repeats it along that axis.
template <class T>
struct Operand {
  Operand(const Signal<T>& signal) : data(signal.block().data), row_step(signal.block().stride) {}
  Operand(const ConstView<T>& row) : data(row.data()) {}
  Operand(const Statistic<T>& statistic)
      : data(statistic.values.data()),
        row_step(statistic.each == Each::unit ? 0 : lane_count),
        column_step(statistic.each == Each::unit ? 1 : 0) {}

  [[gnu::always_inline]] Lanes<T> at(int row, int column) const {
    return load(data + row * row_step + column * column_step);
  }

  const T* data;
  int row_step = 0;
  int column_step = 1;
};

// formula(operands…), as a function of a row and a column.
template <class T>
[[gnu::always_inline]] inline auto cells(auto formula, const auto&... operands) {
  return [formula, ... each = Operand<T>(operands)](int row, int column) {
    return formula(each.at(row, column)...);
  };
}

template <class T>
[[gnu::always_inline]] inline Lanes<T> first_lanes(int count, Lanes<T> values) {
  return Lanes<T>{0, 1, 2, 3} < T(count) ? values : Lanes<T>{};
}

// Short runs keep the sum of a large batch accurate.
template <class T>
[[gnu::always_inline]] inline Lanes<T> sum_down(auto cell, int rows, int column) {
  constexpr int run = 128;
  Lanes<T> total{};
  for (int first = 0; first < rows; first += run) {
    Lanes<T> sum{};
    const int end = std::min(first + run, rows);
#pragma GCC unroll 1
    for (int row = first; row < end; ++row) sum += cell(row, column);
    total += sum;
  }
  return total;
}

}  // namespace broadcast

// out = formula(operands…)
template <class T>
[[gnu::flatten]] void assign(Signal<T>& out, auto formula, const auto&... operands) {
  const auto cell = broadcast::cells<T>(formula, operands...);
  const Block<T> to = out.block();
  const int last = padded(to.columns) - lane_count;
  for (int row = 0; row < to.rows; ++row) {
    T* const values = to.row(row);
#pragma GCC unroll 1
    for (int column = 0; column <= last; column += lane_count) {
      store(values + column, cell(row, column));
    }
    store(values + last, broadcast::first_lanes<T>(to.columns - last, load(values + last)));
  }
}

// out = the mean of formula(signal, operands…): a unit's over the examples, or the reverse.
template <class T>
[[gnu::flatten]] void assign_mean(Statistic<T>& out, auto formula, const Signal<T>& signal,
                                  const auto&... operands) {
  const auto cell = broadcast::cells<T>(formula, signal, operands...);
  const int rows = signal.rows();
  const int columns = signal.columns();
  T* const means = out.values.data();
  if (out.each == Each::unit) {
    for (int column = 0; column < columns; column += lane_count) {
      store(means + column, broadcast::sum_down<T>(cell, rows, column) / T(rows));
    }
    return;
  }
  for (int row = 0; row < rows; ++row) {
    Lanes<T> sum{};
#pragma GCC unroll 1
    for (int column = 0; column < columns; column += lane_count) {
      sum += broadcast::first_lanes<T>(columns - column, cell(row, column));
    }
    const T total = (sum[0] + sum[1]) + (sum[2] + sum[3]);
    store(means + row * lane_count, in_every_lane(total / T(columns)));
  }
}

// row += Σ a ⊙ b, over the examples
template <class T>
[[gnu::flatten]] void add_sum_of_products(View<T> row, const Signal<T>& a, const Signal<T>& b) {
  const auto cell = broadcast::cells<T>([](auto x, auto y) { return x * y; }, a, b);
  for (int column = 0; column < a.columns(); column += lane_count) {
    T* const sum = row.data() + column;
    store(sum, load(sum) + broadcast::sum_down<T>(cell, a.rows(), column));
  }
}

}  // namespace glassnet

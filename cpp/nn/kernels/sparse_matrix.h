// A matrix as one list of non-zero entries for each row. Four pixels in five are zero in MNIST,
// and so are most outputs of a ReLU layer; a product over lists skips them all.
#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "base/matrix.h"

namespace glassnet {

template <class T>
class SparseMatrix {
 public:
  struct Entry {
    int column;
    T value;
  };

  SparseMatrix() = default;
  // Has room for a full matrix of this shape, or its transpose.
  SparseMatrix(int rows, int columns)
      : entries_(rows * columns + 1), starts_(std::max(rows, columns) + 2) {}

  bool has_room() const { return !entries_.empty(); }
  int rows() const { return rows_; }
  int entry_count() const { return starts_[rows_]; }
  std::span<const Entry> row(int index) const {
    return {entries_.data() + starts_[index], entries_.data() + starts_[index + 1]};
  }

  void clear() { rows_ = 0; }

  // Appends a row of `count` entries, which the caller fills in.
  Entry* add_row(int count) {
    const int start = entry_count();
    starts_[++rows_] = start + count;
    return entries_.data() + start;
  }

  // Appends the non-zero numbers of `values`, each times `scale`.
  template <class Number>
  void add_dense_row(std::span<const Number> values, T scale = 1) {
    Entry* const first = entries_.data() + entry_count();
    Entry* next = first;
    for (int column = 0; const Number value : values) {
      *next = {column++, value * scale};  // overwritten if zero: cheaper than a branch
      next += static_cast<int>(value != 0);
    }
    add_row(next - first);
  }

  // A counting sort by column.
  void assign_transposed(const SparseMatrix& source, int columns) {
    rows_ = columns;
    int* const starts = starts_.data();
    Entry* const entries = entries_.data();
    std::fill_n(starts, columns + 2, 0);
    for (const Entry& entry : std::span(source.entries_).first(source.entry_count())) {
      ++starts[entry.column + 2];
    }
    std::partial_sum(starts, starts + columns + 2, starts);
    for (int index = 0; index < source.rows(); ++index) {
      for (const Entry entry : source.row(index)) {
        entries[starts[entry.column + 1]++] = {index, entry.value};
      }
    }
  }

 private:
  std::vector<Entry> entries_;
  std::vector<int> starts_;
  int rows_ = 0;
};

}  // namespace glassnet

// A matrix as one list of non-zero entries for each row. Four pixels in five are zero in MNIST,
// and so are most outputs of a ReLU layer; a product over lists skips them all.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace glassnet {

template <class T>
class SparseMatrix {
 public:
  struct Entry {
    int column;
    T value;
  };
  struct List {
    int row;
    int end;  // in `entries`; it starts where the one before it ends
  };

  // Makes room for a full matrix of this shape, or its transpose, and one entry to spare.
  [[gnu::noinline]] void reserve(int rows, int columns) {
    if (std::ssize(entries_) > rows * columns) return;
    entries_ = std::vector<Entry>(rows * columns + 1);
    lists_ = std::vector<List>(std::max(rows, columns));
    places_ = std::vector<int>(lists_.size());
  }

  int entry_count() const { return start_of(list_count_); }
  const Entry* entries() const { return entries_.data(); }
  std::span<const List> lists() const { return std::span(lists_).first(list_count_); }

  // The index-th list, which is that row unless this is a transpose.
  std::span<const Entry> row(int index) const {
    return {entries() + start_of(index), entries() + lists_[index].end};
  }

  void clear() { list_count_ = 0; }

  // Where a row's entries go, and where the next row's will.
  Entry* first_entry(int index) { return entries_.data() + start_of(index); }
  Entry* next_entry() { return first_entry(list_count_); }

  // Appends a row of `count` entries, which the caller fills in.
  Entry* add_row(int count) {
    const int start = entry_count();
    lists_[list_count_] = {list_count_, start + count};
    ++list_count_;
    return entries_.data() + start;
  }

  // Appends the non-zero numbers of `values`, each times `scale`.
  template <class Number>
  void add_dense_row(std::span<const Number> values, T scale = 1) {
    Entry* const first = next_entry();
    Entry* next = first;
    for (int column = 0; const Number value : values) {
      *next = {column++, value * scale};  // overwritten if zero: cheaper than a branch
      next += static_cast<int>(value != 0);
    }
    add_row(next - first);
  }

  // Leaves out empty lists.
  void assign_transposed(const SparseMatrix& source, int columns) {
    // First each column's count, then where its next entry goes.
    int* const places = places_.data();
    std::fill_n(places, columns, 0);
    for (const Entry& entry : std::span(source.entries(), source.entry_count())) {
      ++places[entry.column];
    }
    List* list = lists_.data();
    for (int column = 0, end = 0; column < columns; ++column) {
      const int length = std::exchange(places[column], end);
      *list = {column, end += length};
      list += static_cast<int>(length > 0);
    }
    list_count_ = list - lists_.data();
    Entry* const entries = entries_.data();
    for (int index = 0; index < source.list_count_; ++index) {
      for (const Entry entry : source.row(index)) {
        entries[places[entry.column]++] = {index, entry.value};
      }
    }
  }

 private:
  int start_of(int index) const { return index > 0 ? lists_[index - 1].end : 0; }

  std::vector<Entry> entries_;
  std::vector<List> lists_;
  std::vector<int> places_;  // room for making a transpose
  int list_count_ = 0;
};

}  // namespace glassnet

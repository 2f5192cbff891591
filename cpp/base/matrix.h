// Row-major matrices whose rows are padded to whole SIMD vectors, so that no kernel needs a scalar
// tail and no result depends on where a buffer happens to start.
#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

namespace glassnet {

inline constexpr int lane_count = 4;

constexpr int padded(int count) { return (count + lane_count - 1) / lane_count * lane_count; }

// Numbers that something else owns.
template <class T>
struct MatrixView {
  T* data = nullptr;
  int rows = 0;
  int columns = 0;

  int stride() const { return padded(columns); }
  T* row(int index) const { return data + index * stride(); }
  T& operator()(int row_index, int column) const { return row(row_index)[column]; }
  MatrixView top(int count) const { return {data, count, columns}; }
  std::span<T> padded_values() const { return {data, static_cast<std::size_t>(rows * stride())}; }

  operator MatrixView<const T>() const
    requires(!std::is_const_v<T>)
  {
    return {data, rows, columns};
  }
};

// Owns its numbers, which start at zero. The row count is padded too.
template <class T>
class Matrix {
 public:
  Matrix() = default;
  Matrix(int rows, int columns)
      : values_(padded(rows) * padded(columns)), rows_(rows), columns_(columns) {}

  MatrixView<T> view() { return {values_.data(), rows_, columns_}; }
  MatrixView<const T> view() const { return {values_.data(), rows_, columns_}; }
  MatrixView<T> top(int count) { return view().top(count); }
  MatrixView<const T> top(int count) const { return view().top(count); }

 private:
  std::vector<T> values_;
  int rows_ = 0;
  int columns_ = 0;
};

}  // namespace glassnet

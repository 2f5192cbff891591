// Row-major matrices whose rows are padded to whole SIMD vectors, so that no kernel needs a scalar
// tail and no result depends on where a buffer happens to start.
#pragma once

#include <cstddef>
#include <new>
#include <span>
#include <type_traits>
#include <vector>

namespace glassnet {

inline constexpr int lane_count = 4;

constexpr int padded(int count) { return (count + lane_count - 1) & -lane_count; }

// Numbers from the start of one row to the next. Rows that are a multiple of 512 bytes apart would
// put a band of columns into a quarter of the cache, so those get one more cache line.
constexpr int stride_for(int columns) {
  return padded(columns) + (padded(columns) % 128 == 0 && columns > 0 ? 16 : 0);
}

// Starts on a cache line, so that a kernel's eight vectors lie in two lines and not three.
template <class T>
struct LineAllocator {
  using value_type = T;
  static constexpr std::align_val_t line{64};

  T* allocate(std::size_t count) { return static_cast<T*>(operator new(count * sizeof(T), line)); }
  void deallocate(T* values, std::size_t) { operator delete(values, line); }
  bool operator==(const LineAllocator&) const = default;
};

template <class T>
using Buffer = std::vector<T, LineAllocator<T>>;

// Numbers that something else owns.
template <class T>
struct MatrixView {
  T* data = nullptr;
  int rows = 0;
  int columns = 0;
  int row_step = stride_for(columns);

  int stride() const { return row_step; }
  T* row(int index) const { return data + index * stride(); }
  T& operator()(int row_index, int column) const { return row(row_index)[column]; }
  MatrixView top(int count) const { return {data, count, columns, row_step}; }
  std::span<T> padded_values() const { return {data, static_cast<std::size_t>(rows * stride())}; }

  operator MatrixView<const T>() const
    requires(!std::is_const_v<T>)
  {
    return {data, rows, columns, row_step};
  }
};

// Owns its numbers, which start at zero. The row count is padded too.
template <class T>
class Matrix {
 public:
  Matrix() = default;
  Matrix(int rows, int columns)
      : values_(padded(rows) * stride_for(columns)),
        rows_(rows),
        columns_(columns),
        stride_(stride_for(columns)) {}

  MatrixView<T> view() { return {values_.data(), rows_, columns_, stride_}; }
  MatrixView<const T> view() const { return {values_.data(), rows_, columns_, stride_}; }
  MatrixView<T> top(int count) { return view().top(count); }
  MatrixView<const T> top(int count) const { return view().top(count); }

 private:
  Buffer<T> values_;
  int rows_ = 0;
  int columns_ = 0;
  int stride_ = 0;
};

}  // namespace glassnet

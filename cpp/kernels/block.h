// The kernels' layout: row-major, with rows padded by zeros to whole SIMD vectors. Then no kernel
// needs a scalar tail, and no result depends on where a buffer happens to start.
#pragma once

#include <cstddef>
#include <new>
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

// A kernel's operand. Unlike one of Eigen's maps, it may be read past its edges, into the padding.
template <class T>
struct Block {
  T* data;
  int rows;
  int columns;
  int stride;

  T* row(int index) const { return data + index * stride; }
  int size() const { return rows * stride; }
  Block columns_from(int first, int end) const { return {data + first, rows, end - first, stride}; }
};

// What a product is added to: a matrix, or with a stride of 0 the same row every time.
template <class T>
struct Addend {
  const T* data;
  int stride;

  Addend from_column(int first) const { return {data + first, stride}; }
};

}  // namespace glassnet

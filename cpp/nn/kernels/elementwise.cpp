#include "nn/kernels/elementwise.h"

#include "nn/kernels/lanes.h"

namespace glassnet {

template <class T>
void Elementwise<T>::multiply(View out, ConstView a, ConstView b) {
  const int count = out.rows * out.stride();
  for (int i = 0; i < count; i += lane_count) {
    store(out.data + i, load(a.data + i) * load(b.data + i));
  }
}

template <class T>
void Elementwise<T>::add(View out, ConstView a) {
  const int count = out.rows * out.stride();
  for (int i = 0; i < count; i += lane_count) {
    store(out.data + i, load(out.data + i) + load(a.data + i));
  }
}

template <class T>
void Elementwise<T>::multiply_rows(View out, const T* row) {
  for (int index = 0; index < out.rows; ++index) {
    for (int column = 0; column < out.columns; column += lane_count) {
      store(&out(index, column), load(&out(index, column)) * load(row + column));
    }
  }
}

template <class T>
void Elementwise<T>::add_column_sums(T* out, ConstView a) {
  for (int column = 0; column < a.columns; column += lane_count) {
    Lanes<T> sum = Lanes<T>::Zero();
    for (int row = 0; row < a.rows; ++row) sum += load(&a(row, column));
    store(out + column, load(out + column) + sum);
  }
}

template <class T>
double Elementwise<T>::sum_of_squares(std::span<const T> values) {
  // Short runs in T, added up in double, keep a sum of millions accurate.
  constexpr std::size_t run = 256;
  double total = 0;
  for (std::size_t first = 0; first < values.size(); first += run) {
    Lanes<T> sum = Lanes<T>::Zero();
    const std::size_t end = std::min(first + run, values.size());
    for (std::size_t i = first; i < end; i += lane_count) sum += load(&values[i]).square();
    total += sum.sum();
  }
  return total;
}

template <class T>
bool Elementwise<T>::all_finite(std::span<const T> values) {
  Lanes<T> sum = Lanes<T>::Zero();  // zero times infinity or NaN is NaN, which then stays
  for (std::size_t i = 0; i < values.size(); i += lane_count) sum += load(&values[i]) * T(0);
  return sum.sum() == 0;
}

template struct Elementwise<float>;
template struct Elementwise<double>;

}  // namespace glassnet

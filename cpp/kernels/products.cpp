#include "kernels/products.h"

#include "kernels/listed.h"
#include "kernels/team.h"
#include "kernels/tiled.h"

namespace glassnet {

template <class T>
[[gnu::noinline]] void Signal<T>::make_room_for_lists() const {
  lists_.reserve(chunk_.capacity, columns_);
  chunk_.transposed_lists.reserve(chunk_.capacity, columns_);
}

template <class T>
[[gnu::noinline]] void Signal<T>::choose_form(int columns) const {
  // Listing pays once each number meets this many weights, if a quarter of the numbers are zero.
  constexpr int worth_listing = 48;
  if (!is_tuned<T> || form_ != Form::often_zero || columns < worth_listing) return;
  make_room_for_lists();
  const Block<const T> values = block();
  lists_.clear();
  for (int row = 0; row < values.rows; ++row) {
    lists_.add_dense_row(std::span<const T>(values.row(row), values.columns));
  }
  has_few_entries_ = lists_.entry_count() * 4 < values.rows * values.columns * 3;
}

template class Signal<float>;
template class Signal<double>;

namespace products {

template <class T>
std::int64_t cost_of(const Signal<T>& a, int columns) {
  return std::int64_t{columns} * (a.is_sparse() ? a.lists().entry_count() : a.rows() * a.columns());
}

// Some columns of out = addend + a · b.
template <class T>
[[gnu::noinline]] void multiply_columns(const Block<T>& out, const Addend<T>& addend,
                                        const Signal<T>& a, const Block<const T>& b, int first,
                                        int end) {
  const Block<T> to = out.columns_from(first, end);
  if (a.is_sparse()) {
    listed::product(to, addend.from_column(first), a.lists(), b.columns_from(first, end));
  } else {
    tiled::product(to, addend.from_column(first), {a.block().data, a.block().stride, 1},
                   b.columns_from(first, end), tiled::is_large(b));
  }
}

template <class T>
[[gnu::noinline]] void Wide<T>::multiply(const Block<T>& out, const Addend<T>& addend,
                                         const Signal<T>& a, const Block<const T>& b) {
  if (a.form() == Signal<T>::Form::often_zero) a.choose_form(b.columns);
  in_ranges(b.columns, band_columns, cost_of(a, b.columns),
            [&](int first, int end) { multiply_columns(out, addend, a, b, first, end); });
}

template <class T>
void Wide<T>::multiply_by_transposed(const Block<T>& out, const Addend<T>& addend,
                                     const Signal<T>& a, const Block<const T>& b) {
  Buffer<T>& room = a.chunk().transposed_weights;
  const int stride = stride_for(b.rows);
  if (std::ssize(room) < padded(b.columns) * stride) room.resize(padded(b.columns) * stride);
  if (a.form() == Signal<T>::Form::often_zero) a.choose_form(b.rows);
  in_ranges(b.rows, band_columns, cost_of(a, b.rows), [&](int first, int end) {
    transpose<T>({room.data() + first, b.columns, end - first, stride},
                 {b.row(first), end - first, b.columns, b.stride});
    multiply_columns<T>(out, addend, a, {room.data(), b.columns, b.rows, stride}, first, end);
  });
}

template <class T>
void Wide<T>::add_transposed_product(const Block<T>& out, const Signal<T>& a,
                                     const Block<const T>& b) {
  SparseMatrix<T>& lists = a.chunk().transposed_lists;
  if (a.is_sparse()) lists.assign_transposed(a.lists(), out.rows);
  in_ranges(b.columns, band_columns, cost_of(a, b.columns), [&](int first, int end) {
    const Block<T> to = out.columns_from(first, end);
    if (a.is_sparse()) return listed::add_product(to, lists, b.columns_from(first, end));
    tiled::product(to, {to.data, to.stride}, {a.block().data, 1, a.block().stride},
                   b.columns_from(first, end), tiled::is_large(b));
  });
}

template struct Wide<float>;
template struct Wide<double>;

}  // namespace products
}  // namespace glassnet

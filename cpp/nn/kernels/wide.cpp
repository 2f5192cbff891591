#include "nn/kernels/wide.h"

#include "nn/kernels/listed.h"
#include "nn/kernels/tiled.h"

namespace glassnet {

template <class T>
void Wide<T>::multiply(const View& out, const Addend<T>& addend, const Signal<T>& a,
                       const ConstView& b) {
  const ConstView dense = a.dense.top(out.rows);
  if (a.is_sparse) {
    listed::product(out, addend, a.sparse, b);
  } else {
    tiled::product(out, addend, {dense.data, dense.stride(), 1}, b);
  }
}

template <class T>
void Wide<T>::add_transposed_product(const View& out, const Signal<T>& a, const ConstView& b,
                                     Scratch<T>& scratch) {
  const ConstView dense = a.dense.top(b.rows);
  if (a.is_sparse) {
    scratch.sparse.assign_transposed(a.sparse, out.rows);
    listed::add_product(out, scratch.sparse, b);
  } else {
    tiled::product(out, {out.data, out.stride()}, {dense.data, 1, dense.stride()}, b);
  }
}

template struct Wide<float>;
template struct Wide<double>;

}  // namespace glassnet

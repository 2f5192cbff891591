// The part of Dataset that runs at every step: from row numbers to a pass's inputs and targets.
#include "data/dataset.h"
#include "nn/kernels/lanes.h"

namespace glassnet {
namespace {

// WebAssembly cannot prefetch, but reads that nothing waits for do the same: the processor fetches
// all their cache lines side by side.
void fetch_ahead(std::span<const std::byte> bytes) {
  const volatile std::byte* const first = bytes.data();
#pragma clang loop unroll(disable)
  for (std::size_t i = 0; i < bytes.size(); i += 64) (void)first[i];
}

}  // namespace

template <class T>
void Dataset::load(const std::span<const int>& rows, Pass<T>& pass) const {
  pass.rows = rows.size();
  const Scale scale = encoder_.target;
  const float* const targets = spec_.rows.targets.data();
  for (T* target = pass.targets.data(); const int row : rows) *target++ = scale.apply(targets[row]);

  if (has_images()) {
    // Shuffled images are far apart in memory.
    for (const int row : rows) fetch_ahead(std::as_bytes(images_[row].ink));
    pass.input.sparse.clear();
    for (const int row : rows) {
      const std::span<const ListedPixel> ink = images_[row].ink;
      auto* entry = pass.input.sparse.add_row(ink.size());
      for (int position = 0; const auto [gap, shade] : ink) {
        *entry++ = {position += gap, shade * shade_scale};
      }
    }
    return;
  }
  const int stride = stride_for(encoder_.inputs());
  const float* const inputs = inputs_.data();
  T* to = pass.input.dense.view().data;
  for (const int row : rows) {
    // Vector by vector: a call to memcpy would cost more than a short row does.
#pragma clang loop unroll(disable)
    for (int i = 0; i < stride; i += lane_count, to += lane_count) {
      store(to, __builtin_convertvector(glassnet::load(inputs + row * stride + i), Lanes<T>));
    }
  }
}

template void Dataset::load(const std::span<const int>&, Pass<float>&) const;
template void Dataset::load(const std::span<const int>&, Pass<double>&) const;

void Dataset::load_distorted(std::span<const int> rows, const Distortion& distortion,
                             Random& random, Pass<float>& pass) const {
  pass.rows = 0;
  pass.input.sparse.clear();
  for (const int row : rows) {
    const DigitImage image = distort(images_[row].dense(), distortion, random);
    pass.input.sparse.add_dense_row<std::uint8_t>(image, shade_scale);
    pass.targets[pass.rows++] = spec_.rows.targets[row];
  }
}

}  // namespace glassnet

// The part of Dataset that runs at every step: from row numbers to a pass's inputs and targets.
#include "data/dataset.h"
#include "kernels/lanes.h"

namespace glassnet {
namespace {

// WebAssembly cannot prefetch, but reads that nothing waits for do the same: the processor fetches
// all their cache lines side by side.
void fetch_ahead(std::span<const std::byte> bytes) {
  const volatile std::byte* const first = bytes.data();
#pragma GCC unroll 1
  for (std::size_t i = 0; i < bytes.size(); i += 64) (void)first[i];
}

// Copies row place_of(row) of a padded table for each of `rows`. It goes vector by vector, since a
// call to memcpy would cost more than a short row does.
template <class T>
[[gnu::always_inline]] inline void copy_rows(const auto* table, std::span<const int> rows,
                                             auto place_of, Signal<T>& signal) {
  const int stride = signal.block().stride;
  const auto copy = [&](int width) {
    for (T* to = signal.block().data; const int row : rows) {
      const auto* const from = table + place_of(row) * width;
#pragma GCC unroll 1
      for (int i = 0; i < width; i += lane_count, to += lane_count) {
        store(to, __builtin_convertvector(load(from + i), Lanes<T>));
      }
    }
  };
  is_tuned<T>&& stride == lane_count ? copy(lane_count)
                                     : copy(stride);  // the first needs no inner loop
}

}  // namespace

template <class T>
[[gnu::noinline]] void Dataset::load_image(const DigitImage& image, SparseMatrix<T>& lists) const {
  DigitImage inputs = image;
  for (int input = 0; const int pixel : encoder_.pixel_order) inputs[input++] = image[pixel];
  lists.template add_dense_row<std::uint8_t>(inputs, shade_scale);
}

template void Dataset::load_image(const DigitImage&, SparseMatrix<float>&) const;

// A distorted or shuffled image keeps its clean self as the target.
template <class T>
[[gnu::noinline]] void Dataset::load_inputs_as_targets(std::span<const int> rows,
                                                       Signal<T>& targets) const {
  if (!has_images()) return copy_rows(inputs_.data(), rows, std::identity(), targets);
  const Block<T> y = targets.block();
  std::fill_n(y.data, y.rows * y.stride, 0);
  for (int place = 0; const int row : rows) {
    T* pixel = y.row(place++);
    for (const auto [gap, shade] : images_[row].ink) *(pixel += gap) = shade * shade_scale;
  }
}

template <class T>
[[gnu::always_inline]] inline void Dataset::load_targets(std::span<const int> rows,
                                                         Pass<T>& pass) const {
  pass.rows = rows.size();
  if (task() == Task::regression) {
    copy_rows(targets_.data(), rows, std::identity(), pass.targets);
  } else if (task() == Task::classification) {
    const auto label = [labels = labels_.data()](int row) { return labels[row]; };
    copy_rows(pass.class_targets.data(), rows, label, pass.targets);
  } else if (task() == Task::autoencoder) {
    load_inputs_as_targets(rows, pass.targets);
  }
}

template <class T>
void Dataset::load(const std::span<const int>& rows, Pass<T>& pass) const {
  load_targets(rows, pass);
  if (!has_images()) return copy_rows(inputs_.data(), rows, std::identity(), pass.inputs());

  // Shuffled images are far apart in memory.
  for (const int row : rows) fetch_ahead(std::as_bytes(images_[row].ink));
  SparseMatrix<T>& lists = pass.inputs().lists();
  lists.clear();
  for (const int row : rows) {
    if (spec_.permute) {
      load_image(images_[row].dense(), lists);
      continue;
    }
    const std::span<const ListedPixel> ink = images_[row].ink;
    auto* entry = lists.add_row(ink.size());
    for (int position = 0; const auto [gap, shade] : ink) {
      *entry++ = {position += gap, shade * shade_scale};
    }
  }
}

template void Dataset::load(const std::span<const int>&, Pass<float>&) const;
template void Dataset::load(const std::span<const int>&, Pass<double>&) const;

void Dataset::load_distorted(std::span<const int> rows, std::span<const SparseImage> images,
                             Pass<float>& pass) const {
  load_targets(rows, pass);
  SparseMatrix<float>& lists = pass.inputs().lists();
  lists.clear();
  for (const SparseImage& image : images) {
    // Distortion needs to know a pixel's neighbours, so it comes before any shuffle.
    if (spec_.permute) {
      load_image(image.dense(), lists);
      continue;
    }
    auto* const first = lists.next_entry();
    auto* entry = first;
    for (int position = 0; const auto [gap, shade] : image.ink) {
      *entry = {position += gap, shade * shade_scale};
      entry += static_cast<int>(shade != 0);
    }
    lists.add_row(entry - first);
  }
}

}  // namespace glassnet

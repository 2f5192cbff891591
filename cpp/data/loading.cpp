// The part of Dataset that runs at every step: from row numbers to a pass's inputs and targets.
#include "data/dataset.h"
#include "kernels/lanes.h"
#include "kernels/team.h"

namespace glassnet {
namespace {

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

constexpr int work_of_loading = 3000;  // an image, as multiply-adds

}  // namespace

// WebAssembly cannot prefetch, but reads that nothing waits for do the same: the processor fetches
// all their cache lines side by side.
void Dataset::fetch_ahead(std::span<const int> rows) const {
  for (const int row : rows) {
    const std::span<const std::byte> bytes = std::as_bytes(images_[row].ink);
    const volatile std::byte* const first = bytes.data();
#pragma GCC unroll 1
    for (std::size_t i = 0; i < bytes.size(); i += 64) (void)first[i];
  }
}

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

  SparseMatrix<T>& lists = pass.inputs().lists();
  lists.clear();
  if (spec_.permute) {
    fetch_ahead(rows);
    for (const int row : rows) load_image(images_[row].dense(), lists);
    return;
  }
  for (const int row : rows) lists.add_row(images_[row].ink.size());
  in_ranges(rows.size(), 1, rows.size() * work_of_loading, [&](int first, int end) {
    const std::span<const int> some = rows.subspan(first, end - first);
    fetch_ahead(some);
    auto* entry = lists.first_entry(first);
    for (const int row : some) {
      for (int position = 0; const auto [gap, shade] : images_[row].ink) {
        *entry++ = {position += gap, shade * shade_scale};
      }
    }
  });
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

#include "data/image_set.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/error.h"

namespace glassnet {

constexpr int longest_gap = 255;

DigitImage SparseImage::dense() const {
  DigitImage image{};
  for (int position = 0; const auto [gap, shade] : ink) image[position += gap] = shade;
  return image;
}

// A branch for each pixel would often be mispredicted. So 56 pixels, two rows, become a mask with a
// bit for each that is inked, and the loop visits only those.
ListedPixel* list_ink(std::span<const std::uint8_t> image, ListedPixel* room) {
  constexpr std::uint64_t low_bits = 0x7F7F7F7F7F7F7F7F;
  constexpr std::uint64_t gathers_top_bits = 0x0002040810204081;
  int last = 0;
  const auto list = [&](int pixel, std::uint8_t shade) {
    *room++ = {static_cast<std::uint8_t>(pixel - std::exchange(last, pixel)), shade};
  };
  for (int first = 0; first < ImageSet::pixels; first += 56) {
    std::uint64_t mask = 0;
    for (int word = 0; word < 56; word += 8) {
      std::uint64_t shades = 0;
      std::memcpy(&shades, &image[first + word], sizeof shades);
      const std::uint64_t inked = (((shades & low_bits) + low_bits) | shades) & ~low_bits;
      mask |= inked * gathers_top_bits >> 56 << word;
    }
    for (; mask != 0; mask &= mask - 1) {
      const int pixel = first + std::countr_zero(mask);
      while (pixel - last > longest_gap) list(last + longest_gap, 0);
      list(pixel, image[pixel]);
    }
  }
  while (ImageSet::pixels - last > longest_gap) list(last + longest_gap, 0);
  return room;
}

PackedImages pack_images(std::span<const std::uint8_t> images,
                         std::span<const std::uint8_t> labels) {
  check_count("pixel-count", images.size(), labels.size() * ImageSet::pixels);
  const std::size_t inked = images.size() - std::ranges::count(images, std::uint8_t{0});
  const std::size_t most = inked + labels.size() * (ImageSet::pixels / longest_gap);
  PackedImages packed{
      std::vector<std::uint8_t>(most * sizeof(ListedPixel)), {0}, {labels.begin(), labels.end()}};
  auto* const first = reinterpret_cast<ListedPixel*>(packed.ink.data());
  for (ListedPixel* next = first; !images.empty(); images = images.subspan(ImageSet::pixels)) {
    next = list_ink(images, next);
    packed.starts.push_back(next - first);
  }
  return packed;
}

int ImageSet::classes() const { return count() == 0 ? 0 : std::ranges::max(packed_.labels) + 1; }

SparseImage ImageSet::image(int index) const {
  const auto* const ink = reinterpret_cast<const ListedPixel*>(packed_.ink.data());
  return {{ink + packed_.starts[index], ink + packed_.starts[index + 1]}};
}

}  // namespace glassnet

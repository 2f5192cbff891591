#include "data/image_set.h"

#include <algorithm>

#include "base/error.h"

namespace glassnet {

DigitImage SparseImage::dense() const {
  DigitImage image{};
  for (int i = 0; i < count; ++i) image[positions[i]] = shades[i];
  return image;
}

ImageSet::ImageSet(std::span<const std::uint8_t> images, std::span<const std::uint8_t> labels)
    : starts_{0}, labels_(labels.begin(), labels.end()) {
  if (images.size() != labels.size() * pixels) throw Error("bad-shape");
  // One spare entry, since a blank pixel is written and then overwritten.
  const std::size_t room = images.size() - std::ranges::count(images, std::uint8_t{0}) + 1;
  positions_.resize(room);
  shades_.resize(room);
  std::uint16_t* const positions = positions_.data();
  std::uint8_t* const shades = shades_.data();
  int next = 0;
  for (int index = 0; index < count(); ++index) {
    for (int position = 0; const std::uint8_t shade : images.subspan(index * pixels, pixels)) {
      positions[next] = position++;
      shades[next] = shade;
      next += static_cast<int>(shade != 0);
    }
    starts_.push_back(next);
  }
}

int ImageSet::classes() const { return labels_.empty() ? 0 : std::ranges::max(labels_) + 1; }

SparseImage ImageSet::image(int index) const {
  const int start = starts_[index];
  return {&positions_[start], &shades_[start], starts_[index + 1] - start};
}

}  // namespace glassnet

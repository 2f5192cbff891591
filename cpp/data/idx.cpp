#include "data/idx.h"

#include <algorithm>

#include "base/error.h"
#include "base/limits.h"

namespace glassnet {
namespace {

using Bytes = std::span<const std::uint8_t>;

constexpr std::uint8_t unsigned_byte = 0x08;

std::int64_t dimension(Bytes file, int index) {
  std::int64_t value = 0;
  for (const std::uint8_t byte : file.subspan(4 + 4 * index, 4)) value = value << 8 | byte;
  return value;
}

// What follows the header. `dimensions` is 3 for images and 1 for labels, and tells the page which
// of the two files an error is about.
Bytes body(Bytes file, int dimensions) {
  const std::pair which{"dimensions", dimensions};
  const std::int64_t header = 4 + 4 * dimensions;
  if (file.size() >= 4 &&
      (file[0] != 0 || file[1] != 0 || file[2] != unsigned_byte || file[3] != dimensions)) {
    throw Error("idx-not-idx", {which});
  }
  if (std::ssize(file) < header) throw Error("idx-no-header", {which});
  const bool has_images = dimensions == 3;
  if (has_images && (dimension(file, 1) != digit_side || dimension(file, 2) != digit_side)) {
    throw Error("idx-image-size", {{"height", dimension(file, 1)}, {"width", dimension(file, 2)}});
  }
  const std::int64_t claimed = dimension(file, 0);
  const std::int64_t item_size = has_images ? ImageSet::pixels : 1;
  const std::int64_t held = (std::ssize(file) - header) / item_size;
  if (held < claimed) throw Error("idx-truncated", {which, {"claimed", claimed}, {"held", held}});
  if (held > claimed) throw Error("idx-surplus", {which, {"claimed", claimed}, {"held", held}});
  if (claimed > limits::images) {
    throw Error("too-many-images", {{"count", claimed}, {"limit", limits::images}});
  }
  return file.subspan(header, claimed * item_size);
}

}  // namespace

ImageSet read_idx(Bytes images, Bytes labels) {
  const Bytes pixels = body(images, 3);
  const Bytes classes = body(labels, 1);
  const std::int64_t count = std::ssize(pixels) / ImageSet::pixels;
  if (count != std::ssize(classes)) {
    throw Error("idx-counts-differ", {{"images", count}, {"labels", std::ssize(classes)}});
  }
  if (count == 0) throw Error("idx-empty");
  if (const int classes_seen = std::ranges::max(classes) + 1; classes_seen > limits::classes) {
    throw Error("idx-too-many-classes", {{"count", classes_seen}, {"limit", limits::classes}});
  }
  return {pixels, classes};
}

}  // namespace glassnet

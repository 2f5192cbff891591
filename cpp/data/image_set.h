// Labelled 28×28 images, kept as lists of their inked pixels: smaller than the images themselves,
// and the form that the first layer's kernel wants.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "data/digits/digit_image.h"

namespace glassnet {

// A pixel, `gap` places on from the one listed before it, or from the first of the image. A blank
// one is listed only where the next gap would not fit.
struct ListedPixel {
  std::uint8_t gap;
  std::uint8_t shade;
};

// Points into an ImageSet.
struct SparseImage {
  std::span<const ListedPixel> ink;

  DigitImage dense() const;
};

inline constexpr int longest_list = digit_side * digit_side;

// Writes an image's list into `room`, and returns its end.
ListedPixel* list_ink(std::span<const std::uint8_t> image, ListedPixel* room);

// An ImageSet as plain lists, which can go from one thread's module to another's.
struct PackedImages {
  std::vector<std::uint8_t> ink;  // each ListedPixel in turn
  std::vector<int> starts;        // of each image's list, and the end of the last
  std::vector<std::uint8_t> labels;
};

// `images` has 28 × 28 bytes for each label.
PackedImages pack_images(std::span<const std::uint8_t> images,
                         std::span<const std::uint8_t> labels);

class ImageSet {
 public:
  static constexpr int pixels = digit_side * digit_side;

  explicit ImageSet(PackedImages packed) : packed_(std::move(packed)) {}
  ImageSet(std::span<const std::uint8_t> images, std::span<const std::uint8_t> labels)
      : packed_(pack_images(images, labels)) {}

  int count() const { return packed_.labels.size(); }
  int classes() const;
  int label(int index) const { return packed_.labels[index]; }
  SparseImage image(int index) const;
  std::int64_t bytes() const { return packed_.ink.size(); }
  const PackedImages& packed() const { return packed_; }

 private:
  PackedImages packed_;
};

}  // namespace glassnet

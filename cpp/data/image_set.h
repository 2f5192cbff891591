// Labelled 28×28 images, kept as lists of their inked pixels: smaller than the images themselves,
// and the form that the first layer's kernel wants.
#pragma once

#include <cstdint>
#include <span>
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

class ImageSet {
 public:
  static constexpr int pixels = digit_side * digit_side;

  // `images` has `pixels` bytes for each label.
  ImageSet(std::span<const std::uint8_t> images, std::span<const std::uint8_t> labels);

  int count() const { return labels_.size(); }
  int classes() const;
  int label(int index) const { return labels_[index]; }
  SparseImage image(int index) const;
  std::int64_t bytes() const { return std::span(ink_).size_bytes(); }

 private:
  std::vector<ListedPixel> ink_;
  std::vector<int> starts_;
  std::vector<std::uint8_t> labels_;
};

}  // namespace glassnet

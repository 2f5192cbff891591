// Labelled 28×28 images, kept as lists of their inked pixels: smaller than the images themselves,
// and the form that the first layer's kernel wants.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "data/digits/digit_image.h"

namespace glassnet {

// Points into an ImageSet.
struct SparseImage {
  const std::uint16_t* positions;
  const std::uint8_t* shades;
  int count;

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
  std::int64_t bytes() const { return std::ssize(positions_) * 3; }

 private:
  std::vector<std::uint16_t> positions_;
  std::vector<std::uint8_t> shades_;
  std::vector<int> starts_;
  std::vector<std::uint8_t> labels_;
};

}  // namespace glassnet

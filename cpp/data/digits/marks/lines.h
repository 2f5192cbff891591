// The first step in splitting: from pieces of ink to lines, and to stacks along each line.
#pragma once

#include <span>
#include <vector>

#include "data/digits/digit_image.h"

namespace glassnet {

// Pieces that lie over one another, as those of a ÷ or a crossed 7 do, and so belong to one mark.
struct Stack {
  Bounds box;
  std::vector<int> pieces;

  void absorb(const Stack& other) {
    box.include(other.box);
    pieces.insert(pieces.end(), other.pieces.begin(), other.pieces.end());
  }
};

struct TextLine {
  std::vector<Stack> stacks;  // from the left
  double height = 0;          // of a digit on it; above 0
};

// From the top. A line may slope. Underlining is left out.
std::vector<TextLine> find_lines(std::span<const Bounds> pieces);

// Throws "too-many-marks" if `count` is past the limit.
void check_marks(std::size_t count);

}  // namespace glassnet

// Finds the digit in a photograph, a scan or a painted picture.
#pragma once

#include <cstdint>
#include <span>

#include "data/digits/marks.h"

namespace glassnet {

// `rgba` holds four bytes a pixel, row by row from the top, not premultiplied by alpha. The ink may
// be darker or lighter than the paper, and a picture without ink gives an image of zeros.
// Throws "picture-too-large" past limits::picture_pixels, and "pixel-count" if `rgba`
// does not hold width × height pixels.
std::vector<Mark> split_picture(std::span<const std::uint8_t> rgba, int width, int height,
                                const Judge& judge);

}  // namespace glassnet

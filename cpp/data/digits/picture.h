// Finds the writing in a photograph, a scan or a painted picture.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "data/digits/marks.h"

namespace glassnet {

// `rgba` holds four bytes a pixel, row by row from the top, not premultiplied by alpha. The ink may
// be darker or lighter than the paper. Boxes are in pixels, and a picture without ink has no marks.
// Without a judge, all the writing is one mark, with no box.
// Throws "picture-too-large" past limits::picture_pixels, "pixel-count" if `rgba` does not hold
// width × height pixels, and "too-many-marks".
std::vector<Mark> split_picture(std::span<const std::uint8_t> rgba, int width, int height,
                                const Judge& judge);

}  // namespace glassnet

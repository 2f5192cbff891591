// The steps are in picture/: brightness, then ink, then the blots that form the digit, then redraw.
#include "data/digits/picture.h"

#include <algorithm>
#include <optional>

#include "base/error.h"
#include "base/limits.h"
#include "data/digits/picture/blots.h"
#include "data/digits/picture/brightness.h"
#include "data/digits/picture/ink.h"
#include "data/digits/picture/plane.h"
#include "data/digits/picture/redraw.h"

namespace glassnet {
namespace {

constexpr int most_closer_looks = 2;
constexpr double just_inside = -1;    // a margin that leaves out the blurred edge of a sheet
constexpr int sharp_digit_side = 60;  // pixels of the plane; a smaller digit deserves a closer look

// A sheet of paper seen from afar, on which the digit may be.
bool is_sheet(const Blot& blot) {
  const Bounds& bounds = blot.bounds;
  return blot.pixels.size() > 0.8 * bounds.area() &&
         std::min(bounds.width(), bounds.height()) > std::max(0.5 * bounds.longer_side(), 12.0);
}

// All that differs from the top left corner: a whole photograph, if it was set on a plain canvas.
Blot content(const Plane& brightness) {
  return merged(find_blots((brightness - brightness(0)).abs(), 0.01F));
}

// The part of a crop within `margin` of some bounds, both in pixels of the crop's plane.
Crop narrowed(Crop crop, const Bounds& bounds, double margin) {
  const auto to_crop = [&](double position, int side) {
    return std::clamp(static_cast<int>(position * crop.shrinkage()), 0, side);
  };
  const int left = to_crop(bounds.left - margin, crop.width);
  const int top = to_crop(bounds.top - margin, crop.height);
  const int right = to_crop(bounds.right + margin, crop.width);
  const int bottom = to_crop(bounds.bottom + margin, crop.height);
  return {crop.rgba,      crop.picture_width, crop.left + left,
          crop.top + top, right - left,       bottom - top};
}

std::optional<Mark> read_crop(const Crop& crop, int closer_looks) {
  const auto look_closer = [&](const Bounds& bounds, double margin) -> std::optional<Mark> {
    if (closer_looks == 0) return std::nullopt;
    return read_crop(narrowed(crop, bounds, margin), closer_looks - 1);
  };
  const Plane greys = brightness(crop);
  const Blot inset = content(greys);
  if (is_sheet(inset) && inset.bounds.area() < 0.9 * greys.size()) {
    if (const auto image = look_closer(inset.bounds, just_inside)) return image;
  }
  const auto [ink, boldest] = find_writing(greys);
  if (boldest.pixels.empty()) return std::nullopt;
  const Blot digit = whole_digit(ink, boldest);
  const double side = digit.bounds.longer_side();
  const bool is_blurred = side < sharp_digit_side && crop.shrinkage() > 1;
  if (is_sheet(digit) || is_blurred) {
    if (const auto image = look_closer(digit.bounds, is_sheet(digit) ? just_inside : side))
      return image;
  }
  const Crop found = narrowed(crop, digit.bounds, 0);
  const DigitImage image = redraw(ink, digit);
  return Mark{Bounds(found.left, found.top, found.left + found.width, found.top + found.height),
              0,
              {image.begin(), image.end()}};
}

}  // namespace

std::vector<Mark> split_picture(std::span<const std::uint8_t> rgba, int width, int height,
                                const Judge&) {
  const std::int64_t pixels = std::int64_t{width} * height;
  if (pixels > limits::picture_pixels) {
    throw Error("picture-too-large", {{"pixels", pixels}, {"limit", limits::picture_pixels}});
  }
  check_count("pixel-count", rgba.size(), width < 0 ? -1 : 4 * pixels);
  if (pixels == 0) return {};
  const auto mark = read_crop({rgba, width, 0, 0, width, height}, most_closer_looks);
  return mark ? std::vector{*mark} : std::vector<Mark>{};
}

}  // namespace glassnet

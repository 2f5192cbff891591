#include "data/digits/picture.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "base/error.h"
#include "base/limits.h"
#include "data/digits/picture/blots.h"
#include "data/digits/picture/brightness.h"
#include "data/digits/picture/plane.h"
#include "data/digits/picture/redraw.h"
#include "data/digits/picture/ruling.h"

namespace glassnet {
namespace {

constexpr int most_closer_looks = 2;
constexpr int sharp_digit_side = 60;  // pixels of the plane; a smaller digit deserves a closer look

// How much darker each pixel is than the paper around it, for strokes up to 2 × `radius` wide.
// Shade dims paper and ink by the same factor, so the measure is a ratio.
Plane dark_ink(const Plane& brightness, int radius) {
  constexpr float murk = 0.3F;  // keeps the grain of very dark parts from counting as ink
  const Plane paper = inverted(opened(inverted(brightness), radius));
  Plane ink = paper;
  for (std::size_t i = 0; i < ink.values.size(); ++i) {
    ink.values[i] = (paper.values[i] - brightness.values[i]) / (paper.values[i] + murk);
  }
  // The paper's level follows its brightest grains, so all of it looks a little inked.
  const float haze = quantile(ink.values, 0.3);
  for (float& value : ink.values) value = std::max(value - haze, 0.0F);
  return without_ruling(ink);
}

struct Reading {
  Plane ink;
  Blot boldest;
};

Reading read_dark_ink(const Plane& brightness, int radius) {
  Plane ink = dark_ink(brightness, radius);
  Blot boldest = boldest_stroke(ink);
  return {std::move(ink), std::move(boldest)};
}

// The paper inside a 0 is also a mark on its background, the ink. Only real ink differs from most
// of what lies around it.
double conviction(const Blot& blot, const Plane& brightness) {
  if (blot.pixels.empty()) return 0;
  const Bounds& bounds = blot.bounds;
  const int margin = bounds.longer_side() / 3;
  std::vector<float> around;
  for (int y = bounds.top - margin; y < bounds.bottom + margin; ++y) {
    for (int x = bounds.left - margin; x < bounds.right + margin; ++x) {
      if (brightness.contains(x, y)) around.push_back(brightness.at(x, y));
    }
  }
  std::vector<float> within;
  within.reserve(blot.pixels.size());
  for (const int pixel : blot.pixels) within.push_back(brightness.values[pixel]);
  return std::sqrt(salience(blot)) * (quantile(around, 0.5) - quantile(within, 0.5) + 0.01);
}

// Tries dark ink and light ink, and keeps the one that looks more like writing.
Reading read_ink(const Plane& brightness) {
  const int wide_radius = std::max(brightness.longer_side() / 8, 6);
  const Plane negative = inverted(brightness);
  Reading dark = read_dark_ink(brightness, wide_radius);
  Reading light = read_dark_ink(negative, wide_radius);
  const bool is_dark = conviction(dark.boldest, brightness) >= conviction(light.boldest, negative);
  Reading& wide = is_dark ? dark : light;
  if (wide.boldest.pixels.empty()) return std::move(wide);
  // With the pen's width known, shadows that are much wider can be left out.
  const int radius = 3 + 2.5 * wide.boldest.pen_width();
  if (radius >= wide_radius) return std::move(wide);
  Reading narrow = read_dark_ink(is_dark ? brightness : negative, radius);
  return std::move(narrow.boldest.pixels.empty() ? wide : narrow);
}

// A sheet of paper seen from afar, on which the digit may be.
bool is_sheet(const Blot& blot) {
  const Bounds& bounds = blot.bounds;
  return blot.pixels.size() > 0.8 * bounds.width() * bounds.height() &&
         std::min(bounds.width(), bounds.height()) > std::max(0.5 * bounds.longer_side(), 12.0);
}

// All that differs from the top left corner: a whole photograph, if it was set on a plain canvas.
Blot content(Plane brightness) {
  const float corner = brightness.values.front();
  for (float& value : brightness.values) value = std::abs(value - corner);
  return merged(find_blots(brightness, 0.01F));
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
  return {crop.rgba, crop.picture_width, crop.left + left, crop.top + top, right - left, bottom - top};
}

std::optional<DigitImage> read_crop(const Crop& crop, int closer_looks) {
  const auto look_closer = [&](const Bounds& bounds, double margin) -> std::optional<DigitImage> {
    if (closer_looks == 0) return std::nullopt;
    return read_crop(narrowed(crop, bounds, margin), closer_looks - 1);
  };
  const Plane greys = brightness(crop);
  if (const Blot inset = content(greys); is_sheet(inset) && inset.bounds.width() * inset.bounds.height() < 0.9 * greys.values.size()) {
    if (const auto image = look_closer(inset.bounds, -1)) return image;
  }
  const auto [ink, boldest] = read_ink(greys);
  if (boldest.pixels.empty()) return std::nullopt;
  const Blot digit = whole_digit(ink, boldest);
  const double side = digit.bounds.longer_side();
  const bool is_blurred = side < sharp_digit_side && crop.shrinkage() > 1;
  if (is_sheet(digit) || is_blurred) {
    if (const auto image = look_closer(digit.bounds, is_sheet(digit) ? -1 : side)) return image;
  }
  return redraw(ink, digit);
}

}  // namespace

DigitImage read_picture(std::span<const std::uint8_t> rgba, int width, int height) {
  const std::int64_t pixels = std::int64_t{width} * height;
  if (pixels > limits::picture_pixels) {
    throw Error("picture-too-large", {{"pixels", pixels}, {"limit", limits::picture_pixels}});
  }
  if (width < 0 || height < 0 || std::cmp_not_equal(rgba.size(), 4 * pixels)) {
    throw Error("picture-size-mismatch", {{"width", width}, {"height", height}, {"bytes", std::ssize(rgba)}});
  }
  if (pixels == 0) return {};
  return read_crop({rgba, width, 0, 0, width, height}, most_closer_looks).value_or(DigitImage{});
}

}  // namespace glassnet

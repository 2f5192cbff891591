// The steps are in picture/: brightness, then ink, then the blots that are writing, then redraw.
#include "data/digits/picture.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/limits.h"
#include "data/digits/picture/blots.h"
#include "data/digits/picture/brightness.h"
#include "data/digits/picture/frames.h"
#include "data/digits/picture/ink.h"
#include "data/digits/picture/plane.h"
#include "data/digits/picture/redraw.h"
#include "data/digits/picture/writing.h"

namespace glassnet {
namespace {

constexpr int most_closer_looks = 2;
constexpr double just_inside = -1;    // a margin that leaves out the blurred edge of a sheet
constexpr int sharp_digit_side = 60;  // pixels of the plane; a smaller digit deserves a closer look

// Averaging down to this side also calms grain and paper texture. A page of small writing gets
// more.
constexpr int working_side = 400;
constexpr double most_plane_pixels = 600'000;
constexpr int legible_digit_side = 36;

int usual_shrinkage(int width, int height) {
  return (std::max(width, height) - 1) / working_side + 1;
}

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
    return std::clamp(static_cast<int>(position * crop.shrinkage), 0, side);
  };
  const int left = to_crop(bounds.left - margin, crop.width);
  const int top = to_crop(bounds.top - margin, crop.height);
  const int width = to_crop(bounds.right + margin, crop.width) - left;
  const int height = to_crop(bounds.bottom + margin, crop.height) - top;
  return {crop.rgba,
          crop.picture_width,
          crop.left + left,
          crop.top + top,
          width,
          height,
          usual_shrinkage(width, height)};
}

// The same, fine enough to show digits of that side.
Crop magnified(const Crop& crop, const Bounds& bounds, double side) {
  Crop closer = narrowed(crop, bounds, 1.5 * side);
  const int finest = std::ceil(std::sqrt(1.0 * closer.width * closer.height / most_plane_pixels));
  const int wanted = side * crop.shrinkage / legible_digit_side;
  closer.shrinkage = std::min(closer.shrinkage, std::max(wanted, finest));
  return closer;
}

std::vector<Mark> marks_of(const Writing& writing, const Crop& crop, const Judge& judge) {
  const Plane& ink = writing.ink;
  const std::vector<Blot> blots = cut_apart(writing.blots, ink, judge);
  Pieces pieces;
  for (const Blot& blot : blots) pieces.boxes.push_back(blot.bounds);
  pieces.draw = [&](std::span<const int> chosen) {
    Blot mark{.level = blots[chosen.front()].level};
    for (const int piece : chosen) mark.absorb(blots[piece]);
    return redraw(ink, mark);
  };
  pieces.trace = [&](int piece, double) {
    std::vector<PenPoint> points;
    for (const int pixel : blots[piece].pixels) {
      const int row = pixel / ink.cols();
      points.push_back(PenPoint(pixel % ink.cols(), row));
    }
    return points;
  };
  std::vector<Mark> marks = split_into_marks(pieces, judge);
  for (Mark& mark : marks) {
    const Crop own = narrowed(crop, mark.box, 0);
    mark.box = Bounds(own.left, own.top, own.left + own.width, own.top + own.height);
  }
  return marks;
}

std::vector<Mark> split_crop(const Crop& crop, int closer_looks, const Judge& judge) {
  std::vector<Mark> marks;
  const auto finds_more = [&](const Crop& closer) {
    if (closer_looks > 0) marks = split_crop(closer, closer_looks - 1, judge);
    return !marks.empty();
  };
  const Plane greys = brightness(crop);
  const Blot inset = content(greys);
  const bool is_inset = is_sheet(inset) && inset.bounds.area() < 0.9 * greys.size();
  if (is_inset && finds_more(narrowed(crop, inset.bounds, just_inside))) return marks;
  const Writing writing = find_writing(without_table(greys));
  if (writing.blots.empty()) return {};
  const Blot& boldest = writing.blots.front();
  if (is_sheet(boldest) && finds_more(narrowed(crop, boldest.bounds, just_inside))) return marks;
  // Digits that the shrinking has run together are as tall as one.
  const double side = std::max(boldest.bounds.height(), boldest.bounds.width() / 4);
  const Crop closer = magnified(crop, merged(writing.blots).bounds, side);
  if (side < sharp_digit_side && closer.shrinkage < crop.shrinkage && finds_more(closer))
    return marks;
  if (judge) return marks_of(writing, crop, judge);
  Blot all = merged(writing.blots);
  all.level = boldest.level;
  const DigitImage image = redraw(writing.ink, std::move(all));
  marks.push_back({Bounds(), 0, {image.begin(), image.end()}});
  return marks;
}

}  // namespace

std::vector<Mark> split_picture(std::span<const std::uint8_t> rgba, int width, int height,
                                const Judge& judge) {
  const std::int64_t pixels = std::int64_t{width} * height;
  if (pixels > limits::picture_pixels) {
    throw Error("picture-too-large", {{"pixels", pixels}, {"limit", limits::picture_pixels}});
  }
  check_count("pixel-count", rgba.size(), width < 0 ? -1 : 4 * pixels);
  if (pixels == 0) return {};
  const Crop whole{rgba, width, 0, 0, width, height, usual_shrinkage(width, height)};
  return split_crop(whole, most_closer_looks, judge);
}

}  // namespace glassnet

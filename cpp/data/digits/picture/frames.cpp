#include "data/digits/picture/frames.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "data/digits/picture/blots.h"

namespace glassnet {
namespace {

constexpr float frame_level = 0.2F;   // fainter lines are ruling
constexpr double least_framed = 0.3;  // a digit's share of its frame's height; an eye has less

// Fills each row of a mask between its first and its last 1.
Plane filled_across(Plane mask) {
  for (int y = 0; y < mask.rows(); ++y) {
    int left = 0;
    int right = mask.cols() - 1;
    while (left < right && mask(y, left) == 0) ++left;
    while (left < right && mask(y, right) == 0) --right;
    std::fill(&mask(y, left), &mask(y, right), 1);
  }
  return mask;
}

// 1 on a blot and in its holes and bays.
Plane filled(const Blot& blot, const Plane& like) {
  Plane mask = Plane::Zero(like.rows(), like.cols());
  for (const int pixel : blot.pixels) mask(pixel) = 1;
  return filled_across(filled_across(mask.transpose()).transpose());
}

// The blot that is met all round a box, or -1. `owners` has each pixel's blot, or -1.
int frame_around(const Bounds& box, const Plane& owners) {
  int frame = -1;
  int room = box.height();
  for (const auto& [across, down] : {std::pair{0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
    int x = across == 0 ? box.middle_x() : across < 0 ? box.left - 1 : box.right;
    int y = down == 0 ? box.middle_y() : down < 0 ? box.top - 1 : box.bottom;
    const auto is_passed = [&] { return frame < 0 ? owners(y, x) < 0 : owners(y, x) != frame; };
    for (; contains(owners, y, x) && is_passed(); x += across, y += down) room += std::abs(down);
    if (!contains(owners, y, x)) return -1;
    frame = owners(y, x);
  }
  return box.height() > least_framed * room ? frame : -1;
}

// The longer of the level and the upright run of ink through a pixel, up to about `enough`.
int run_through(const Plane& ink, int pixel, int enough) {
  const int x = pixel % ink.cols();
  const int y = pixel / ink.cols();
  const auto run = [&](int across, int down) {
    int length = 0;
    while (length < enough && at_or_zero(ink, y + length * down, x + length * across) > frame_level)
      ++length;
    return length;
  };
  return std::max(run(-1, 0) + run(1, 0), run(0, -1) + run(0, 1));
}

std::optional<Plane> light_sheet_alone(const Plane& brightness) {
  const std::vector<float> shades = as_list(brightness);
  const float middle = (quantile(shades, 0.1) + quantile(shades, 0.9)) / 2;
  const int side = longer_side(brightness);
  for (const Blot& sheet : find_blots(brightness, middle)) {
    const bool is_large = sheet.pixels.size() > 0.1 * brightness.size();
    if (!is_large || sheet.on_edge > side / 4 || sheet.sharpness() < 0.05) continue;
    const Plane whole = filled(sheet, brightness);
    if (sheet.pixels.size() < std::max(0.88 * whole.sum(), 0.48 * sheet.bounds.area())) continue;
    const Plane table = dilated(inverted(whole), 2 + side / 150);
    // The inside of a 0 has paper around it, and a bold digit has broad holes or none.
    const Blot writing = merged(find_blots(inverted(table) * (middle - brightness), 0));
    if (quantile(brightness, merged(find_blots(table, 0)).pixels, 0.7) > middle) continue;
    if (writing.pixels.size() < 30 || writing.pen_width() > 0.05 * sheet.bounds.longer_side())
      continue;
    return brightness + table * (quantile(brightness, sheet.pixels, 0.5) - brightness);
  }
  return std::nullopt;
}

}  // namespace

Plane without_table(const Plane& brightness) {
  if (const auto sheet = light_sheet_alone(brightness)) return *sheet;
  const auto board = light_sheet_alone(inverted(brightness));
  return board ? inverted(*board) : brightness;
}

Plane clear_of_frames(const Plane& ink) {
  const std::vector<Blot> blots = find_blots(ink, frame_level);
  Plane owners = Plane::Constant(ink.rows(), ink.cols(), -1);
  for (int index = 0; const Blot& blot : blots) {
    for (const int pixel : blot.pixels) owners(pixel) = index;
    ++index;
  }
  std::vector<int> framed_heights(blots.size());
  for (const Blot& blot : blots) {
    const int height = blot.bounds.height();
    const int frame = height >= 8 ? frame_around(blot.bounds, owners) : -1;
    if (frame >= 0) framed_heights[frame] = std::max(framed_heights[frame], height);
  }
  Plane frames = Plane::Zero(ink.rows(), ink.cols());
  for (int index = 0; const Blot& frame : blots) {
    const int height = framed_heights[index++];
    if (height == 0) continue;
    // Some digits may touch a grid, so only its straight lines go.
    const bool is_grid = least_framed * frame.bounds.longer_side() > height;
    const int line = 1.25 * height;
    for (const int pixel : frame.pixels)
      frames(pixel) = !is_grid || run_through(ink, pixel, line) > line;
  }
  return inverted(dilated(frames, 1));
}

}  // namespace glassnet

// This runs for every example of every epoch, so it works in small integers, in flat loops that the
// compiler turns into vector instructions. Smoothing a random move for every pixel, the usual way
// to make an elastic distortion, would cost more than the training step: a coarse mesh does as
// well.
#include "data/digits/distortion.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace glassnet {
namespace {

// The most that each change can be, at strength 1.
constexpr float most_turn = 0.36F;     // radians
constexpr float most_slant = 0.36F;    // pixels sideways for each pixel of height
constexpr float most_stretch = 0.24F;  // a share of the width or of the height
constexpr float most_shift = 2;        // pixels
constexpr float most_bend = 3.2F;      // pixels, at each knot of the mesh

// Fainter ink becomes paper, because the first layer's work grows with the pixels that are not 0.
constexpr int faintest_ink = 32;

// A sheet is the image with a margin of paper, which is what any place off the image reads.
constexpr int margin = 2;
constexpr int sheet_side = digit_side + 2 * margin;
constexpr int sheet_pixels = sheet_side * sheet_side;
using Sheet = std::array<std::uint8_t, sheet_pixels>;

constexpr int knots = 5;  // along each side of the mesh
constexpr int knot_spacing = digit_side / (knots - 1);
using Mesh = std::array<std::array<float, knots>, knots>;  // one coordinate; [row][column]

constexpr int pixel_count = digit_side * digit_side;
constexpr int subpixels = 256;
using Coordinates = std::array<std::int16_t, pixel_count>;  // on the sheet, in subpixels

// Numbers spread evenly between -1 and 1.
struct Noise {
  const std::uint8_t* draws;

  float next() { return (*draws++ - 127.5F) * (1 / 128.0F); }
};

Sheet add_margin(const DigitImage& image) {
  Sheet sheet{};
  for (int y = 0; y < digit_side; ++y) {
    std::memcpy(&sheet[(y + margin) * sheet_side + margin], &image[y * digit_side], digit_side);
  }
  return sheet;
}

// A `change` of 1 gives each pixel the ink of its brightest neighbour, which widens a stroke by two
// pixels. A negative one lowers pixels at the edge of a stroke, but never wipes out a thin stroke.
Sheet change_thickness(const Sheet& sheet, float change) {
  const std::uint16_t widen = 256 * std::max(change, 0.0F);
  const std::uint16_t narrow = 256 * std::max(-change, 0.0F);
  Sheet changed{};
  for (int i = margin * sheet_side; i < sheet_pixels - margin * sheet_side; ++i) {
    const std::uint8_t ink = sheet[i];
    const std::uint8_t across = std::max(sheet[i - 1], sheet[i + 1]);
    const std::uint8_t down = std::max(sheet[i - sheet_side], sheet[i + sheet_side]);
    const std::uint8_t room = std::max(std::max(across, down), ink) - ink;
    const std::uint8_t gain = static_cast<std::uint16_t>(room * widen) >> 8;
    const std::uint8_t loss = static_cast<std::uint16_t>(room * narrow) >> 8;
    changed[i] = ink + gain - std::min(loss, ink);
  }
  return changed;
}

// The place on the sheet from which each knot takes its ink.
struct Warp {
  Mesh x, y;
};

Warp random_warp(const Distortion& distortion, Noise& noise) {
  const auto affine = [&](float most) { return distortion.affine * most * noise.next(); };
  const float turn = affine(most_turn);
  const float slant = affine(most_slant);
  const float stretch_x = 1 + affine(most_stretch);
  const float stretch_y = 1 + affine(most_stretch);
  const float shift_x = affine(most_shift);
  const float shift_y = affine(most_shift);
  const float cosine = std::cos(turn);
  const float sine = std::sin(turn);
  const float bend = distortion.elastic * most_bend;
  constexpr float middle = digit_side / 2.0F;
  Warp warp;
  for (int row = 0; row < knots; ++row) {
    for (int column = 0; column < knots; ++column) {
      const float y = (row * knot_spacing - middle) * stretch_y;
      const float x = (column * knot_spacing - middle) * stretch_x + slant * y;
      warp.x[row][column] = margin + middle + shift_x + cosine * x - sine * y + bend * noise.next();
      warp.y[row][column] = margin + middle + shift_y + sine * x + cosine * y + bend * noise.next();
    }
  }
  return warp;
}

// Fills in a coordinate for every pixel, along straight lines between the knots.
Coordinates interpolate(const Mesh& mesh) {
  std::array<std::array<std::int16_t, sheet_side>, knots> rows{};
  for (int row = 0; row < knots; ++row) {
    for (int column = 0; column + 1 < knots; ++column) {
      const std::int16_t start = subpixels * mesh[row][column];
      const std::int16_t step = (subpixels * mesh[row][column + 1] - start) / knot_spacing;
      for (int i = 0; i <= knot_spacing; ++i) {
        rows[row][column * knot_spacing + i] = start + i * step;
      }
    }
  }
  Coordinates coordinates;
  for (int row = 0; row + 1 < knots; ++row) {
    std::array<std::int16_t, sheet_side> line = rows[row];
    std::array<std::int16_t, sheet_side> step;
    for (int x = 0; x < sheet_side; ++x) {
      step[x] = static_cast<std::int16_t>(rows[row + 1][x] - line[x]) / knot_spacing;
    }
    for (int y = row * knot_spacing; y < (row + 1) * knot_spacing; ++y) {
      std::copy_n(line.begin(), digit_side, &coordinates[y * digit_side]);
      for (int x = 0; x < sheet_side; ++x) line[x] += step[x];
    }
  }
  return coordinates;
}

std::uint16_t whole_pixel(std::int16_t coordinate) {
  return std::clamp<std::int16_t>(coordinate >> 8, 0, sheet_side - margin);
}

std::uint16_t blend(std::uint16_t first, std::uint16_t second, std::int16_t coordinate) {
  const std::uint16_t share = coordinate & (subpixels - 1);
  return static_cast<std::uint16_t>(first * subpixels + (second - first) * share) / subpixels;
}

// Bilinear sampling. Vector instructions cannot fetch from scattered places, so the fetching has a
// loop to itself, and takes two neighbouring pixels at a time.
DigitImage sample(const Sheet& sheet, const Coordinates& x, const Coordinates& y) {
  std::array<std::uint16_t, pixel_count> corner;
  for (int i = 0; i < pixel_count; ++i) {
    corner[i] = whole_pixel(y[i]) * sheet_side + whole_pixel(x[i]);
  }
  std::array<std::uint16_t, pixel_count> upper;  // the left pixel is the low byte
  std::array<std::uint16_t, pixel_count> lower;
  for (int i = 0; i < pixel_count; ++i) {
    std::memcpy(&upper[i], &sheet[corner[i]], 2);
    std::memcpy(&lower[i], &sheet[corner[i] + sheet_side], 2);
  }
  DigitImage image;
  for (int i = 0; i < pixel_count; ++i) {
    const std::uint16_t ink = blend(blend(upper[i] & 255, upper[i] >> 8, x[i]),
                                    blend(lower[i] & 255, lower[i] >> 8, x[i]), y[i]);
    image[i] = ink < faintest_ink ? 0 : ink;
  }
  return image;
}

}  // namespace

void draw_distortions(Random& random, std::span<std::uint8_t> draws) {
  for (std::size_t i = 0; i < draws.size(); i += 4) {
    const std::uint32_t bits = random.bits();
    for (int byte = 0; byte < 4; ++byte) draws[i + byte] = bits >> 8 * byte;
  }
}

DigitImage distort(const DigitImage& image, const Distortion& distortion, Random& random) {
  if (!distortion.any()) return image;
  std::array<std::uint8_t, distortion_draws> draws;
  draw_distortions(random, draws);
  return distort(image, distortion, draws);
}

DigitImage distort(const DigitImage& image, const Distortion& distortion,
                   std::span<const std::uint8_t> draws) {
  Noise noise{draws.data()};
  const Sheet sheet = change_thickness(add_margin(image), distortion.thickness * noise.next());
  const Warp warp = random_warp(distortion, noise);
  DigitImage distorted = sample(sheet, interpolate(warp.x), interpolate(warp.y));
  if (distortion.mirror && noise.next() > 0) {
    for (auto* row = distorted.data(); row < distorted.data() + pixel_count; row += digit_side) {
      std::reverse(row, row + digit_side);
    }
  }
  return distorted;
}

}  // namespace glassnet

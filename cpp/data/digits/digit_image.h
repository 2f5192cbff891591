// MNIST's form of a digit, which every drawing and picture must take before a network sees it: the
// ink fits a 20×20 square, keeps its proportions, and has its centre of mass at pixel (14, 14).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace glassnet {

inline constexpr int digit_side = 28;
inline constexpr int fitted_side = 20;
inline constexpr float usual_pen_width = 2.4F;  // in pixels; typical of MNIST

// Row by row from the top. Ink is bright, and 0 is paper.
using DigitImage = std::array<std::uint8_t, digit_side * digit_side>;

// The smallest upright rectangle around some ink. Doubles hold the difference of any two floats.
struct Bounds {
  double left = std::numeric_limits<double>::infinity();
  double top = left;
  double right = -left;
  double bottom = -left;

  void include(const Bounds& other) {
    left = std::min(left, other.left);
    top = std::min(top, other.top);
    right = std::max(right, other.right);
    bottom = std::max(bottom, other.bottom);
  }
  double width() const { return right - left; }
  double height() const { return bottom - top; }
  double area() const { return width() * height(); }
  double longer_side() const { return std::max(width(), height()); }
  double middle_x() const { return (left + right) / 2; }
  double middle_y() const { return (top + bottom) / 2; }
};

// The room between two rectangles, from side to side and from top to bottom; below 0 if they
// overlap.
inline double gap_across(const Bounds& a, const Bounds& b) {
  return std::max(a.left, b.left) - std::min(a.right, b.right);
}
inline double gap_down(const Bounds& a, const Bounds& b) {
  return std::max(a.top, b.top) - std::min(a.bottom, b.bottom);
}

// Where a source lies on the image, on which pixel (i, j) covers [i, i + 1) × [j, j + 1).
struct Placement {
  double scale;               // pixels for each unit of the source
  double middle_x, middle_y;  // the point of the source that lands in the middle of the image

  double image_x(double x) const { return (x - middle_x) * scale + digit_side / 2.0; }
  double image_y(double y) const { return (y - middle_y) * scale + digit_side / 2.0; }
  double source_x(double x) const { return (x - digit_side / 2.0) / scale + middle_x; }
  double source_y(double y) const { return (y - digit_side / 2.0) / scale + middle_y; }
};

// Fits ink into the middle 20×20 pixels, leaving room for it to grow `growth` pixels wider.
Placement fit(const Bounds& ink, double growth);

// Moves the centre of mass to pixel (14, 14), or as near as keeps all the ink. Like MNIST's, the
// move is by whole pixels, so it blurs nothing.
DigitImage centre_by_mass(const DigitImage& image);

}  // namespace glassnet

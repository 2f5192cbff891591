#include "data/digits/picture/redraw.h"

#include <algorithm>
#include <cmath>

namespace glassnet {
namespace {

// A stencil is 1 on the digit and 0 elsewhere, with this many cells along each pixel of the image.
constexpr int cells = 5;
constexpr int stencil_side = cells * digit_side;
constexpr double widest_pen = 3.4;  // pixels; MNIST has few wider

// The digit's ink, with the soft edge that says where between two pixels its outline lies. The
// plane is only the digit's own corner of the picture, to which the blot is moved.
Plane isolate(const Plane& ink, Blot& digit) {
  const int left = digit.bounds.left - 1;
  const int top = digit.bounds.top - 1;
  Plane own = Plane::Zero(digit.bounds.height() + 2, digit.bounds.width() + 2);
  for (int& pixel : digit.pixels) {
    pixel = (pixel / ink.cols() - top) * own.cols() + pixel % ink.cols() - left;
    own(pixel) = 1;
  }
  digit.bounds = Bounds(1, 1, own.cols() - 1, own.rows() - 1);
  Plane near = dilated(own, 1);
  for (int y = 0; y < near.rows(); ++y) {
    for (int x = 0; x < near.cols(); ++x) near(y, x) *= at_or_zero(ink, top + y, left + x);
  }
  return near;
}

float interpolate(const Plane& plane, double x, double y) {
  const int left = std::floor(x - 0.5);
  const int top = std::floor(y - 0.5);
  const auto along_row = [&](int row) {
    return std::lerp(at_or_zero(plane, row, left), at_or_zero(plane, row, left + 1),
                     x - 0.5 - left);
  };
  return std::lerp(along_row(top), along_row(top + 1), y - 0.5 - top);
}

Plane cut_stencil(const Plane& ink, const Blot& digit, const Placement& placement) {
  Plane stencil(stencil_side, stencil_side);
  for (int y = 0; y < stencil_side; ++y) {
    for (int x = 0; x < stencil_side; ++x) {
      const double source_x = placement.source_x((x + 0.5) / cells);
      const double source_y = placement.source_y((y + 0.5) / cells);
      // The soft edge of a tiny blot would reach far beyond the fitted square.
      const Bounds& box = digit.bounds;
      const bool is_within = source_x > box.left && source_x < box.right && source_y > box.top &&
                             source_y < box.bottom;
      stencil(y, x) = is_within && interpolate(ink, source_x, source_y) > digit.level;
    }
  }
  // A hairline can slip between the samples above, so each of its pixels also marks a cell.
  for (const int pixel : digit.pixels) {
    const int row = pixel / ink.cols();
    const int column = pixel % ink.cols();
    stencil(int(cells * placement.image_y(row + 0.5)),
            int(cells * placement.image_x(column + 0.5))) = 1;
  }
  return stencil;
}

// In pixels of the image.
double measure_pen(const Plane& stencil) {
  // An outline along the sides of cells is a staircase, on average this much longer than the curve.
  constexpr double staircase = 1.27;
  return staircase * merged(find_blots(stencil, 0.5F)).pen_width() / cells;
}

// Stamps a disc on every cell. The radius is in cells.
Plane widened(const Plane& stencil, double radius) {
  Plane wider = stencil;
  const int reach = std::lround(radius);
  for (int y = 0; y < stencil_side; ++y) {
    for (int x = 0; x < stencil_side; ++x) {
      if (stencil(y, x) == 0) continue;
      for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
          const bool in_disc = across * across + down * down <= (radius + 0.4) * (radius + 0.4);
          if (in_disc && contains(wider, y + down, x + across)) wider(y + down, x + across) = 1;
        }
      }
    }
  }
  return wider;
}

DigitImage average_cells(const Plane& stencil) {
  DigitImage image;
  for (int i = 0; i < std::ssize(image); ++i) {
    const auto square = stencil.block(i / digit_side * cells, i % digit_side * cells, cells, cells);
    image[i] = 255 * square.sum() / (cells * cells);
  }
  return image;
}

}  // namespace

DigitImage redraw(const Plane& ink, Blot digit) {
  const Plane own_ink = isolate(ink, digit);
  const double pen = measure_pen(cut_stencil(own_ink, digit, fit(digit.bounds, 0)));
  // A solid patch has no pen to measure, and narrowing it further would leave nothing.
  const double growth = std::max(std::clamp<double>(pen, usual_pen_width, widest_pen) - pen, -1.0);
  const Plane stencil = cut_stencil(own_ink, digit, fit(digit.bounds, growth));
  const double radius = std::abs(growth) / 2 * cells;
  return centre_by_mass(average_cells(growth > 0 ? widened(stencil, radius)
                                                 : inverted(widened(inverted(stencil), radius))));
}

}  // namespace glassnet

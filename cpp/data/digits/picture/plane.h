// A picture with one number a pixel, and the filters that reading a picture needs.
#pragma once

#include <vector>

namespace glassnet {

struct Plane {
  int width, height;
  std::vector<float> values;  // row by row from the top

  Plane(int width, int height) : width(width), height(height), values(width * height) {}

  float& at(int x, int y) { return values[y * width + x]; }
  float at(int x, int y) const { return values[y * width + x]; }
  bool contains(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
  float at_or_zero(int x, int y) const { return contains(x, y) ? at(x, y) : 0; }
  int longer_side() const { return width > height ? width : height; }
};

Plane transposed(const Plane& plane);

// One minus each value.
Plane inverted(Plane plane);

// The greatest value within a square that reaches `radius` pixels each way.
Plane dilated(const Plane& plane, int radius);

// Levels each peak and ridge that such a square does not fit into, and leaves slopes and steps.
Plane opened(const Plane& plane, int radius);

// The values of these pixels, which are indices into `values`.
std::vector<float> values_at(const Plane& plane, const std::vector<int>& pixels);

// The value that this share of the values lies below. There must be at least one.
float quantile(std::vector<float> values, double share);

}  // namespace glassnet

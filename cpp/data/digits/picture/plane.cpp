#include "data/digits/picture/plane.h"

#include <algorithm>

namespace glassnet {
namespace {

// Each pass joins three windows into one, so a wide window takes few passes.
Plane dilated_vertically(Plane plane, int radius) {
  Plane wider = plane;
  for (int reach = 0; reach < radius;) {
    const int step = std::min(2 * reach + 1, radius - reach);
    for (int y = 0; y < plane.height; ++y) {
      const float* above = &plane.at(0, std::max(y - step, 0));
      const float* level = &plane.at(0, y);
      const float* below = &plane.at(0, std::min(y + step, plane.height - 1));
      float* row = &wider.at(0, y);
      for (int x = 0; x < plane.width; ++x) {
        row[x] = std::max(level[x], std::max(above[x], below[x]));
      }
    }
    std::swap(plane, wider);
    reach += step;
  }
  return plane;
}

}  // namespace

Plane transposed(const Plane& plane) {
  Plane result(plane.height, plane.width);
  for (int y = 0; y < plane.height; ++y) {
    for (int x = 0; x < plane.width; ++x) result.at(y, x) = plane.at(x, y);
  }
  return result;
}

Plane inverted(Plane plane) {
  for (float& value : plane.values) value = 1 - value;
  return plane;
}

Plane dilated(const Plane& plane, int radius) {
  return dilated_vertically(transposed(dilated_vertically(transposed(plane), radius)), radius);
}

Plane opened(const Plane& plane, int radius) {
  return dilated(inverted(dilated(inverted(plane), radius)), radius);
}

std::vector<float> values_at(const Plane& plane, const std::vector<int>& pixels) {
  std::vector<float> values;
  values.reserve(pixels.size());
  for (const int pixel : pixels) values.push_back(plane.values[pixel]);
  return values;
}

float quantile(std::vector<float> values, double share) {
  const auto place = values.begin() + static_cast<int>(share * (values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

}  // namespace glassnet

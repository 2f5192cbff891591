#include "data/digits/picture/brightness.h"

#include <algorithm>
#include <cmath>

namespace glassnet {
namespace {

struct Glaze {
  Plane light;  // brightness times opacity
  Plane opacity;
};

Glaze shrink(const Crop& crop) {
  const int shrinkage = crop.shrinkage;
  const Plane blank =
      Plane::Zero((crop.height - 1) / shrinkage + 1, (crop.width - 1) / shrinkage + 1);
  Glaze glaze{blank, blank};
  for (int y = 0; y < blank.rows(); ++y) {
    const int rows = std::min(shrinkage, crop.height - y * shrinkage);
    for (int x = 0; x < blank.cols(); ++x) {
      const int columns = std::min(shrinkage, crop.width - x * shrinkage);
      std::int64_t light = 0;
      std::int64_t opacity = 0;
      for (int row = 0; row < rows; ++row) {
        const int first =
            (crop.top + y * shrinkage + row) * crop.picture_width + crop.left + x * shrinkage;
        for (int i = first; i < first + columns; ++i) {
          const auto pixel = crop.rgba.subspan(4 * i, 4);
          light += (pixel[0] + 2 * pixel[1] + pixel[2]) * pixel[3];  // green looks brightest
          opacity += pixel[3];
        }
      }
      const double fully_opaque = 255.0 * rows * columns;
      glaze.light(y, x) = light / (4 * 255 * fully_opaque);
      glaze.opacity(y, x) = opacity / fully_opaque;
    }
  }
  return glaze;
}

// Ink that was cut out of its paper keeps a fringe of the paper's colour, which tells what that
// was. Without such a fringe, the backdrop is the opposite of the ink.
float choose_backdrop(const Glaze& glaze) {
  const Plane fringe = (dilated(inverted(glaze.opacity), 1) >= 1).cast<float>();
  const auto brightness_within = [&](const Plane& mask) {
    return (mask * glaze.light).sum() /
           (mask * glaze.opacity).sum();  // NaN if none of it is opaque
  };
  const float whole = brightness_within(Plane::Ones(fringe.rows(), fringe.cols()));
  const float lighter_fringe = brightness_within(fringe) - whole;
  if (std::abs(lighter_fringe) > 0.05F) return lighter_fringe > 0 ? 1 : 0;
  return whole >= 0.5F ? 0 : 1;
}

}  // namespace

Plane brightness(const Crop& crop) {
  const Glaze glaze = shrink(crop);
  return glaze.light + choose_backdrop(glaze) * (1 - glaze.opacity);
}

}  // namespace glassnet

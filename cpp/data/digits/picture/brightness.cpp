#include "data/digits/picture/brightness.h"

#include <algorithm>
#include <cmath>

namespace glassnet {
namespace {

constexpr int working_side = 400;  // averaging down to this also calms grain and paper texture

struct Layer {
  Plane light;  // brightness times opacity
  Plane opacity;
};

Layer shrink(const Crop& crop) {
  const int shrinkage = crop.shrinkage();
  const Plane blank((crop.width - 1) / shrinkage + 1, (crop.height - 1) / shrinkage + 1);
  Layer layer{blank, blank};
  for (int y = 0; y < blank.height; ++y) {
    const int rows = std::min(shrinkage, crop.height - y * shrinkage);
    for (int x = 0; x < blank.width; ++x) {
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
      layer.light.at(x, y) = light / (4 * 255 * fully_opaque);
      layer.opacity.at(x, y) = opacity / fully_opaque;
    }
  }
  return layer;
}

// Ink that was cut out of its paper keeps a fringe of the paper's colour, which tells what that
// was. Without such a fringe, the backdrop is the opposite of the ink.
float choose_backdrop(const Layer& layer) {
  struct Mean {
    double light = 0, opacity = 0;
    double brightness() const { return opacity > 0 ? light / opacity : 0; }
  };
  Mean whole;
  Mean fringe;
  const Plane clearness_nearby = dilated(inverted(layer.opacity), 1);
  for (std::size_t i = 0; i < layer.light.values.size(); ++i) {
    whole.light += layer.light.values[i];
    whole.opacity += layer.opacity.values[i];
    if (clearness_nearby.values[i] < 1) continue;
    fringe.light += layer.light.values[i];
    fringe.opacity += layer.opacity.values[i];
  }
  const double lighter_fringe = fringe.brightness() - whole.brightness();
  if (fringe.opacity > 0 && std::abs(lighter_fringe) > 0.05) return lighter_fringe > 0 ? 1 : 0;
  return whole.brightness() < 0.5 ? 1 : 0;
}

}  // namespace

int Crop::shrinkage() const { return (std::max(width, height) - 1) / working_side + 1; }

Plane brightness(const Crop& crop) {
  Layer layer = shrink(crop);
  const float backdrop = choose_backdrop(layer);
  for (std::size_t i = 0; i < layer.light.values.size(); ++i) {
    layer.light.values[i] += backdrop * (1 - layer.opacity.values[i]);
  }
  return layer.light;
}

}  // namespace glassnet

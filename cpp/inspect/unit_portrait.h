// What one unit of a network for images looks for, and what it tells the layer after it.
#pragma once

#include <cstdint>
#include <vector>

#include "data/image_set.h"
#include "nn/network.h"

namespace glassnet {

struct Connection {
  int unit;  // at the other end
  float weight;
  std::vector<float> picture;  // of that unit
};

struct UnitPortrait {
  // From −1 to 1. In the first layer, the unit's weights. Deeper, the image that excites it most.
  std::vector<float> picture;
  // The strongest weights out of it, or for an output unit into it, from the most positive down.
  std::vector<Connection> connections;
};

// These throw "no-such-unit".
UnitPortrait portray_unit(const Network<float>& network, int depth, int unit, int connections);

struct Excitement {
  std::vector<std::uint8_t> image;
  int label;
  float sum;  // z, which unlike a ReLU's output tells apart the images that leave the unit off
};

// The `count` images that excite the unit most, and then the `count` that do so least; all from the
// highest sum down. Fewer images are shared between the two.
std::vector<Excitement> extreme_examples(const Network<float>& network, int depth, int unit,
                                         const ImageSet& images, int count);

}  // namespace glassnet

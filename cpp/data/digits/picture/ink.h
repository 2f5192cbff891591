// Tells ink from paper, whichever is the darker and however the light falls.
#pragma once

#include "data/digits/picture/blots.h"
#include "data/digits/picture/plane.h"

namespace glassnet {

struct Writing {
  Plane ink;                // 0 on clean paper
  std::vector<Blot> blots;  // from the boldest; none if nothing is written
};

Writing find_writing(const Plane& brightness);

}  // namespace glassnet

// Takes away the printed lines of ruled and squared paper.
#pragma once

#include "data/digits/picture/plane.h"

namespace glassnet {

// `ink` is 0 on clean paper. Where a stroke crosses a line, what it adds to the line is kept.
Plane without_ruling(const Plane& ink);

}  // namespace glassnet

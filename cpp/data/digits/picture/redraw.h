// The last step in reading a picture: the digit in MNIST's form, as if MNIST's pen had written it.
#pragma once

#include "data/digits/digit_image.h"
#include "data/digits/picture/blots.h"
#include "data/digits/picture/plane.h"

namespace glassnet {

// Shrinking alone would leave a ballpoint's line too faint to see, so thin strokes are widened.
DigitImage redraw(const Plane& ink, Blot digit);

}  // namespace glassnet

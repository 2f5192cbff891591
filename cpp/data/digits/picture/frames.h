// Takes away what surrounds writing: a box, the grid of a form, or the table around a sheet.
#pragma once

#include "data/digits/picture/plane.h"

namespace glassnet {

// If a sheet or a blackboard lies wholly in the picture, at any angle, all else becomes paper too.
Plane without_table(const Plane& brightness);

// 0 on and beside ink that encloses other ink, and 1 elsewhere.
Plane clear_of_frames(const Plane& ink);

}  // namespace glassnet

// Chooses the blots that are writing, and leaves the specks and surroundings.
#pragma once

#include <vector>

#include "data/digits/marks.h"
#include "data/digits/picture/blots.h"
#include "data/digits/picture/plane.h"

namespace glassnet {

// The boldest stroke out to its soft edges, and all the ink that seems to be from the same pen.
std::vector<Blot> written_blots(const Plane& ink, const Blot& boldest);

// Cuts apart digits that touch, where the judge sees several in one blot.
std::vector<Blot> cut_apart(std::vector<Blot> blots, const Plane& ink, const Judge& judge);

}  // namespace glassnet

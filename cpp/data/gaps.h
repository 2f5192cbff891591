// Gaps in a table's inputs, which arrive as NaN. They are filled from the training rows alone, so
// that nothing about the test rows reaches the network.
#pragma once

#include <span>
#include <vector>

#include "data/rows.h"

namespace glassnet {

// Each column's median over `train`, without its gaps; 0 if it has nothing else. Filling a column
// leaves its median as it was.
std::vector<float> medians(const Rows& rows, std::span<const int> train);

// Puts those medians into the gaps of all the rows.
void fill_gaps(Rows& rows, std::span<const int> train);

}  // namespace glassnet

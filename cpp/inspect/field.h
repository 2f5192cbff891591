// What the network computes over a grid of inputs: the decision field, a fitted curve, and the
// tile of each unit.
#pragma once

#include <vector>

#include "train/run.h"

namespace glassnet {

// Even steps from edge to edge of the frame, row by row from the bottom. Columns of the data that
// are on neither axis stay at their medians. A curve has a height of 1, and then no y.
struct Grid {
  int width = 1;
  int height = 1;
  int x_column = 0;
  int y_column = 1;

  int cells() const { return width * height; }
};

// [cells × outputs], with regression in the user's units.
std::vector<float> decision_field(const Run& run, const Grid& grid);

// [units × cells] for the inputs and then for each layer, in the network's own units. A layer
// wider than `widest` gives only that many units.
std::vector<std::vector<float>> unit_fields(const Run& run, const Grid& grid, int widest);

// A fitted curve as a sum: [units × cells] of what each unit of the last hidden layer adds to an
// output, in the user's units.
std::vector<float> curve_pieces(const Run& run, const Grid& grid, int output = 0);

// [rows × outputs] for raw rows that need not be in the data.
std::vector<float> predict_rows(const Run& run, std::span<const float> values);

}  // namespace glassnet

// The data and a grid over the inputs, as a hidden layer sees them, flattened onto a plane.
#pragma once

#include <vector>

#include "train/run.h"

namespace glassnet {

struct SpaceView {
  int layer = 0;  // a hidden layer, or −1 for the inputs
  // The units on the two axes. With −1, `across` is the direction in which the targets differ
  // most, and `up` the best of those at right angles to it.
  int across = -1;
  int up = -1;
  int x_column = 0;  // the columns that the grid spans
  int y_column = 1;
};

struct HiddenSpace {
  static constexpr int lines_each_way = 11;
  static constexpr int points_on_line = 41;

  std::vector<float> targets;  // of the training rows shown
  std::vector<float> points;   // x, y for each
  std::vector<float> lines;    // x, y along each line of the grid in turn, if there is one
  // a, b, c such that the network decides at a·x + b·y + c = 0, if this view shows that exactly.
  std::vector<float> boundary;
};

HiddenSpace hidden_space(const Run& run, const SpaceView& view);

}  // namespace glassnet

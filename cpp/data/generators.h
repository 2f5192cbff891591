// The built-in data sets. Links name them, so what each draws for a given seed never changes.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/random.h"
#include "data/rows.h"

namespace glassnet {

struct Recipe {
  std::string name;
  int count = 0;
  double noise = 0;
  int classes = 2;
  int dimensions = 2;  // of "noise", the only one that can have any number
};

Rows generate(const Recipe& recipe, Random& random);

// The mean target at x, if the recipe is a curve.
std::optional<double> true_curve(const Recipe& recipe, double x);

}  // namespace glassnet

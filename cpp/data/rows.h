// Examples as numbers in the user's own units, before any scaling.
#pragma once

#include <span>
#include <vector>

namespace glassnet {

struct Rows {
  int columns = 0;
  std::vector<float> values;   // row after row
  std::vector<float> targets;  // a class or a value for each row; 0 where there is no target

  int count() const { return targets.size(); }
  std::span<const float> row(int index) const {
    return std::span(values).subspan(index * columns, columns);
  }
  void add(std::span<const float> inputs, float target) {
    values.insert(values.end(), inputs.begin(), inputs.end());
    targets.push_back(target);
  }
};

}  // namespace glassnet

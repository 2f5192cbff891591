#include "data/gaps.h"

#include <algorithm>
#include <cmath>

namespace glassnet {
namespace {

float median_of(const Rows& rows, std::span<const int> train, int column) {
  std::vector<float> present;
  present.reserve(train.size());
  for (const int row : train) {
    const float value = rows.values[row * rows.columns + column];
    if (!std::isnan(value)) present.push_back(value);
  }
  const int count = present.size();
  if (count == 0) return 0;
  return (nth_smallest(present, (count - 1) / 2) + nth_smallest(present, count / 2)) / 2;
}

}  // namespace

std::vector<float> medians(const Rows& rows, std::span<const int> train) {
  std::vector<float> each(rows.columns);
  for (int column = 0; float& median : each) median = median_of(rows, train, column++);
  return each;
}

void fill_gaps(Rows& rows, std::span<const int> train) {
  if (std::ranges::none_of(rows.values, [](float value) { return std::isnan(value); })) return;
  const std::vector<float> fillers = medians(rows, train);
  for (std::size_t i = 0; float& value : rows.values) {
    if (std::isnan(value)) value = fillers[i % fillers.size()];
    ++i;
  }
}

}  // namespace glassnet

#include "train/metrics.h"

#include <cmath>
#include <numeric>

namespace glassnet {
namespace {

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

}  // namespace

Metrics score_classes(std::span<const float> actual, std::span<const float> predicted,
                      int classes) {
  Metrics metrics;
  metrics.count = actual.size();
  metrics.confusion.resize(classes * classes);
  const auto cell = [&](int row, int column) -> int& {
    return metrics.confusion[row * classes + column];
  };
  for (int i = 0; i < metrics.count; ++i) ++cell(actual[i], predicted[i]);

  int correct = 0;
  int present = 0;
  ClassScore sum;
  for (int label = 0; label < classes; ++label) {
    int support = 0;
    int claimed = 0;
    for (int other = 0; other < classes; ++other) {
      support += cell(label, other);
      claimed += cell(other, label);
    }
    const int hits = cell(label, label);
    const ClassScore score{ratio(hits, claimed), ratio(hits, support),
                           ratio(2 * hits, support + claimed), support};
    metrics.per_class.push_back(score);
    correct += hits;
    present += static_cast<int>(support + claimed > 0);
    sum = {sum.precision + score.precision, sum.recall + score.recall, sum.f1 + score.f1, 0};
  }
  metrics.macro = {ratio(sum.precision, present), ratio(sum.recall, present),
                   ratio(sum.f1, present), metrics.count};
  if (metrics.count > 0) metrics.accuracy = ratio(correct, metrics.count);
  return metrics;
}

Metrics score_values(std::span<const float> actual, std::span<const float> predicted) {
  Metrics metrics;
  metrics.count = actual.size();
  if (metrics.count == 0) return metrics;
  const double mean = std::accumulate(actual.begin(), actual.end(), 0.0) / metrics.count;
  double squared_errors = 0;
  double absolute_errors = 0;
  double variation = 0;
  for (int i = 0; i < metrics.count; ++i) {
    const double error = double{predicted[i]} - actual[i];
    squared_errors += error * error;
    absolute_errors += std::abs(error);
    variation += (actual[i] - mean) * (actual[i] - mean);
  }
  metrics.rmse = std::sqrt(squared_errors / metrics.count);
  metrics.mae = absolute_errors / metrics.count;
  if (variation > 0) metrics.r2 = 1 - squared_errors / variation;
  return metrics;
}

}  // namespace glassnet

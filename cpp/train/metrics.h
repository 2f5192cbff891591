// How well predictions match their targets, as scikit-learn defines it. A figure that does not
// exist, such as accuracy for regression or anything for no examples, is NaN.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "base/matrix.h"

namespace glassnet {

inline constexpr double no_figure = std::numeric_limits<double>::quiet_NaN();

// Where a ratio would be 0/0, as for a class that is never predicted, it is 0.
struct ClassScore {
  double precision = 0;
  double recall = 0;
  double f1 = 0;
  int support = 0;
};

// One figure for each target.
struct TargetScores {
  std::vector<double> rmse, mae, r2;
};

struct Metrics {
  int count = 0;
  double loss = no_figure;

  double accuracy = no_figure;
  std::vector<int> confusion;  // [actual × predicted]
  std::vector<ClassScore> per_class;
  ClassScore macro;  // the mean over classes that occur or are predicted

  double rmse = no_figure;
  double mae = no_figure;
  double r2 = no_figure;
  TargetScores per_target;
};

// These leave `loss` alone.
Metrics score_classes(std::span<const float> actual, std::span<const float> predicted, int classes);
// [examples × targets]. With several targets, each figure is the mean of theirs.
Metrics score_values(const ConstView<float>& actual, const ConstView<float>& predicted);

// An autoencoder's errors, summed as they come: all its outputs would not fit in memory. Each
// figure is over every input of every example at once, so R² is the share of the variance that is
// kept.
class ReconstructionErrors {
 public:
  // Returns the example's own RMSE.
  float add(std::span<const float> inputs, std::span<const float> outputs);
  Metrics metrics() const;
  // The RMSE of always giving the mean example.
  double spread() const;

 private:
  int count_ = 0;
  double squared_ = 0;
  double absolute_ = 0;
  double input_squares_ = 0;
  Eigen::ArrayXd input_sums_;
};

}  // namespace glassnet

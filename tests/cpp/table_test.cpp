#include <gtest/gtest.h>

#include <cmath>

#include "data/gaps.h"
#include "train/metrics.h"

namespace glassnet {
namespace {

TEST(Gaps, GetTheMedianOfTheTrainingRowsOrZeroIfThoseHaveNone) {
  const float gap = std::nanf("");
  Rows rows{.columns = 3,
            .values = {1, 5, gap, 4, gap, gap, gap, 9, gap, gap, 6, gap, 100, gap, 7},
            .targets = {0, 0, 0, 0, 0}};
  const std::vector<int> train{0, 1, 2, 3};
  fill_gaps(rows, train);
  EXPECT_EQ(rows.values, (std::vector<float>{1, 5, 0, 4, 6, 0, 2.5, 9, 0, 2.5, 6, 0, 100, 6, 7}));
  EXPECT_EQ(medians(rows, train), (std::vector<float>{2.5, 6, 0}));
}

TEST(SeveralTargets, HaveScoresOfTheirOwnAndTheMeanOfThose) {
  const std::vector<float> actual{0, 10, 2, 30};
  const std::vector<float> predicted{1, 10, 1, 26};
  const Metrics metrics = score_values(as_rows(actual, 2), as_rows(predicted, 2));
  EXPECT_EQ(metrics.per_target.mae, (std::vector<double>{1, 2}));
  EXPECT_DOUBLE_EQ(metrics.per_target.rmse[1], std::sqrt(8));
  EXPECT_DOUBLE_EQ(metrics.r2, (0 + 0.92) / 2);
}

}  // namespace
}  // namespace glassnet

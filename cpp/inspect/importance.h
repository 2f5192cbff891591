// Two yardsticks for a network on a table: what it takes to beat a constant guess, and how much
// worse it does once an input is shuffled among the rows (Breiman, 2001).
#pragma once

#include <vector>

#include "train/run.h"

namespace glassnet {

// The score on a split of always giving the training rows' commonest class, or their mean.
Metrics baseline(const Run& run, Split split);

// The accuracy, or the R², that is lost: its mean and standard deviation over the shuffles.
struct Importance {
  static constexpr int shuffles = 5;

  double mean = 0;
  double deviation = 0;
};

// Shuffles `columns` columns from the `first` on, all alike, since a text column is several. It
// takes at most `limit` of the split's rows.
Importance importance(const Run& run, Split split, int limit, int first, int columns);

}  // namespace glassnet

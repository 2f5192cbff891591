// Predictions for a list of rows, a chunk at a time, so that the caller can stop in between.
#pragma once

#include <vector>

#include "data/dataset.h"
#include "train/metrics.h"
#include "train/state.h"

namespace glassnet {

// All of `rows` if they are no more than `limit`, else that many at even steps.
std::vector<int> sample_rows(std::span<const int> rows, int limit);

// The rows that stand for a split in the charts: all of a small one, and a sample of a large one.
std::vector<int> charted_rows(const Splits& splits, Split split);

class Evaluation {
 public:
  Evaluation() = default;
  explicit Evaluation(std::vector<int> rows);

  bool is_done() const { return confidence_.size() == rows_.size(); }

  // Returns the number of examples in the chunk. The state must not change between chunks.
  int evaluate_chunk(const State& state, const Dataset& data, Pass<float>& pass);

  Metrics metrics(const State& state, const Dataset& data) const;

  const std::vector<int>& rows() const { return rows_; }
  // For each row done: the class or the values, in the user's units, and the largest output. An
  // autoencoder gives the row's RMSE in place of its many values.
  const std::vector<float>& predicted() const { return predicted_; }
  const std::vector<float>& confidence() const { return confidence_; }
  const ReconstructionErrors& reconstruction() const { return reconstruction_; }

 private:
  std::vector<int> rows_;
  std::vector<float> predicted_;
  std::vector<float> confidence_;
  ReconstructionErrors reconstruction_;
  double total_loss_ = 0;
};

}  // namespace glassnet

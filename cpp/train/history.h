// The points of the charts. They are taken at steps that the experiment fixes, never the clock:
// every epoch at first and then ever less often, so that a million epochs need under 2,000.
#pragma once

#include <array>
#include <vector>

#include "train/evaluation.h"

namespace glassnet {

struct Score {
  double loss = no_figure;
  double quality = no_figure;  // accuracy, or for regression the root mean squared error
};

struct Record {
  Position position;
  double epochs = 0;  // with the fraction of the one in hand
  Score train, validation, test;
  // For each layer, the root mean square of its weights, and of their gradient on a fixed sample.
  std::vector<float> weight_size;
  std::vector<float> gradient_size;
};

// Whether the losses of this state's record are numbers, with room to spare for rows that the
// sample left out.
bool has_finite_losses(const Record& record, const State& state, const Dataset& data);

// Whether the history has a point at this state. A sparse one has an eighth as many, in the long
// run.
bool is_recorded(const State& state, bool is_sparse);

// Gives the record this state's place in the run.
void place(Record& record, const State& state);

// Takes one record, a chunk at a time.
class Recorder {
 public:
  explicit Recorder(const State& state);

  bool is_done() const { return current_ == evaluations_.size(); }
  int evaluate_chunk(const State& state, const Dataset& data, Pass<float>& pass);
  Record finish(const State& state, const Dataset& data, Pass<float>& pass) const;

 private:
  void skip_finished();

  std::array<Evaluation, 3> evaluations_;  // in the order of Split
  std::size_t current_ = 0;
};

// The same in one go.
Record take_record(const State& state, const Dataset& data, Pass<float>& pass);

}  // namespace glassnet

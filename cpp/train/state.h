// Everything about a run that changes as it goes. A copy of it is a checkpoint.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "base/random.h"
#include "data/dataset.h"
#include "nn/network.h"
#include "train/experiment.h"

namespace glassnet {

inline constexpr int drawn_classes = 10;

struct Position {
  std::int64_t step = 0;  // batches done since the start
  int epoch = 0;          // epochs done
  int batch = 0;          // batches done in this epoch
};

struct Streams {
  Random order{0};
  Random distortion{0};
  std::vector<Random> dropout;  // one for each hidden layer
};

// The weights with the lowest validation loss so far.
struct Best {
  double loss = std::numeric_limits<double>::infinity();
  int epoch = 0;
  Parameters<float> parameters;
  int judged_epoch = 0;   // the last epoch whose loss has been looked at
  bool restored = false;  // training has ended, and these are the network's weights
};

struct State {
  Position position;
  std::size_t applied_changes = 0;

  Network<float> network;
  OptimizerState optimizer;
  Training training;
  int classes = 0;

  Splits splits;
  std::array<int, drawn_classes> added_points{};  // how many of each label
  std::vector<int> order;                         // this epoch's rows
  int cursor = 0;                                 // how many of them are done
  int last_batch = 0;                             // how many the last step took
  Streams streams;
  Best best;

  std::int64_t bytes() const;

  // The size of the next batch, with this many rows of the epoch left. Batch normalisation can do
  // nothing with one example, so a last one joins the batch before it, and an only one must wait.
  [[gnu::always_inline]] int batch_from(int left) const {
    if (training.batch == 0 || left <= training.batch) return left;
    const bool joins = left == training.batch + 1 && network.architecture.has_batch_norm();
    return joins ? left : training.batch;
  }
  [[gnu::always_inline]] bool can_train() const {
    if (cursor > 0) return true;
    return std::ssize(splits.rows(Split::train)) > int(network.architecture.has_batch_norm());
  }
};

// The network for this data once it has this many classes, without dropout or switches.
Architecture architecture_for(const NetworkSpec& spec, const DataSpec& data, int classes);

// Puts the rows of an epoch in order, and starts its streams.
void begin_epoch(const Experiment& experiment, const State& state, int epoch,
                 std::vector<int>& order, Streams& streams);

// The state at step 0, before any change.
State initial_state(const Experiment& experiment, const Dataset& data);

}  // namespace glassnet

// A run's state as plain lists, for files and for recovery after a crash. It holds only what cannot
// be worked out quickly from the experiment. Parameters are in logical order.
#pragma once

#include <cstdint>
#include <vector>

#include "train/run.h"

namespace glassnet {

struct SavedState {
  Position position;
  std::vector<float> parameters;

  std::vector<float> optimizer_mean;
  std::vector<float> optimizer_square;
  std::int64_t optimizer_steps = 0;

  std::vector<int> order;
  int cursor = 0;
  // The generators' own bytes, which only the same engine can read. If empty, they start afresh.
  std::vector<std::uint8_t> streams;

  std::vector<float> best_parameters;  // if empty, there are none yet
  double best_loss = 0;
  int best_epoch = 0;
  bool best_restored = false;

  std::vector<Record> history;
};

// Saves the run where it stands, once it has finished any evaluation that is due there.
SavedState save_state(Run& run);

// Throws if the state does not fit the run's experiment.
void load_state(Run& run, const SavedState& saved);

}  // namespace glassnet

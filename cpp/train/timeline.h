// Checkpoints from which any earlier moment is a short replay away. They affect how long that
// takes and never what comes out. When they outgrow their memory, every other one goes.
// The slider stops at whole epochs, so where epochs are long, their starts are the last to go.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "train/state.h"

namespace glassnet {

// A moment to train to: `step`, or `batch` batches into `epoch`, whichever comes first.
struct Goal {
  std::int64_t step = std::numeric_limits<std::int64_t>::max();
  int epoch = std::numeric_limits<int>::max();
  int batch = 0;

  bool is_reached_at(const Position& at) const {
    return at.step >= step || std::pair(at.epoch, at.batch) >= std::pair(epoch, batch);
  }
  bool is_passed_at(const Position& at) const {
    return at.step > step || std::pair(at.epoch, at.batch) > std::pair(epoch, batch);
  }
};

class Timeline {
 public:
  // `spacing` is the number of steps between checkpoints until they first need thinning.
  Timeline(const State& first, std::int64_t spacing);

  // The step at which the next checkpoint is due, for a run that is at this step.
  std::int64_t due_after(std::int64_t step) const;
  void add(const State& state);

  // The last one that has not passed the goal.
  const State& before(const Goal& goal) const;

  // Drops those after `step`, and those that include more than this many changes.
  void forget(std::int64_t step, std::size_t changes);

  const std::vector<State>& checkpoints() const { return checkpoints_; }
  std::int64_t bytes() const { return bytes_; }

 private:
  void drop_if(auto should_drop);

  std::vector<State> checkpoints_;
  std::int64_t spacing_;
  std::int64_t epoch_steps_;  // at the start; a later change only makes checkpoints less handy
  std::int64_t bytes_ = 0;
};

}  // namespace glassnet

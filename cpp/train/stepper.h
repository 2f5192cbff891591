// One step of training: a batch goes through the network in chunks, and then the weights move.
// The caller may stop between chunks, so even a full batch of MNIST never holds up a pause.
#pragma once

#include "data/dataset.h"
#include "nn/pass.h"
#include "train/distorter.h"

namespace glassnet {

class Stepper {
 public:
  Stepper(const Experiment& experiment, const Dataset& data)
      : experiment_(experiment), data_(data), distorter_(experiment, data) {}

  // Call this whenever anything but the stepper has changed the state.
  void fit(const State& state);

  // Trains on the next chunk, which may finish a step, and returns its number of examples.
  int train_chunk(State& state);

  // The gradient of the next batch's mean loss, which uses up this stepper.
  Parameters<float> next_gradient(State state) &&;

  // Gives another pass the next batch's statistics, for a `backward` with a scale of 1. Likewise.
  void share_next_moments(State state, Pass<float>& pass) &&;

  bool is_between_steps() const { return done_ == 0 && sweep_ == 0; }
  double examples_trained() const { return examples_trained_; }

  std::vector<DistortionErrand> errands(const State& state) {
    return distorter_.errands(state, done_);
  }
  void deliver(int ticket, PackedImages images) { distorter_.deliver(ticket, std::move(images)); }

  // Leaves the state as it was before the step in hand began.
  void abandon_step(State& state);

 private:
  void begin_step(State& state);
  int load_chunk(State& state);
  Mode mode(State& state) const;
  void gather_chunk(State& state, float scale);
  void send_batch(State& state, bool takes_mean);
  void end_step(State& state);

  const Experiment& experiment_;
  const Dataset& data_;
  Distorter distorter_;
  std::unique_ptr<Pass<float>> pass_;
  Parameters<float> gradient_;
  Streams streams_before_;          // kept only for a step of several chunks
  Streams streams_at_first_chunk_;  // so that every sweep draws the same
  double rate_ = 0;
  int size_ = 0;  // of the batch in hand
  int done_ = 0;
  int sweeps_ = 0;  // that only gather its statistics
  int sweep_ = 0;
  bool has_batch_norm_ = false;
  double examples_trained_ = 0;
};

}  // namespace glassnet

#include "train/stepper.h"

#include <algorithm>

#include "nn/backpropagation.h"
#include "nn/whole_batch.h"

namespace glassnet {

void Stepper::fit(const State& state) {
  rate_ = state.training.rate.at(state.position.epoch);
  const Architecture& shape = state.network.architecture;
  has_batch_norm_ = shape.has_batch_norm();
  const int rows = std::max(state.order.size(), state.splits.rows(Split::train).size());
  const int largest = state.training.batch == 0 ? rows : std::min(state.training.batch + 1, rows);
  refit(pass_, shape, data_.form(), capacity_for_batch(shape, largest));
  if (gradient_.count() == state.network.parameters.count()) return;
  gradient_ = state.network.parameters.zeros();
  streams_before_ = state.streams;
}

void Stepper::begin_step(State& state) {
  const bool starts_epoch = state.cursor == 0;
  const std::vector<int>& rows = starts_epoch ? state.splits.rows(Split::train) : state.order;
  size_ = state.batch_from(std::ssize(rows) - state.cursor);
  sweeps_ = size_ > pass_->capacity ? count_sweeps(state.network.architecture) : 0;
  if (size_ > pass_->capacity) streams_before_ = state.streams;
  if (starts_epoch)
    begin_epoch(experiment_, state, state.position.epoch, state.order, state.streams);
}

// The next chunk of the batch. Returns its number of examples.
[[gnu::always_inline]] inline int Stepper::load_chunk(State& state) {
  if (is_between_steps()) {
    begin_step(state);
    if (sweeps_ > 0) streams_at_first_chunk_ = state.streams;
  }
  const int count = std::min(size_ - done_, pass_->capacity);
  const std::span<const int> rows(&state.order[state.cursor + done_], count);
  if (data_.has_images() && experiment_.distortion.any()) {
    distorter_.load(rows, state.streams.distortion, *pass_);
  } else {
    data_.load(rows, *pass_);
  }
  return count;
}

[[gnu::always_inline]] inline Mode Stepper::mode(State& state) const {
  return {.keeps_slopes = true,
          .dropout = state.streams.dropout,
          .statistics = sweeps_ > 0 ? Statistics::gathered : Statistics::chunk};
}

[[gnu::noinline]] void Stepper::gather_chunk(State& state, float scale) {
  gather(state.network, *pass_, mode(state), sweep_, done_, scale, gradient_);
  done_ += pass_->rows;
  if (done_ < size_) return;
  done_ = 0;
  ++sweep_;
  state.streams = streams_at_first_chunk_;
  std::ranges::fill(gradient_.all(), 0);
}

int Stepper::train_chunk(State& state) {
  const int count = load_chunk(state);
  if (sweep_ < sweeps_) {
    gather_chunk(state, 1.0 / size_);
    return count;
  }
  Network<float>& network = state.network;
  forward(network, *pass_, mode(state));
  examples_trained_ += count;
  if (count == size_ && state.training.rule.is_plain_sgd()) {
    // Straight into the weights, which saves writing the gradient and reading it back.
    backward<float>(network, *pass_, -rate_ / size_, network.parameters);
  } else {
    backward<float>(network, *pass_, 1.0 / size_, gradient_);
    done_ += count;
    if (done_ < size_) return count;
    update(state.training.rule, rate_, network.parameters, gradient_, state.optimizer);
  }
  if (has_batch_norm_) remember_batch(*pass_, size_, network.parameters);
  end_step(state);
  return count;
}

// All of a step but the update.
void Stepper::send_batch(State& state, bool takes_mean) {
  do {
    const int count = load_chunk(state);
    const float scale = takes_mean ? 1.0 / size_ : 1;
    if (sweep_ < sweeps_) {
      gather_chunk(state, scale);
      continue;
    }
    forward(state.network, *pass_, mode(state));
    backward(state.network, *pass_, scale, gradient_);
    done_ += count;
  } while (done_ < size_);
}

Parameters<float> Stepper::next_gradient(State state) && {
  send_batch(state, true);
  return std::move(gradient_);
}

void Stepper::share_next_moments(State state, Pass<float>& pass) && {
  send_batch(state, false);
  share_moments(*pass_, pass);
}

[[gnu::always_inline]] inline void Stepper::end_step(State& state) {
  Position& position = state.position;
  done_ = sweep_ = 0;
  state.cursor += size_;
  state.last_batch = size_;
  ++position.step;
  ++position.batch;
  if (state.cursor < std::ssize(state.order)) return;
  state.cursor = position.batch = 0;
  rate_ = state.training.rate.at(++position.epoch);
}

void Stepper::abandon_step(State& state) {
  if (is_between_steps()) return;
  state.streams = streams_before_;
  std::ranges::fill(gradient_.all(), 0);
  done_ = sweep_ = 0;
}

}  // namespace glassnet

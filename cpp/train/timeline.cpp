#include "train/timeline.h"

#include <algorithm>

#include "base/limits.h"

namespace glassnet {
namespace {

constexpr std::size_t most_checkpoints = 256;

std::int64_t steps_per_epoch(const State& state) {
  const std::int64_t rows = std::ssize(state.splits.rows(Split::train));
  const int batch = state.training.batch;
  if (batch == 0) return 1;
  const int spare = state.batch_from(batch + 1) - batch;  // which the last batch may take as well
  return (rows - spare + batch - 1) / batch;
}

}  // namespace

Timeline::Timeline(const State& first, std::int64_t spacing)
    : checkpoints_{first},
      spacing_(spacing),
      epoch_steps_(steps_per_epoch(first)),
      bytes_(first.bytes()) {}

std::int64_t Timeline::due_after(std::int64_t step) const {
  const Position& last = before({.step = step}).position;
  const std::int64_t to_next_epoch = epoch_steps_ - last.batch;
  const bool keeps_epochs = spacing_ <= epoch_steps_ && to_next_epoch > 0;
  return last.step + (keeps_epochs ? std::min(spacing_, to_next_epoch) : spacing_);
}

// Never drops the first, from which every other can be made again.
void Timeline::drop_if(auto should_drop) {
  const auto dropped =
      std::ranges::remove_if(checkpoints_.begin() + 1, checkpoints_.end(), should_drop);
  checkpoints_.erase(dropped.begin(), dropped.end());
  bytes_ = 0;
  for (const State& state : checkpoints_) bytes_ += state.bytes();
}

void Timeline::add(const State& state) {
  const bool is_full =
      bytes_ + state.bytes() > limits::checkpoint_bytes || checkpoints_.size() >= most_checkpoints;
  if (is_full) {
    const auto is_mid_epoch = [](const State& each) { return each.position.batch > 0; };
    const bool spares_epochs =
        spacing_ <= epoch_steps_ && std::ranges::any_of(checkpoints_, is_mid_epoch);
    int seen = 0;
    drop_if([&](const State& each) {
      return (!spares_epochs || is_mid_epoch(each)) && seen++ % 2 == 0;
    });
    spacing_ = std::max(spacing_, state.position.step / std::ssize(checkpoints_));
  }
  const auto place = &before({.step = state.position.step}) - checkpoints_.data() + 1;
  checkpoints_.insert(checkpoints_.begin() + place, state);
  bytes_ += state.bytes();
}

const State& Timeline::before(const Goal& goal) const {
  const auto passed =
      std::partition_point(checkpoints_.begin() + 1, checkpoints_.end(),
                           [&](const State& state) { return !goal.is_passed_at(state.position); });
  return *(passed - 1);
}

void Timeline::forget(std::int64_t step, std::size_t changes) {
  const auto is_stale = [&](const State& state) {
    return state.position.step > step || state.applied_changes > changes;
  };
  if (is_stale(checkpoints_.back())) drop_if(is_stale);
}

}  // namespace glassnet

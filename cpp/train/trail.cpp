#include "train/trail.h"

#include <algorithm>
#include <bit>

#include "base/limits.h"

namespace glassnet {

void Trail::fit(const State& state, const std::vector<Change>& changes) {
  last_edit_ = 0;
  for (std::size_t i = state.applied_changes; i > 0 && last_edit_ == 0; --i) {
    const Change& change = changes[i - 1];
    if (std::holds_alternative<SetParameter>(change.action)) last_edit_ = change.step;
  }
}

// Finding a path's principal directions takes footprints² × parameters, which this keeps level.
bool Trail::is_due(const State& state) const {
  std::uint64_t per_doubling = 64;
  const std::uint64_t count = state.network.parameters.all().size();
  while (per_doubling > 1 && per_doubling * per_doubling * count > 2'000'000) per_doubling /= 2;
  const std::uint64_t step = state.position.step - last_edit_;
  return step < per_doubling || step % (std::bit_floor(step) / per_doubling) == 0;
}

void Trail::add(const State& state, bool is_edited) {
  const std::int64_t step = state.position.step;
  if (!footprints_.empty()) {
    const Footprint& last = footprints_.back();
    if (last.step > step || (last.step == step && !is_edited)) return;
    if (last.step == step && (last.is_edited || step == 0)) footprints_.pop_back();
  }
  const Parameters<float>& parameters = state.network.parameters;
  const std::int64_t bytes =
      parameters.all().size_bytes() + parameters.tensors().size() * sizeof(Tensor);
  if (std::ssize(footprints_) * bytes > limits::trail_bytes) return;
  footprints_.push_back({step, is_edited, state.applied_changes, parameters});
}

void Trail::forget(std::int64_t step, std::size_t changes) {
  gap_ = std::min(gap_, step);
  while (!footprints_.empty()) {
    const Footprint& last = footprints_.back();
    if (last.step <= step && (!last.is_edited || last.applied_changes <= changes)) return;
    footprints_.pop_back();
  }
}

void Trail::fill_gap(Trail& retraced) {
  for (Footprint& own : footprints_) {
    if (own.step > gap_) retraced.footprints_.push_back(std::move(own));
  }
  footprints_.swap(retraced.footprints_);
  gap_ = -1;
}

}  // namespace glassnet

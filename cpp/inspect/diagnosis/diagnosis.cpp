#include "inspect/diagnosis/diagnosis.h"

#include "inspect/diagnosis/evidence.h"

namespace glassnet {
namespace {

using namespace evidence;

bool is_whole_layer(const Finding& block) {
  return block.code == Symptom::dead_units && block.value == block.reference;
}

// Dead or saturated units, where they are what holds the run back.
Maybe blockage(const Case& at) {
  const bool is_stuck = at.is_stuck();
  if (!is_stuck && !(at.has_had_time() && at.unlearnt() > 0.9)) return {};
  const Maybe found = blocked(at);
  if (!found) return {};
  // Behind a wholly dead layer, the output's bias alone can keep the loss falling for a while.
  return is_whole_layer(*found) || (is_stuck && at.could_do_better()) ? found : Maybe();
}

// What was already wrong before the first step.
Maybe bad_start(const Case& at) {
  if (const Maybe found = kinks_outside_data(at)) return found;
  if (const Maybe found = began_blocked(at)) return found;
  return weights_too_large(at);
}

// Tries causes from the deepest on, and stops at the first, since the rest would be its effects.
Maybe cause_of_poor_fit(const Case& at) {
  if (const Maybe found = symmetric(at)) return found;
  const Maybe block = blockage(at);
  if (const Maybe found = block ? Maybe() : rate_too_low(at)) return found;
  if (const Maybe found = at.is_held_back() ? bad_start(at) : Maybe()) return found;
  if (const Maybe found = block ? Maybe() : oscillating(at)) return found;
  if (const Maybe found = rate_too_high(at, block)) return found;
  if (!at.is_held_back()) return block;
  const bool is_slow = at.progress() < 0.15;
  if (const Maybe found = is_slow ? linear_model(at) : Maybe()) return found;
  if (const Maybe found = is_slow ? penalty_too_strong(at) : Maybe()) return found;
  // A few dead units matter only where there were few to begin with.
  const bool has_lost_some = block && block->code == Symptom::dead_units && !is_whole_layer(*block);
  if (const Maybe found = has_lost_some ? too_few_units(at) : Maybe()) return found;
  if (block) return block;
  if (const Maybe found = at.is_stuck() ? vanishing_gradients(at) : Maybe()) return found;
  return too_few_units(at);
}

}  // namespace

std::vector<Finding> diagnose(const Run& run) {
  if (run.data().task() == Task::none || run.state().splits.rows(Split::train).empty()) return {};
  const Case at(run);
  std::vector<Finding> findings;
  const auto add = [&](const Maybe& found) {
    if (found) findings.push_back(*found);
  };
  if (const Maybe found = diverged(at)) {
    add(unscaled_inputs(at));
    if (findings.empty() && !at.is_rash() && !at.records.empty()) add(bad_start(at));
    add(found);
    return findings;
  }
  // This one needs no poor result, since the layers in question learn nothing even in a good run.
  add(no_gradient(at));
  if (!findings.empty() || !at.has_had(5, 5)) return findings;
  if (at.unlearnt() > Case::poor) {
    const Maybe cause = cause_of_poor_fit(at);
    if (cause || at.is_stuck() || at.is_held_back()) add(unscaled_inputs(at));
    add(cause);
    if (cause && cause->code == Symptom::rate_too_high) add(blockage(at));
  } else {
    add(oscillating(at));  // it may have swung to a good value just now
  }
  add(overfitting(at));
  return findings;
}

}  // namespace glassnet

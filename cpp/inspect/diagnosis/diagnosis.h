// Why a run is not going well. A finding needs both a poor result and evidence of its own cause, so
// a run that works is left in peace however odd its settings. Findings depend only on the run's
// state and on the history up to it, never on timing.
#pragma once

#include <array>
#include <vector>

#include "train/run.h"

namespace glassnet {

// Each comment gives the finding's `value` and `reference`.
enum class Symptom {
  diverged,             // the rate; the penalty, if their product is the cause, or else 0
  unscaled_inputs,      // the typical size of the input (`layer`) or target (−1) that is worst; 1
  symmetric,            // how many units are copies of another; the layer's units
  dead_units,           // how many are dead; the layer's units
  saturated,            // the share of flat slopes; 1
  vanishing_gradients,  // the first layer's gradient size; the last layer's
  oscillating,          // the highest recent loss; the lowest
  rate_too_low,         // the rate; how many times longer a step would still go downhill
  linear_model,         // the model's accuracy or error; 0
  overfitting,          // the accuracy or error in training; that in testing
  rate_too_high,        // the rate; 0. If it has blocked `layer`, the next finding says how
  weights_too_large,    // the loss before the first step; 0
  penalty_too_strong,   // λ, or (`layer` −1) AdamW's decay; the model's accuracy or error
  kinks_outside_data,   // how many of the first layer's still are; its units
  too_few_units,        // the units of the narrowest layer; the model's accuracy or error
  no_gradient,          // how many layers get none; 0. `layer` is the last that has steps
};
constexpr auto names(Symptom) {
  return std::array{
      "diverged",           "unscaled-inputs",     "symmetric",     "dead-units",
      "saturated",          "vanishing-gradients", "oscillating",   "rate-too-low",
      "linear-model",       "overfitting",         "rate-too-high", "weights-too-large",
      "penalty-too-strong", "kinks-outside-data",  "too-few-units", "no-gradient"};
}

struct Finding {
  Symptom code = Symptom::diverged;
  int layer = 0;
  double value = 0;
  double reference = 0;
};

// The likeliest root cause comes first.
std::vector<Finding> diagnose(const Run& run);

}  // namespace glassnet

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
  linear_model,         // the accuracy or error of the model; that of nearest neighbours
  overfitting,          // the accuracy or error in training; that in testing
};
constexpr auto names(Symptom) {
  return std::array{"diverged",     "unscaled-inputs",     "symmetric",   "dead-units",
                    "saturated",    "vanishing-gradients", "oscillating", "rate-too-low",
                    "linear-model", "overfitting"};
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

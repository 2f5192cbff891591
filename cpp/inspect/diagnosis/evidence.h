// One test for each finding. Each looks for its own evidence; `diagnose` decides which are worth
// trying, and which of several is the cause.
#pragma once

#include <optional>

#include "inspect/diagnosis/case.h"
#include "inspect/diagnosis/diagnosis.h"

namespace glassnet::evidence {

using Maybe = std::optional<Finding>;

// In the data and the starting weights.
Maybe unscaled_inputs(const Case& at);
Maybe symmetric(const Case& at);
Maybe weights_too_large(const Case& at);
Maybe kinks_outside_data(const Case& at);

// In the steps.
Maybe diverged(const Case& at);
Maybe oscillating(const Case& at);
Maybe rate_too_high(const Case& at, const Maybe& blockage);
Maybe rate_too_low(const Case& at);
Maybe penalty_too_strong(const Case& at);

// In the layers. `blocked` finds dead or saturated units, and `began_blocked` those of a layer that
// has been so from the start.
Maybe blocked(const Case& at);
Maybe began_blocked(const Case& at);
Maybe vanishing_gradients(const Case& at);
Maybe no_gradient(const Case& at);

// In the size of the network.
Maybe linear_model(const Case& at);
Maybe too_few_units(const Case& at);
Maybe overfitting(const Case& at);

}  // namespace glassnet::evidence

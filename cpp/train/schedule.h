// How the learning rate changes from epoch to epoch: PyTorch's StepLR, ExponentialLR and
// CosineAnnealingLR.
#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/power.h"

namespace glassnet {

enum class Schedule { constant, step, exponential, cosine };
constexpr auto names(Schedule) { return std::array{"constant", "step", "exponential", "cosine"}; }

struct LearningRate {
  double initial = 0.1;
  Schedule schedule = Schedule::constant;
  double gamma = 1;  // the factor at each drop
  int period = 1;    // epochs between steps, or from the cosine's top to its bottom

  double at(int epoch) const {
    const int drops = epoch / period;
    switch (schedule) {
      case Schedule::constant: return initial;
      case Schedule::step: return initial * whole_power(gamma, drops);
      case Schedule::exponential: return initial * whole_power(gamma, epoch);
      case Schedule::cosine: return initial * (1 + std::cos(std::numbers::pi * epoch / period)) / 2;
    }
    std::unreachable();
  }
};

}  // namespace glassnet

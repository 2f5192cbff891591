#include "nn/optimizer.h"

#include <cmath>

#include "base/power.h"
#include "nn/kernels/elementwise.h"
#include "nn/kernels/lanes.h"

namespace glassnet {
namespace {

using Floats = Lanes<float>;

template <double Value>
const Floats& number = constant<float, Value>;

constexpr double epsilon = 1e-8;

// A number that decays for long enough turns denormal, which many processors do very slowly, and
// WebAssembly has no mode that flushes it.
Floats flushed(Floats x) { return abs(x) <= number<1e-30> ? Floats{} : x; }

// memory = keep · memory + news
Floats remember(float* memory, Floats keep, Floats news) {
  Floats value = flushed(keep * load(memory) + news);
  store(memory, value);
  return value;
}

void add_penalty(const UpdateRule& rule, std::span<float> weights, float* gradient) {
  const float lambda = rule.lambda;
  const bool is_l1 = rule.penalty == Penalty::l1;
  for (std::size_t i = 0; i < weights.size(); i += lane_count) {
    const Floats weight = flushed(load(&weights[i]));
    store(gradient + i, load(gradient + i) + lambda * (is_l1 ? sign(weight) : weight));
  }
}

float clipping_factor(double limit, std::span<const float> gradient) {
  if (limit == 0) return 1;
  return std::min(1.0, limit / (std::sqrt(Elementwise<float>::sum_of_squares(gradient)) + 1e-6));
}

}  // namespace

OptimizerState::OptimizerState(Optimizer optimizer, std::span<const int> widths) {
  if (optimizer == Optimizer::sgd) return;
  if (optimizer != Optimizer::rmsprop) mean = Parameters<float>(widths);
  if (optimizer != Optimizer::momentum) square = Parameters<float>(widths);
}

[[gnu::flatten]] void update(const UpdateRule& rule, double rate, Parameters<float>& parameters,
                             Parameters<float>& gradient, OptimizerState& state) {
  float* const values = parameters.all().data();
  float* const slopes = gradient.all().data();
  float* const mean = state.mean.all().data();
  float* const square = state.square.all().data();
  const int size = parameters.all().size();

  if (rule.has_penalty()) add_penalty(rule, parameters.all_weights(), slopes);
  const float clipping = clipping_factor(rule.clip, gradient.all());
  const auto each = [&](auto next_value) {
    for (int i = 0; i < size; i += lane_count) {
      store(values + i, next_value(load(values + i), clipping * load(slopes + i), i));
      store(slopes + i, Floats{});
    }
  };

  const float step = rate;
  switch (rule.optimizer) {
    case Optimizer::sgd: return each([=](Floats w, Floats g, int) { return w - step * g; });
    case Optimizer::momentum:
      return each([=, keep = float(rule.momentum)](Floats w, Floats g, int i) {
        return w - step * remember(mean + i, keep, g);
      });
    case Optimizer::rmsprop:
      return each([=](Floats w, Floats g, int i) {
        const Floats v = remember(square + i, number<0.99>, number<0.01> * g * g);
        return w - step * g / (sqrt(v) + number<epsilon>);
      });
    case Optimizer::adam:
    case Optimizer::adamw: {
      // Both means start at zero, so early ones are too small by these factors.
      const std::int64_t steps = ++state.steps;
      const double mean_share = 1 - whole_power(0.9, steps);
      const double root_share = std::sqrt(1 - whole_power(0.999, steps));
      const float size_of_step = rate * root_share / mean_share;
      const float floor = epsilon * root_share;
      const float shrink = rule.optimizer == Optimizer::adamw ? 1 - rate * rule.decay : 1;
      return each([=](Floats w, Floats g, int i) {
        const Floats m = remember(mean + i, number<0.9>, number<0.1> * g);
        const Floats v = remember(square + i, number<0.999>, number<0.001> * g * g);
        return shrink * w - size_of_step * m / (sqrt(v) + floor);
      });
    }
  }
}

}  // namespace glassnet

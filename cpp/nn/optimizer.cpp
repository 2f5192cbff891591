// Each rule takes a parameter w, its gradient g and whatever it remembers, and gives the next w.
#include "nn/optimizer.h"

#include <cmath>

#include "base/power.h"
#include "kernels/elementwise.h"
#include "kernels/functions.h"
#include "kernels/team.h"

namespace glassnet {
namespace {

template <double Value>
const Floats& number = constant<Floats, Value>;

constexpr double epsilon = 1e-8;

// A number that decays for long enough turns denormal, which many processors do very slowly, and
// WebAssembly has no mode that flushes it.
Floats flushed(Floats x) { return abs(x) <= number<1e-30> ? Floats{} : x; }

struct Sgd {
  float rate;

  Floats operator()(Floats w, Floats g) const { return w - rate * g; }
};

struct Momentum {
  float rate;
  float momentum;

  Floats operator()(Floats w, Floats g, Floats& velocity) const {
    velocity = flushed(momentum * velocity + g);
    return w - rate * velocity;
  }
};

struct RmsProp {
  float rate;

  Floats operator()(Floats w, Floats g, Floats& v) const {
    v = flushed(number<0.99> * v + number<0.01> * g * g);
    return w - rate * g / (sqrt(v) + number<epsilon>);
  }
};

// w − rate · m̂ / (√v̂ + ε), and for AdamW less rate · decay · w as well. Both means start at zero,
// so at step t they are too small: m̂ = m / (1 − 0.9ᵗ) and v̂ = v / (1 − 0.999ᵗ). Those two divisions
// are the same for every parameter, so they are done once, to the rate and to ε.
struct Adam {
  float corrected_rate;
  float corrected_epsilon;
  float shrink;

  Adam(double rate, double decay, std::int64_t t) : shrink(1 - rate * decay) {
    const double root = std::sqrt(1 - whole_power(0.999, t));
    corrected_rate = rate * root / (1 - whole_power(0.9, t));
    corrected_epsilon = epsilon * root;
  }

  Floats operator()(Floats w, Floats g, Floats& m, Floats& v) const {
    m = flushed(number<0.9> * m + number<0.1> * g);
    v = flushed(number<0.999> * v + number<0.001> * g * g);
    return shrink * w - corrected_rate * m / (sqrt(v) + corrected_epsilon);
  }
};

// Applies a rule to a block of parameters, four at a time, and clears the gradient behind it. The
// gradient and the memories lie as the parameters do, and the block starts at `first` in each.
[[gnu::flatten, gnu::noinline]] void sweep_block(const auto& given, const Block<float>& block,
                                                 int first, float* g, float clipping,
                                                 auto*... memories) {
  const auto rule = given;  // in registers
  const auto [w, rows, columns, stride] = block;
  for (int row = first; row < first + rows * stride; row += stride) {
    for (int i = row; i < row + columns; i += lane_count) {
      [&](auto... remembered) {
        const Floats next = rule(load(w + i), clipping * load(g + i), remembered...);
        (store(memories + i, remembered), ...);
        store(w + i, next);
      }(load(memories + i)...);
      store(g + i, Floats{});
    }
  }
}

// Threads take the columns that they have in the products, which are then already in their caches.
void sweep(auto rule, Parameters<float>& parameters, float* g, float clipping, auto*... memories) {
  const auto sweep_from = [&](int first, int rows, int columns, int stride) {
    sweep_block(rule, {parameters.all().data(), rows, columns, stride}, first, g, clipping,
                memories...);
  };
  int done = 0;
  if (has_threads && Team::size() > 1) {
    for (const Tensor& tensor : parameters.tensors()) {
      if (tensor.role != Role::weight) continue;
      in_ranges(tensor.columns, band_columns, 16LL * tensor.size(), [&](int first, int end) {
        sweep_from(tensor.offset + first, tensor.rows, end - first, tensor.stride);
      });
    }
    done = parameters.all_weights().size();
  }
  const int rest = parameters.all_learnt().size() - done;
  sweep_from(done, 1, rest, rest);
}

}  // namespace

OptimizerState::OptimizerState(Optimizer optimizer, const std::vector<LayerInfo>& layers) {
  if (optimizer == Optimizer::sgd) return;
  if (optimizer != Optimizer::rmsprop) mean = Parameters<float>(layers);
  if (optimizer != Optimizer::momentum) square = Parameters<float>(layers);
}

// g += λ · sign(w), or g += λ · w
void add_penalty(const UpdateRule& rule, const Parameters<float>& parameters,
                 Parameters<float>& gradient) {
  if (!rule.has_penalty()) return;
  const float lambda = rule.lambda;
  const bool is_l1 = rule.penalty == Penalty::l1;
  const std::span<const float> weights = parameters.all_weights();
  float* const g = gradient.all().data();
  for (std::size_t i = 0; i < weights.size(); i += lane_count) {
    const Floats w = flushed(load(&weights[i]));
    store(g + i, load(g + i) + lambda * (is_l1 ? sign(w) : w));
  }
}

// min(1, clip / ‖g‖)
float clipping_factor(const UpdateRule& rule, const Parameters<float>& gradient) {
  if (rule.clip == 0) return 1;
  return std::min(1.0, rule.clip / (std::sqrt(sum_of_squares(gradient.all())) + 1e-6));
}

[[gnu::flatten]] void update(const UpdateRule& rule, double rate, Parameters<float>& parameters,
                             Parameters<float>& gradient, OptimizerState& state) {
  add_penalty(rule, parameters, gradient);
  const float clipping = clipping_factor(rule, gradient);
  const auto apply = [&](auto formula, auto&... memories) {
    sweep(formula, parameters, gradient.all().data(), clipping, memories.all().data()...);
  };
  switch (rule.optimizer) {
    case Optimizer::sgd: return apply(Sgd(rate));
    case Optimizer::momentum: return apply(Momentum(rate, rule.momentum), state.mean);
    case Optimizer::rmsprop: return apply(RmsProp(rate), state.square);
    case Optimizer::adam:
    case Optimizer::adamw:
      const double decay = rule.optimizer == Optimizer::adamw ? rule.decay : 0;
      return apply(Adam(rate, decay, ++state.steps), state.mean, state.square);
  }
}

}  // namespace glassnet

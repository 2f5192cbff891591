#include "inspect/next_step.h"

#include <algorithm>

namespace glassnet {
namespace {

Stepper stepper_for(const Run& run) {
  Stepper stepper(run.experiment(), run.data());
  stepper.fit(run.state());
  return stepper;
}

float remembered(const Parameters<float>& memory, int index) {
  return memory.count() > 0 ? memory.at(index) : 0;
}

}  // namespace

std::vector<int> next_batch(const Run& run) {
  const State& state = run.state();
  std::vector<int> rows = state.cursor == 0 ? state.splits.rows(Split::train) : state.order;
  if (run.data().task() == Task::none) return rows;
  if (state.cursor == 0 && state.training.shuffle) Random(state.streams.order).shuffle(rows);
  rows.erase(rows.begin(), rows.begin() + state.cursor);
  rows.resize(state.batch_from(rows.size()));
  return rows;
}

void share_next_moments(const Run& run, Pass<float>& pass) {
  stepper_for(run).share_next_moments(run.state(), pass);
}

State after_step(const Run& run) {
  State state = run.state();
  Stepper stepper = stepper_for(run);
  do {
    stepper.train_chunk(state);
  } while (!stepper.is_between_steps());
  return state;
}

int index_of(const Parameters<float>& parameters, const Address& address) {
  const auto [layer, input, unit] = address;
  check_index("no-such-layer", layer, parameters.tensors().back().depth + 1);
  const Tensor& weights = parameters.find(layer, Role::weight);
  check_index("no-such-input", input, weights.rows + 1);
  check_index("no-such-unit", unit, weights.columns);
  return weights.first + input * weights.columns + unit;  // the biases follow the weights
}

Update next_update(const Run& run, const Address& address) {
  const State& state = run.state();
  const int index = index_of(state.network.parameters, address);
  const float before = state.network.parameters.at(index);
  if (run.data().task() == Task::none || !state.can_train()) {
    return {.before = before, .after = before};
  }

  const UpdateRule& rule = state.training.rule;
  Parameters<float> gradient = stepper_for(run).next_gradient(state);
  const float of_loss = gradient.at(index);
  add_penalty(rule, state.network.parameters, gradient);
  const State next = after_step(run);
  return {.batch = next.last_batch,
          .rate = state.training.rate.at(state.position.epoch),
          .before = before,
          .gradient = of_loss,
          .penalized = gradient.at(index),
          .clipped = clipping_factor(rule, gradient) * gradient.at(index),
          .mean_before = remembered(state.optimizer.mean, index),
          .mean = remembered(next.optimizer.mean, index),
          .square_before = remembered(state.optimizer.square, index),
          .square = remembered(next.optimizer.square, index),
          .optimizer_steps = static_cast<int>(next.optimizer.steps),
          .after = next.network.parameters.at(index)};
}

}  // namespace glassnet

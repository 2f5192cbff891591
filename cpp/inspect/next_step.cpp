#include "inspect/next_step.h"

#include <algorithm>

namespace glassnet {
namespace {

State after_step(const Run& run, State state) {
  Stepper stepper(run.experiment(), run.data());
  stepper.fit(state);
  do {
    stepper.train_chunk(state);
  } while (!stepper.is_between_steps());
  return state;
}

// Momentum that keeps nothing of the past remembers exactly the gradient that it was last given.
// So the training code itself reports its gradient, and no second copy of it can drift.
UpdateRule recording(UpdateRule rule) {
  rule.optimizer = Optimizer::momentum;
  rule.momentum = 0;
  return rule;
}

OptimizerState blank_record(const State& state) {
  return {Optimizer::momentum, state.network.architecture.widths};
}

Parameters<float> batch_gradient(const Run& run) {
  State state = run.state();
  state.training.rule = recording({});
  state.optimizer = blank_record(state);
  return after_step(run, std::move(state)).optimizer.mean;
}

float as_given_to_optimizer(const State& state, const UpdateRule& rule, Parameters<float> gradient,
                            int index) {
  Parameters<float> parameters = state.network.parameters;
  OptimizerState record = blank_record(state);
  update(recording(rule), 0, parameters, gradient, record);
  return record.mean.at(index);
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
  if (state.training.batch > 0) rows.resize(std::min<int>(rows.size(), state.training.batch));
  return rows;
}

int index_of(const Architecture& architecture, const Address& address) {
  const auto [layer, input, unit] = address;
  if (layer < 0 || layer > architecture.hidden_layers() || input < 0 ||
      input > architecture.widths[layer] || unit < 0 || unit >= architecture.units(layer)) {
    throw Error("bad-shape");
  }
  const int earlier = count_parameters(std::span(architecture.widths).first(layer + 1));
  return earlier + input * architecture.units(layer) + unit;
}

Update next_update(const Run& run, const Address& address) {
  const State& state = run.state();
  const int index = index_of(state.network.architecture, address);
  const float before = state.network.parameters.at(index);
  if (run.data().task() == Task::none || next_batch(run).empty()) {
    return {.before = before, .after = before};
  }

  const Parameters<float> gradient = batch_gradient(run);
  UpdateRule unclipped = state.training.rule;
  unclipped.clip = 0;
  const float penalized = as_given_to_optimizer(state, unclipped, gradient, index);
  const float clipped = as_given_to_optimizer(state, state.training.rule, gradient, index);
  const State next = after_step(run, state);
  return {.batch = next.last_batch,
          .rate = state.training.rate.at(state.position.epoch),
          .before = before,
          .gradient = gradient.at(index),
          .penalized = penalized,
          .clipped = clipped,
          .mean_before = remembered(state.optimizer.mean, index),
          .mean = remembered(next.optimizer.mean, index),
          .square_before = remembered(state.optimizer.square, index),
          .square = remembered(next.optimizer.square, index),
          .optimizer_steps = static_cast<int>(next.optimizer.steps),
          .after = next.network.parameters.at(index)};
}

}  // namespace glassnet

#include "train/state.h"

namespace glassnet {

std::int64_t State::bytes() const {
  const std::size_t floats = network.parameters.all().size() + optimizer.mean.all().size() +
                             optimizer.square.all().size() + best.parameters.all().size();
  return sizeof(State) + floats * sizeof(float) + streams.dropout.size() * sizeof(Random) +
         order.size() * sizeof(int) + splits.bytes();
}

Architecture architecture_for(const NetworkSpec& spec, Task task, int inputs, int classes) {
  const bool classifies = task == Task::classification;
  int outputs = task == Task::none ? spec.outputs : 1;
  if (classifies && (classes > 2 || !spec.one_unit_for_two_classes)) outputs = classes;
  const bool is_lone_softmax = spec.output == Output::softmax && outputs == 1;

  Architecture architecture{
      .widths = {inputs},
      .activations = spec.activations,
      .skip = spec.skip,
      .head = {is_lone_softmax ? Output::sigmoid : spec.output, spec.loss, classifies}};
  architecture.widths.append_range(spec.hidden);
  architecture.widths.push_back(outputs);
  return architecture;
}

State initial_state(const Experiment& experiment, const Dataset& data) {
  const NetworkSpec& spec = experiment.network;
  State state;
  state.classes = data.task() == Task::classification ? data.spec().classes : 0;
  state.network = Network<float>(
      architecture_for(spec, data.task(), Dataset::count_inputs(data.spec()), state.classes));
  if (spec.parameters.empty()) {
    Random random(seeds::weights(experiment.seed));
    initialize(state.network.parameters, spec.initializer, spec.bias, random);
  } else {
    state.network.parameters.assign_logical(spec.parameters);
  }
  state.training = experiment.training;
  state.optimizer =
      OptimizerState(state.training.rule.optimizer, state.network.architecture.widths);
  state.splits = data.first_splits();
  state.streams.order = Random(seeds::order(experiment.seed));
  for (int layer = 0; layer < std::ssize(spec.hidden); ++layer) {
    state.streams.dropout.emplace_back(seeds::dropout(experiment.seed, layer));
  }
  return state;
}

}  // namespace glassnet

#include "train/state.h"

namespace glassnet {

std::int64_t State::bytes() const {
  const std::size_t floats = network.parameters.all().size() + optimizer.mean.all().size() +
                             optimizer.square.all().size() + best.parameters.all().size();
  return sizeof(State) + floats * sizeof(float) + streams.dropout.size() * sizeof(Random) +
         order.size() * sizeof(int) + splits.bytes();
}

Architecture architecture_for(const NetworkSpec& spec, const DataSpec& data, int classes) {
  const bool classifies = data.task == Task::classification;
  int outputs = data.source == Source::rows ? data.rows.target_columns : 1;
  if (data.task == Task::none) outputs = spec.outputs;
  if (data.task == Task::autoencoder) outputs = Dataset::count_inputs(data);
  if (classifies) outputs = classes <= 2 && spec.one_unit_for_two_classes ? 1 : classes;
  const bool is_lone_softmax = spec.output == Output::softmax && outputs == 1;

  Architecture architecture{
      .widths = {Dataset::count_inputs(data)},
      .activations = spec.activations,
      .norms = spec.norms,
      .skip = spec.skip,
      .head = {is_lone_softmax ? Output::sigmoid : spec.output, spec.loss, classifies}};
  architecture.widths.insert(architecture.widths.end(), spec.hidden.begin(), spec.hidden.end());
  architecture.widths.push_back(outputs);
  return architecture;
}

void begin_epoch(const Experiment& experiment, const State& state, int epoch,
                 std::vector<int>& order, Streams& streams) {
  order = state.splits.rows(Split::train);
  if (state.training.shuffle) streams.order.shuffle(order);
  if (experiment.distortion.any()) {
    streams.distortion = Random(seeds::distortion(experiment.seed, epoch));
  }
}

State initial_state(const Experiment& experiment, const Dataset& data) {
  const NetworkSpec& spec = experiment.network;
  State state;
  state.classes = data.task() == Task::classification ? data.spec().classes : 0;
  state.network = Network<float>(architecture_for(spec, data.spec(), state.classes));
  if (spec.parameters.empty()) {
    Random random(seeds::weights(experiment.seed));
    initialize(state.network.parameters, spec.initializer, spec.bias, random);
  } else {
    state.network.parameters.assign_logical(spec.parameters);
  }
  state.training = experiment.training;
  state.network.architecture.dropout = state.training.dropout;
  state.optimizer =
      OptimizerState(state.training.rule.optimizer, layers_of(state.network.architecture));
  state.splits = data.first_splits();
  state.streams.order = Random(seeds::order(experiment.seed));
  for (int layer = 0; layer < std::ssize(spec.hidden); ++layer) {
    state.streams.dropout.emplace_back(seeds::dropout(experiment.seed, layer));
  }
  return state;
}

}  // namespace glassnet

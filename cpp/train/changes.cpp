#include "train/changes.h"

#include <algorithm>

#include "base/limits.h"
#include "train/budget.h"

namespace glassnet {
namespace {

// Copies `from` into a network with more output units, which start at zero. A lone unit stood for
// class 1: it becomes two, `zero_share` and `one_share` times its parameters.
Parameters<float> widened(const Parameters<float>& from, const Architecture& architecture,
                          float zero_share = 0, float one_share = 1) {
  if (from.count() == 0) return {};
  Parameters<float> to(layers_of(architecture));
  for (int index = 0; const Tensor& tensor : from.tensors()) {
    const ConstView<float> old = from[tensor];
    View<float> wide = to[to.tensors()[index++]];
    view(wide.data(), old.rows(), old.cols(), wide.rowStride()) = old;
    if (old.cols() > 1 || wide.cols() == 1) continue;
    for (const int label : {0, 1}) wide.col(label) = (label ? one_share : zero_share) * old.col(0);
  }
  for (int index = 0; const Tensor& tensor : from.statistics())
    to[to.statistics()[index++]] = from[tensor];
  return to;
}

// Appends output units, and keeps what the network has learnt about the old classes.
void add_classes(int classes, const Experiment& experiment, const Dataset& data, State& state) {
  const NetworkSpec& spec = experiment.network;
  auto& [architecture, parameters] = state.network;
  const Architecture wider = architecture_for(spec, data.spec(), classes);
  architecture.widths = wider.widths;
  architecture.head = wider.head;
  // softmax(−z/2, z/2) and (sigmoid(−z), sigmoid(z)) both say what sigmoid(z) said.
  const float share = spec.output == Output::softmax ? 0.5F : 1;
  parameters = widened(parameters, architecture, -share, share);
  state.optimizer.mean = widened(state.optimizer.mean, architecture);
  state.optimizer.square = widened(state.optimizer.square, architecture);
  state.best = {.judged_epoch = state.best.judged_epoch};

  View<float> weights = parameters.weights(architecture.hidden_layers());
  for (int label = state.classes; label < classes; ++label) {
    Random random(seeds::new_class(experiment.seed, label));
    for (int input = 0; input < weights.rows(); ++input) {
      weights(input, label) = draw_weight(spec.initializer, weights.rows(), classes, random);
    }
    parameters.biases(architecture.hidden_layers())(0, label) = spec.bias;
  }
  state.classes = classes;
}

std::int64_t row_of(const ErasePoint& point, const Dataset& data) {
  return point.index + (point.added ? data.first_splits().size() : 0LL);
}

struct Checker {
  const NetworkSpec& network;
  const Dataset& data;
  std::int64_t parameters;

  void operator()(const AddPoint& point) const {
    if (data.rows().count() >= limits::rows) {
      throw Error("too-many-rows", {{"limit", limits::rows}});
    }
    check_index("no-such-class", point.label, drawn_classes);
    for (const int place : {point.x, point.y}) check_index("off-grid", place, grid_top + 1);
  }

  void operator()(const ErasePoint& point) const {
    check_index("no-such-row", point.index < 0 ? point.index : row_of(point, data),
                data.rows().count());
  }

  void operator()(const SetParameter& edit) const {
    check_index("no-such-parameter", edit.index, parameters);
  }

  void operator()(const SwitchUnit& edit) const {
    check_index("no-such-layer", edit.layer, network.hidden.size());
    check_index("no-such-unit", edit.unit, network.hidden[edit.layer]);
  }

  void operator()(const Training& training) const { check_training(training, network); }
};

struct Applier {
  const Experiment& experiment;
  const Dataset& data;
  State& state;

  void operator()(const AddPoint& point) const {
    state.splits.add(split_of_added(state.added_points[point.label]++, data.spec().sizes));
    if (data.task() == Task::classification && point.label >= state.classes) {
      add_classes(point.label + 1, experiment, data, state);
    }
  }

  void operator()(const ErasePoint& point) const { state.splits.remove(row_of(point, data)); }

  void operator()(const SetParameter& edit) const {
    state.network.parameters.at(edit.index) = edit.value;
  }

  void operator()(const SwitchUnit& edit) const {
    state.network.architecture.switch_unit(edit.layer, edit.unit, edit.on);
  }

  void operator()(const Training& training) const {
    if (training.rule.optimizer != state.training.rule.optimizer) {
      state.optimizer =
          OptimizerState(training.rule.optimizer, layers_of(state.network.architecture));
    }
    state.training = training;
    state.network.architecture.dropout = training.dropout;
  }
};

}  // namespace

void check_change(const Change& change, const NetworkSpec& network, const Dataset& data,
                  std::int64_t parameters) {
  std::visit(Checker{network, data, parameters}, change.action);
}

void apply_change(const Change& change, const Experiment& experiment, const Dataset& data,
                  State& state) {
  std::visit(Applier{experiment, data, state}, change.action);
  ++state.applied_changes;
}

}  // namespace glassnet

#include "train/changes.h"

#include <algorithm>

#include "base/limits.h"
#include "train/budget.h"

namespace glassnet {
namespace {

// Copies `from` into a network with more output units, which start at zero. A lone unit stood for
// class 1: it becomes two, `zero_share` and `one_share` times its weights.
Parameters<float> widened(const Parameters<float>& from, std::span<const int> widths,
                          float zero_share = 0, float one_share = 1) {
  if (from.count() == 0) return {};
  Parameters<float> to(widths);
  for (int layer = 0; layer < from.layer_count(); ++layer) {
    const MatrixView<const float> weights = from.weights(layer);
    const bool is_lone = layer == from.layer_count() - 1 && weights.columns == 1;
    for (int input = 0; input <= weights.rows; ++input) {
      const bool is_bias = input == weights.rows;
      const float* source = is_bias ? from.biases(layer) : weights.row(input);
      float* target = is_bias ? to.biases(layer) : to.weights(layer).row(input);
      std::copy_n(source, weights.columns, target);
      if (is_lone) {
        target[0] = zero_share * source[0];
        target[1] = one_share * source[0];
      }
    }
  }
  return to;
}

// Appends output units, and keeps what the network has learnt about the old classes.
void add_classes(int classes, const Experiment& experiment, State& state) {
  Network<float>& network = state.network;
  const NetworkSpec& spec = experiment.network;
  network.architecture =
      architecture_for(spec, Task::classification, network.architecture.inputs(), classes);
  const std::vector<int>& widths = network.architecture.widths;
  // softmax(−z/2, z/2) and (sigmoid(−z), sigmoid(z)) both say what sigmoid(z) said.
  const float share = spec.output == Output::softmax ? 0.5F : 1;
  network.parameters = widened(network.parameters, widths, -share, share);
  state.optimizer.mean = widened(state.optimizer.mean, widths);
  state.optimizer.square = widened(state.optimizer.square, widths);
  state.best = {.parameters = {}, .judged_epoch = state.best.judged_epoch};

  const int last = network.architecture.hidden_layers();
  const MatrixView<float> weights = network.parameters.weights(last);
  for (int label = state.classes; label < classes; ++label) {
    Random random(seeds::new_class(experiment.seed, label));
    for (int input = 0; input < weights.rows; ++input) {
      weights(input, label) = draw_weight(spec.initializer, weights.rows, classes, random);
    }
    network.parameters.biases(last)[label] = spec.bias;
  }
  state.classes = classes;
}

std::int64_t row_of(const ErasePoint& point, const Dataset& data) {
  return point.index + (point.added ? data.first_splits().size() : 0LL);
}

bool is_below(std::int64_t value, std::int64_t bound) { return value >= 0 && value < bound; }

struct Checker {
  const NetworkSpec& network;
  const Dataset& data;
  int classes;

  bool operator()(const AddPoint& point) const {
    if (data.rows().count() >= limits::rows)
      throw Error("too-many-rows", {{"limit", limits::rows}});
    return is_below(point.label, drawn_classes) && is_below(point.x, grid_top + 1) &&
           is_below(point.y, grid_top + 1);
  }

  bool operator()(const ErasePoint& point) const {
    return point.index >= 0 && row_of(point, data) < data.rows().count();
  }

  bool operator()(const SetParameter& edit) const {
    const int inputs = Dataset::count_inputs(data.spec());
    const Architecture shape = architecture_for(network, data.task(), inputs, classes);
    return is_below(edit.index, count_parameters(shape.widths));
  }

  bool operator()(const SwitchUnit& edit) const {
    return is_below(edit.layer, std::ssize(network.hidden)) &&
           is_below(edit.unit, network.hidden[edit.layer]);
  }

  bool operator()(const Training& training) const { return fits(training, network); }
};

struct Applier {
  const Experiment& experiment;
  const Dataset& data;
  State& state;

  void operator()(const AddPoint& point) const {
    state.splits.add(split_of_added(state.added_points[point.label]++, data.spec().sizes));
    if (data.task() == Task::classification && point.label >= state.classes) {
      add_classes(point.label + 1, experiment, state);
    }
  }

  void operator()(const ErasePoint& point) const { state.splits.remove(row_of(point, data)); }

  void operator()(const SetParameter& edit) const {
    state.network.parameters.at(edit.index) = edit.value;
  }

  void operator()(const SwitchUnit& edit) const {
    state.network.switch_unit(edit.layer, edit.unit, edit.on);
  }

  void operator()(const Training& training) const {
    if (training.rule.optimizer != state.training.rule.optimizer) {
      state.optimizer = OptimizerState(training.rule.optimizer, state.network.architecture.widths);
    }
    state.training = training;
  }
};

}  // namespace

void check_change(const Change& change, const NetworkSpec& network, const Dataset& data,
                  int classes) {
  if (!std::visit(Checker{network, data, classes}, change.action)) throw Error("bad-change");
}

void apply_change(const Change& change, const Experiment& experiment, const Dataset& data,
                  State& state) {
  std::visit(Applier{experiment, data, state}, change.action);
  ++state.applied_changes;
}

}  // namespace glassnet

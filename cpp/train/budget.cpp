#include "train/budget.h"

#include <algorithm>

#include "base/limits.h"

namespace glassnet {

bool fits(const Training& training, const NetworkSpec& network) {
  return training.dropout.size() == network.hidden.size() && training.batch >= 0 &&
         training.rate.period > 0;
}

void check_experiment(const Experiment& experiment) {
  const DataSpec& data = experiment.data;
  const NetworkSpec& network = experiment.network;
  const std::vector<int> widths =
      architecture_for(network, data.task, Dataset::count_inputs(data), data.classes).widths;
  const auto is_too_wide = [](int units) { return units > limits::units; };
  if (network.activations.size() != network.hidden.size() ||
      std::ranges::any_of(network.hidden, is_too_wide) || std::ranges::min(widths) < 1 ||
      !fits(experiment.training, network)) {
    throw Error("bad-shape");
  }

  const std::int64_t parameters = count_parameters(widths);
  if (parameters > limits::parameters) {
    throw Error("too-many-parameters", {{"count", parameters}, {"limit", limits::parameters}});
  }
  // The state and two checkpoints, each with weights, Adam's two means and the best weights; then
  // gradients and transposes.
  constexpr int copies = 3 * 4 + 4;
  const std::int64_t bytes = Dataset::estimate_bytes(data) + parameters * copies * sizeof(float);
  if (bytes > limits::run_bytes) {
    throw Error("too-much-memory", {{"megabytes", bytes / limits::megabyte},
                                    {"limit", limits::run_bytes / limits::megabyte}});
  }
}

std::int64_t work_per_example(const Architecture& architecture, InputForm form) {
  constexpr int overhead_per_layer = 50;
  std::int64_t work = count_parameters(architecture.widths);
  if (form == InputForm::sparse) work -= architecture.inputs() * architecture.units(0) * 3 / 4;
  return 3 * (work + overhead_per_layer * std::ssize(architecture.widths));
}

std::int64_t checkpoint_spacing(const State& state, InputForm form) {
  const int rows = std::max<int>(state.splits.rows(Split::train).size(), 1);
  const int batch = state.training.batch == 0 ? rows : std::min(state.training.batch, rows);
  const std::int64_t work_per_step = batch * work_per_example(state.network.architecture, form) +
                                     4 * state.network.parameters.count();
  return 1 + std::max<std::int64_t>(50'000'000, 1000 * state.bytes()) / work_per_step;
}

}  // namespace glassnet

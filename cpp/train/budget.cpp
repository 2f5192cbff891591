#include "train/budget.h"

#include <algorithm>

#include "base/limits.h"
#include "nn/whole_batch.h"

namespace glassnet {

void check_training(const Training& training, const NetworkSpec& network) {
  check_count("dropout-count", training.dropout.size(), network.hidden.size());
  if (training.batch < 0) throw Error("bad-batch", {{"value", training.batch}});
  if (training.batch == 1 && std::ranges::contains(network.norms, Norm::batch))
    throw Error("batch-of-one");
  if (training.rate.period < 1) throw Error("bad-period", {{"value", training.rate.period}});
}

void check_experiment(const Experiment& experiment) {
  const DataSpec& data = experiment.data;
  const NetworkSpec& network = experiment.network;
  check_training(experiment.training, network);
  const std::int64_t parameters = count_parameters(architecture_for(network, data, data.classes));
  if (parameters > limits::parameters) {
    throw Error("too-many-parameters", {{"count", parameters}, {"limit", limits::parameters}});
  }
  // The state and two checkpoints, each with weights, Adam's two means and the best weights; then
  // gradients and transposes.
  constexpr int copies = 3 * 4 + 4;
  std::int64_t bytes = Dataset::estimate_bytes(data) + parameters * copies * sizeof(float);
  // One whole batch in training, and one that is being looked at.
  if (std::ranges::contains(network.norms, Norm::batch)) bytes += 2 * whole_batch_bytes;
  if (bytes > limits::run_bytes) {
    throw Error("too-much-memory", {{"megabytes", bytes / limits::megabyte},
                                    {"limit", limits::run_bytes / limits::megabyte}});
  }
}

std::int64_t work_per_example(const Architecture& architecture, InputForm form) {
  constexpr int overhead_per_layer = 25;
  std::int64_t work = 0;
  for (const LayerInfo& layer : layers_of(architecture)) {
    const bool skips_zeros = work == 0 && form == InputForm::sparse;  // three pixels in four
    work += overhead_per_layer + layer.cost / (skips_zeros ? 4 : 1);
  }
  return 3 * work;  // the way back costs twice the way forwards
}

std::int64_t checkpoint_spacing(const State& state, InputForm form) {
  const int rows = std::max<int>(state.splits.rows(Split::train).size(), 1);
  const int batch = state.training.batch == 0 ? rows : std::min(state.training.batch, rows);
  const std::int64_t work_per_step = batch * work_per_example(state.network.architecture, form) +
                                     4 * state.network.parameters.count();
  return 1 + std::max<std::int64_t>(50'000'000, 1000 * state.bytes()) / work_per_step;
}

}  // namespace glassnet

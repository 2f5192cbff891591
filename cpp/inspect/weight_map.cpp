#include "inspect/weight_map.h"

#include <algorithm>
#include <numeric>

#include "inspect/sample.h"

namespace glassnet {
namespace {

std::vector<int> evenly(int count, int limit) {
  std::vector<int> all(count);
  std::iota(all.begin(), all.end(), 0);
  return sample_rows(all, limit);
}

std::vector<float> pick(const Parameters<float>& parameters, int layer, const WeightMap& map) {
  std::vector<float> values;
  values.reserve((map.inputs.size() + 1) * map.units);
  const auto add_row = [&](const float* row) { values.insert(values.end(), row, row + map.units); };
  for (const int input : map.inputs) add_row(parameters.weights(layer).row(input));
  add_row(parameters.biases(layer));
  return values;
}

}  // namespace

std::vector<WeightMap> weight_maps(const Run& run, int widest, bool with_gradients) {
  const Network<float>& network = run.state().network;
  Parameters<float> gradient;
  if (with_gradients) gradient = mean_gradient(run, inspected_rows(run));
  std::vector<WeightMap> maps(network.parameters.layer_count());
  for (int layer = 0; layer < std::ssize(maps); ++layer) {
    WeightMap& map = maps[layer];
    const int inputs = network.architecture.widths[layer];
    map.inputs = evenly(layer == 0 ? inputs : std::min(inputs, widest), widest);
    map.units = std::min(network.architecture.units(layer), widest);
    map.values = pick(network.parameters, layer, map);
    if (with_gradients) map.gradients = pick(gradient, layer, map);
  }
  return maps;
}

std::vector<float> incoming_weights(const Run& run, int widest) {
  const MatrixView<const float> weights = run.state().network.parameters.weights(0);
  std::vector<float> values(std::min(weights.columns, widest) * weights.rows);
  for (int i = 0; i < std::ssize(values); ++i)
    values[i] = weights(i % weights.rows, i / weights.rows);
  return values;
}

}  // namespace glassnet

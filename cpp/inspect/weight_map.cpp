#include "inspect/weight_map.h"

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
  values.reserve((map.inputs.size() + 1) * map.units.size());
  const auto add_row = [&](const float* row) {
    for (const int unit : map.units) values.push_back(row[unit]);
  };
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
    map.inputs = evenly(network.architecture.widths[layer], widest);
    map.units = evenly(network.architecture.units(layer), widest);
    map.values = pick(network.parameters, layer, map);
    if (with_gradients) map.gradients = pick(gradient, layer, map);
  }
  return maps;
}

}  // namespace glassnet

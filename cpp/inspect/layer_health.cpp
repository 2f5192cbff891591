#include "inspect/layer_health.h"

#include <algorithm>
#include <cmath>

#include "base/names.h"
#include "inspect/sample.h"

namespace glassnet {
namespace {

// Cross-entropy cancels the output's slope, so that however flat it is, it holds nothing back.
Activation activation_that_slows(const Architecture& shape, int depth) {
  if (shape.is_hidden(depth)) return shape.activations[depth];
  const bool is_cancelled = shape.head.loss == Loss::cross_entropy;
  return named<Activation>(is_cancelled ? "linear" : name_of(shape.head.output));
}

Blockage blockage_of(const Architecture& shape, int depth, const Matrix<float>& z) {
  const Activation f = activation_that_slows(shape, depth);
  const bool can_die = profile_of(f) == Profile::rectifier;
  if (z.size() == 0 || !(can_die || profile_of(f) == Profile::saturating)) return {};
  const float flat = can_die ? 0 : 0.04F * activated(f, {0}).slopes[0];
  const std::vector<float> all = activated(f, as_list(z)).slopes;
  const ConstView<float> slopes = as_rows(all, z.cols());
  double dead = 0;
  double saturated = 0;
  for (int unit = 0; unit < z.cols(); ++unit) {
    if (!shape.is_on(depth, unit)) continue;
    const int examples = (slopes.col(unit).array() <= flat).count();
    dead += int(examples == z.rows());
    saturated += examples;
  }
  return can_die ? Blockage{.dead = dead / z.cols()} : Blockage{.saturated = saturated / z.size()};
}

}  // namespace

Distribution distribution_of(const ConstView<float>& matrix) {
  if (matrix.size() == 0) return {};
  const std::vector<float> list = as_list(matrix);
  const Eigen::Map<const Eigen::ArrayXf> values(list.data(), list.size());
  const float low = values.minCoeff();
  const float high = values.maxCoeff();
  const double mean = values.cast<double>().mean();
  if (!std::isfinite(mean)) return {low, high, no_figure, no_figure, {}};

  constexpr int bins = Distribution::bins;
  const double reach = std::max(-low, high);
  const double bins_per_unit = reach > 0 ? bins / (2 * reach) : 0;
  std::vector<int> histogram(bins);
  for (const float value : list) {
    ++histogram[std::clamp(int(value * bins_per_unit + bins / 2.0), 0, bins - 1)];
  }
  return {low, high, mean, (values.cast<double>() - mean).square().mean(), std::move(histogram)};
}

std::vector<Blockage> find_blockages(const Run& run, const Network<float>& network) {
  std::vector<Matrix<float>> z(network.architecture.hidden_layers() + 1);
  const std::vector<int> rows = inspected_rows(run);
  for (Chunks chunks(run, network, rows, true); Pass<float>* pass = chunks.next();) {
    for (int depth = 0; Matrix<float>& each : z) append(each, pass->level(depth++).z->value);
  }
  std::vector<Blockage> blockages(z.size());
  for (int depth = 0; depth < std::ssize(z); ++depth) {
    blockages[depth] = blockage_of(network.architecture, depth, z[depth]);
  }
  return blockages;
}

std::vector<LayerHealth> layer_health(const Run& run) {
  const Network<float>& network = run.state().network;
  const std::vector<LayerInfo> layers = layers_of(network.architecture);
  const auto is_dense = [&](int index) { return layers[index].kind == Dense<float>::kind; };
  const auto is_shown = [&](int index) {
    return !layers[index].tensors.empty() || !layers[index].formula.empty();
  };

  const std::vector<int> rows = inspected_rows(run);
  std::vector<Matrix<float>> outputs(layers.size());
  std::vector<Matrix<float>> z(layers.size());
  for (Chunks chunks(run, network, rows, true); Pass<float>* pass = chunks.next();) {
    for (int index = 0; index < std::ssize(layers); ++index) {
      if (is_dense(index)) {
        append(outputs[index], pass->output_of(layers[index].depth));
        append(z[index], pass->level(layers[index].depth).z->value);
      } else if (is_shown(index)) {
        append(outputs[index], pass->ends[index].output->value);
      }
    }
  }

  const Parameters<float> gradient = mean_gradient(run, rows);
  const bool has_gradient = !rows.empty() && run.data().task() != Task::none;
  std::vector<LayerHealth> healths;
  for (int index = 0; index < std::ssize(layers); ++index) {
    if (!is_shown(index)) continue;
    const LayerInfo& layer = layers[index];
    LayerHealth& health = healths.emplace_back(layer.kind, layer.depth, int(rows.size()));
    health.outputs = distribution_of(view_of(outputs[index]));
    health.blockage = blockage_of(network.architecture, layer.depth, z[index]);
    if (layer.tensors.empty()) continue;
    health.weights = distribution_of(network.parameters[layer.tensors[0]]);
    if (has_gradient) health.gradients = distribution_of(gradient[layer.tensors[0]]);
  }
  return healths;
}

}  // namespace glassnet

#include "inspect/probes.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "inspect/sample.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

double mean_loss(const Run& run, const Network<float>& network, std::span<const int> rows) {
  double total = 0;
  visit_chunks(run, network, rows, [&](Pass<float>& pass) { total += total_loss(network, pass); });
  return total / rows.size();
}

// The mean, or the commonest class and of equals the first listed.
float consensus(std::span<const float> targets, int classes) {
  double sum = 0;
  std::vector<int> votes(classes);
  float winner = targets[0];
  for (const float target : targets) {
    sum += target;
    if (classes > 0 && ++votes[int(target)] > votes[int(winner)]) winner = target;
  }
  return classes > 0 ? winner : sum / targets.size();
}

double quality_of(std::span<const float> actual, std::span<const float> predicted, int classes) {
  return classes > 0 ? score_classes(actual, predicted, classes).accuracy
                     : score_values(actual, predicted).rmse;
}

std::vector<float> targets_of(const Run& run, const std::vector<int>& rows) {
  std::vector<float> targets(rows.size());
  std::ranges::transform(rows, targets.begin(),
                         [&](int row) { return run.data().rows().targets[row]; });
  return targets;
}

// [rows × inputs], as the network gets them.
Matrix<float> encoded(const Run& run, const std::vector<int>& rows) {
  const Encoder& encoder = run.data().encoder();
  Matrix<float> inputs(rows.size(), encoder.inputs());
  for (int i = 0; const int row : rows) {
    encoder.encode(run.data().rows().row(row).data(),
                   {inputs.view().row(i++), 1, encoder.inputs()});
  }
  return inputs;
}

// Few enough to compare every pair of them in a few milliseconds.
std::vector<int> few_rows(const Run& run) {
  const int limit = run.state().network.architecture.inputs() > 32 ? 64 : 256;
  return sample_rows(run.state().splits.rows(Split::train), limit);
}

}  // namespace

double constant_quality(const Run& run) {
  const State& state = run.state();
  const std::vector<float> targets = targets_of(run, charted_rows(state.splits, Split::train));
  const std::vector<float> guesses(targets.size(), consensus(targets, state.classes));
  return quality_of(targets, guesses, state.classes);
}

double neighbour_quality(const Run& run) {
  constexpr int neighbours = 3;
  const std::vector<int> rows = few_rows(run);
  const int count = rows.size();
  if (run.data().has_images() || count <= neighbours) return no_figure;
  const Matrix<float> matrix = encoded(run, rows);
  const MatrixView<const float> inputs = matrix.view();
  const std::vector<float> targets = targets_of(run, rows);
  std::vector<float> guesses(count);
  std::vector<float> distances(count);
  for (int row = 0; row < count; ++row) {
    for (int other = 0; other < count; ++other) {
      float distance = 0;
      for (int input = 0; input < inputs.columns; ++input) {
        const float gap = inputs(row, input) - inputs(other, input);
        distance += gap * gap;
      }
      distances[other] = distance;
    }
    std::array<float, neighbours> nearest{};
    int taken = row;
    for (float& target : nearest) {
      distances[taken] = std::numeric_limits<float>::infinity();
      taken = std::ranges::min_element(distances) - distances.begin();
      target = targets[taken];
    }
    guesses[row] = consensus(nearest, run.state().classes);
  }
  return quality_of(targets, guesses, run.state().classes);
}

double descent_gain(const Run& run, double rate) {
  const std::vector<int> rows = inspected_rows(run);
  Network<float> network = run.state().network;
  const double before = mean_loss(run, network, rows);
  // A first step of an adaptive optimiser moves every weight by the whole rate.
  const Optimizer used = run.state().training.rule.optimizer;
  const Optimizer optimizer = used >= Optimizer::rmsprop ? Optimizer::adam : Optimizer::sgd;
  OptimizerState fresh(optimizer, network.architecture.widths);
  Parameters<float> gradient = mean_gradient(run, rows);
  update({.optimizer = optimizer}, rate, network.parameters, gradient, fresh);
  return 1 - mean_loss(run, network, rows) / before;
}

int count_copies(const Parameters<float>& parameters, int layer) {
  const MatrixView<const float> weights = parameters.weights(layer);
  std::vector<std::uint64_t> hashes(weights.columns);
  for (int input = 0; input <= weights.rows; ++input) {
    const float* row = input < weights.rows ? weights.row(input) : parameters.biases(layer);
    for (std::uint64_t& hash : hashes) {
      hash = (hash ^ std::bit_cast<std::uint32_t>(*row++ + 0.0F)) * 1099511628211U;  // −0 + 0 is 0
    }
  }
  int copies = 0;
  for (auto unit = hashes.begin(); unit != hashes.end(); ++unit) {
    copies += int(std::find(hashes.begin(), unit, *unit) != unit);
  }
  return copies;
}

std::vector<double> input_sizes(const Run& run) {
  const std::vector<int> rows = few_rows(run);
  const Matrix<float> matrix = encoded(run, rows);
  const MatrixView<const float> inputs = matrix.view();
  const std::vector<float> targets = targets_of(run, rows);
  std::vector<double> sizes(inputs.columns + int(run.data().task() == Task::regression));
  for (int input = 0; double& size : sizes) {
    for (int row = 0; row < inputs.rows; ++row) {
      const double value = input < inputs.columns ? inputs(row, input) : targets[row];
      size += value * value;
    }
    size = std::sqrt(size / inputs.rows);
    ++input;
  }
  return sizes;
}

}  // namespace glassnet

#include "inspect/diagnosis/probes.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "inspect/layer_health.h"
#include "inspect/sample.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

double mean_loss(const Run& run, const Network<float>& network, std::span<const int> rows) {
  double total = 0;
  for (Chunks chunks(run, network, rows, true); Pass<float>* pass = chunks.next();) {
    total += total_loss(network, *pass);
  }
  return total / rows.size();
}

// [rows × inputs], as the network gets them.
Matrix<float> encoded(const Run& run, const std::vector<int>& rows) {
  const Encoder& encoder = run.data().encoder();
  Matrix<float> inputs(rows.size(), encoder.inputs());
  encoder.encode(view_of(pick_rows(run.data().rows().value_matrix(), rows)),
                 view(inputs.data(), inputs.rows(), inputs.cols(), inputs.cols()));
  return inputs;
}

// Few enough to compare every pair of them in a few milliseconds.
std::vector<int> few_rows(const Run& run) {
  const int affordable = std::sqrt(2e6 / run.state().network.architecture.inputs());
  return sample_rows(run.state().splits.rows(Split::train), std::min(affordable, 512));
}

// [rows × outputs]: each output less what it should be.
Matrix<float> errors_of(const Run& run, const std::vector<int>& rows) {
  Matrix<float> outputs;
  Matrix<float> targets;
  for (Chunks chunks(run, run.state().network, rows); Pass<float>* pass = chunks.next();) {
    append(outputs, pass->outputs);
    append(targets, pass->targets);
  }
  return outputs - targets;
}

// The `count` other rows that lie closest to this one.
std::vector<int> nearest_rows(const Matrix<float>& points, int row, int count) {
  std::vector<int> nearest(count);
  std::vector<float> distances(count, std::numeric_limits<float>::infinity());
  for (int other = 0; other < points.rows(); ++other) {
    const float distance = (points.row(row) - points.row(other)).squaredNorm();
    if (other == row || !(distance < distances.back())) continue;
    int place = count - 1;
    for (; place > 0 && distance < distances[place - 1]; --place) {
      distances[place] = distances[place - 1];
      nearest[place] = nearest[place - 1];
    }
    distances[place] = distance;
    nearest[place] = other;
  }
  return nearest;
}

// Whether the slope jumps at zero.
bool has_kink(Activation activation) {
  const std::vector<float> slopes = activated(activation, {-1e-3F, 1e-3F}).slopes;
  return slopes[1] - slopes[0] > 0.1;
}

}  // namespace

double constant_quality(const Run& run) {
  const State& state = run.state();
  if (run.data().task() == Task::autoencoder) {
    Evaluation sample(inspected_rows(run));
    while (!sample.is_done()) sample.evaluate_chunk(state, run.data(), run.spare_pass());
    return sample.reconstruction().spread();
  }
  const std::vector<float> targets = as_list(
      pick_rows(run.data().rows().target_matrix(), charted_rows(state.splits, Split::train)));
  if (state.classes > 0) {
    std::vector<int> votes(state.classes);
    for (const float label : targets) ++votes[int(label)];
    return double(std::ranges::max(votes)) / targets.size();
  }
  const ConstView<float> actual = as_rows(targets, run.data().rows().target_columns);
  double spread = 0;
  for (int column = 0; column < actual.cols(); ++column) {
    spread += std::sqrt(distribution_of(view_of(actual.col(column))).variance);
  }
  return spread / actual.cols();
}

double pattern_in_errors(const Run& run) {
  if (run.data().task() == Task::autoencoder) return 0;  // it is narrow on purpose
  if (run.data().has_images()) return no_figure;
  const std::vector<int> rows = few_rows(run);
  const int count = rows.size();
  const int neighbours = std::min(count / 8, 8);
  const Matrix<float> inputs = encoded(run, rows);
  const Matrix<float> errors = errors_of(run, rows);
  double product = 0;
  double own_squares = 0;
  double nearby_squares = 0;
  for (int row = 0; row < count && neighbours > 0; ++row) {
    const std::vector<int> nearby = nearest_rows(inputs, row, neighbours);
    for (int output = 0; output < errors.cols(); ++output) {
      const double own = errors(row, output);
      double sum = 0;
      for (const int other : nearby) sum += errors(other, output);
      product += own * sum;
      own_squares += own * own;
      nearby_squares += sum * sum;
    }
  }
  const double correlation = product / std::sqrt(own_squares * nearby_squares);
  return correlation > 2.5 / std::sqrt(count) ? correlation * correlation : 0;
}

double descent_gain(const Run& run, double rate) {
  const std::vector<int> rows = inspected_rows(run);
  Network<float> network = run.state().network;
  const double before = mean_loss(run, network, rows);
  // A first step of an adaptive optimiser moves every weight by the whole rate.
  const Optimizer used = run.state().training.rule.optimizer;
  const Optimizer optimizer = used >= Optimizer::rmsprop ? Optimizer::adam : Optimizer::sgd;
  OptimizerState fresh(optimizer, layers_of(network.architecture));
  Parameters<float> gradient = mean_gradient(run, rows);
  update({.optimizer = optimizer}, rate, network.parameters, gradient, fresh);
  return 1 - mean_loss(run, network, rows) / before;
}

Network<float> starting_network(const Run& run) {
  const Network<float>& present = run.state().network;
  const State start = initial_state(run.experiment(), run.data());
  return start.network.architecture.widths == present.architecture.widths ? start.network : present;
}

std::optional<Kinks> find_kinks(const Run& run, const Network<float>& network) {
  const Architecture& shape = network.architecture;
  if (shape.hidden_layers() == 0 || !has_kink(shape.activations[0])) return {};
  const std::vector<int> rows = inspected_rows(run);
  Matrix<float> z;
  for (Chunks chunks(run, network, rows, true); Pass<float>* pass = chunks.next();) {
    append(z, pass->level(0).z->value);
  }
  const int few = rows.size() / 20;
  Kinks kinks;
  for (int unit = 0; unit < z.cols(); ++unit) {
    const int on = z.rows() - (z.col(unit).array() <= 0).count();
    const bool is_always_on = on >= std::ssize(rows) - few;
    kinks.always_on += int(is_always_on);
    kinks.inside += int(!is_always_on && on > few);
  }
  return kinks;
}

double penalty_pull(const UpdateRule& rule, const Parameters<float>& parameters) {
  if (!rule.has_penalty()) return 0;
  double sum = 0;
  for (const float weight : parameters.all_weights()) {
    sum += rule.penalty == Penalty::l1 ? std::abs(weight) : weight * weight;
  }
  return rule.lambda * sum;
}

int count_copies(const Parameters<float>& parameters, int layer) {
  const ConstView<float> weights = parameters.weights(layer);
  std::vector<std::uint64_t> hashes(weights.cols());
  for (int input = 0; input <= weights.rows(); ++input) {
    const float* row =
        input < weights.rows() ? weights.row(input).data() : parameters.biases(layer).data();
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
  std::vector<double> sizes;
  const auto add_columns = [&](const Matrix<float>& matrix) {
    for (int column = 0; column < matrix.cols(); ++column) {
      const Distribution values = distribution_of(view_of(matrix.col(column)));
      sizes.push_back(std::sqrt(values.variance + values.mean * values.mean));
    }
  };
  add_columns(encoded(run, rows));
  if (run.data().task() == Task::regression)
    add_columns(pick_rows(run.data().rows().target_matrix(), rows));
  return sizes;
}

}  // namespace glassnet

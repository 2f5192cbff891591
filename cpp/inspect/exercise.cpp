#include "inspect/exercise.h"

#include <utility>

#include "base/names.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

// These two go number by number, since Eigen's assignments in double would be in the module for
// this alone.
[[gnu::noinline]] const double* fill_from(const double* list, const Block<double>& to) {
  for (int row = 0; row < to.rows; ++row, list += to.columns)
    std::copy_n(list, to.columns, to.row(row));
  return list;
}

[[gnu::noinline]] std::vector<double> list_of(const Block<double>& from) {
  std::vector<double> list(from.rows * from.columns);
  for (int row = 0; row < from.rows; ++row) {
    std::copy_n(from.row(row), from.columns, &list[row * from.columns]);
  }
  return list;
}

Block<double> block_in(Parameters<double>& parameters, const Tensor& tensor) {
  return {&parameters.all()[tensor.offset], tensor.rows, tensor.columns, tensor.stride};
}

void replace_slopes(ActivationLayer<double>& layer, SlopeUsed used) {
  const Block<double> slope = layer.slope.block();
  double* const z = layer.z.value.block().data;  // which the way back does not need
  const double* const a = layer.a.value.block().data;
  const bool is_tanh = layer.f == named<Activation>("tanh");
  for (int i = 0; i < slope.size(); ++i) {
    if (used == SlopeUsed::missing) slope.data[i] = 1;
    if (used == SlopeUsed::value) slope.data[i] = a[i];
    if (used == SlopeUsed::output_formula) slope.data[i] = (is_tanh ? 1 : z[i]) - z[i] * z[i];
    z[i] = used == SlopeUsed::at_output ? a[i] : z[i] + std::numeric_limits<double>::min();
  }
  if (used != SlopeUsed::at_output && used != SlopeUsed::at_kink) return;
  activate<double>(layer.f, layer.z.value, layer.z.gradient,
                   &layer.slope);  // δ overwrites the values
}

void transpose_square(const Block<double>& square) {
  check_count("weight-count", square.rows, square.columns);
  for (int row = 0; row < square.rows; ++row) {
    for (int column = 0; column < row; ++column)
      std::swap(square.row(row)[column], square.row(column)[row]);
  }
}

}  // namespace

Solution solve(const Exercise& exercise, const std::vector<WayBack>& ways, Loss differentiated) {
  const Architecture& shape = exercise.architecture;
  Network<double> network(shape);
  Parameters<double>& parameters = network.parameters;
  const int rows = exercise.inputs.size() / shape.inputs();
  check_count("weight-count", exercise.parameters.size(), parameters.count());
  check_count("target-count", exercise.targets.size(), rows * shape.outputs());
  check_count("activation-count", ways.size(), shape.hidden_layers());
  for (const double* next = exercise.parameters.data();
       const Tensor& tensor : parameters.tensors()) {
    next = fill_from(next, block_in(parameters, tensor));
  }
  Pass<double> pass(shape, InputForm::dense, rows);
  pass.rows = rows;
  fill_from(exercise.inputs.data(), pass.inputs().block());
  fill_from(exercise.targets.data(), pass.targets.block());

  forward(network, pass, {.keeps_slopes = true});
  Solution solution{total_loss(network, pass) / rows, std::vector<LayerGradient>(ways.size() + 1)};
  for (int depth = 0; Layer<double>& each : pass.layers) {
    auto* const layer = std::get_if<ActivationLayer<double>>(&each);
    if (layer == nullptr) continue;
    const WayBack& way = ways[depth++];
    replace_slopes(*layer, way.slope);
    if (!way.is_transposed)
      transpose_square(block_in(parameters, parameters.find(depth, Role::weight)));
  }
  network.architecture.head.loss = differentiated;
  Parameters<double> gradient = parameters.zeros();
  backward(network, pass, 1.0 / rows, gradient);

  for (int depth = 0; LayerGradient& layer : solution.layers) {
    layer.weights = list_of(block_in(gradient, gradient.find(depth, Role::weight)));
    layer.biases = list_of(block_in(gradient, gradient.find(depth, Role::bias)));
    layer.deltas = list_of(pass.level(depth++).sums->gradient.block());
  }
  return solution;
}

}  // namespace glassnet

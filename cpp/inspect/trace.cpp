#include "inspect/trace.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "base/names.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

using View = MatrixView<const float>;

std::vector<float> row_of(View matrix, int row) {
  return {matrix.row(row), matrix.row(row) + matrix.columns};
}

std::vector<float> column_of(View matrix, int column) {
  std::vector<float> values(matrix.rows);
  for (int row = 0; row < matrix.rows; ++row) values[row] = matrix(row, column);
  return values;
}

std::vector<float> cut(View matrix, const std::vector<int>& rows, const std::vector<int>& columns) {
  std::vector<float> values;
  for (const int row : rows) {
    for (const int column : columns) values.push_back(matrix(row, column));
  }
  return values;
}

// The positions of the `limit` values that are largest in size, and of equals the first, in rising
// order. `kept` is always one of them.
std::vector<int> largest(const std::vector<float>& values, int limit, int kept) {
  std::vector<bool> is_chosen(values.size());
  const int count = values.size();
  for (int round = 0; round < std::min(limit, count); ++round) {
    int best = round == 0 && kept < count ? kept : -1;
    const bool is_free = best < 0;
    for (int i = 0; is_free && i < count; ++i) {
      if (!is_chosen[i] && (best < 0 || std::abs(values[i]) > std::abs(values[best]))) best = i;
    }
    is_chosen[best] = true;
  }
  std::vector<int> positions;
  for (int i = 0; i < count; ++i) {
    if (is_chosen[i]) positions.push_back(i);
  }
  return positions;
}

std::vector<int> first(int count, int limit, int kept) {
  return largest(std::vector<float>(count), limit, kept);
}

std::vector<float> products(std::vector<float> left, const std::vector<float>& right) {
  std::ranges::transform(left, right, left.begin(), std::multiplies());
  return left;
}

Sum spell_out(const std::vector<float>& left, const std::vector<float>& right, int limit, int kept,
              float extra, float total) {
  std::vector<float> each = products(left, right);
  Sum sum{.terms = {}, .extra = extra, .total = total};
  for (const int i : largest(each, limit, kept)) {
    sum.terms.push_back({i, left[i], right[i], std::exchange(each[i], 0)});
  }
  sum.others = each.size() - sum.terms.size();
  sum.rest = std::accumulate(each.begin(), each.end(), 0.0);
  return sum;
}

// Chooses the rows, and puts them into the pass.
void load_examples(const Run& run, const Focus& focus, Pass<float>& pass, Trace& trace) {
  const Dataset& data = run.data();
  if (!focus.typed.empty()) {
    const bool is_class = focus.typed_target >= 0 && focus.typed_target < run.state().classes;
    if (std::ssize(focus.typed) != data.rows().columns ||
        (data.task() == Task::classification && !is_class)) {
      throw Error("bad-shape");
    }
    trace.rows = {-1};
    trace.raw = focus.typed;
    trace.target = focus.typed_target;
    pass.rows = 1;
    data.encoder().encode(focus.typed.data(), pass.input.dense.top(1));
    pass.targets[0] = data.encoder().target.apply(focus.typed_target);
    return;
  }

  if (focus.row >= data.rows().count()) throw Error("bad-shape");
  trace.rows = next_batch(run);
  trace.batch = trace.rows.size();
  trace.rows.resize(std::min(trace.batch, pass.capacity));
  if (const auto found = std::ranges::find(trace.rows, focus.row); found != trace.rows.end()) {
    trace.position = found - trace.rows.begin();
  } else if (focus.row >= 0) {
    trace.rows = {focus.row};
    trace.batch = 0;
  } else if (focus.position > 0 && focus.position < std::ssize(trace.rows)) {
    trace.position = focus.position;
  }
  if (trace.rows.empty()) return;
  data.load(trace.rows, pass);
  const int row = trace.rows[trace.position];
  trace.raw.assign_range(data.rows().row(row));
  trace.target = data.rows().targets[row];
}

// A layer's input with its zeros written out, and a last column of ones for the biases.
Matrix<float> input_with_ones(const Pass<float>& pass, int layer, int inputs) {
  const Signal<float>& signal = pass.input_of(layer);
  Matrix<float> matrix(pass.rows, inputs + 1);
  for (int row = 0; row < pass.rows; ++row) {
    float* const values = matrix.view().row(row);
    if (signal.is_sparse) {
      for (const auto& entry : signal.sparse.row(row)) values[entry.column] = entry.value;
    } else {
      std::copy_n(signal.dense.view().row(row), inputs, values);
    }
    values[inputs] = 1;
  }
  return matrix;
}

std::vector<float> inputs_in(View with_ones, int row) {
  return {with_ones.row(row), with_ones.row(row) + with_ones.columns - 1};
}

// Which inputs a matrix shows: the first of a few, but of many, as of pixels, those most in use.
std::vector<float> prominence(View with_ones) {
  std::vector<float> sizes(with_ones.columns - 1);
  for (int row = 0; row < with_ones.rows && sizes.size() > 16; ++row) {
    for (int input = 0; float& size : sizes) size += std::abs(with_ones(row, input++));
  }
  return sizes;
}

// Draws the masks that the forward pass drew, from streams that stand where its own stood.
std::vector<float> factors_of(const Network<float>& network, const Dropout& dropout, int layer,
                              int position) {
  Matrix<float> factors(position + 1, network.architecture.units(layer));
  std::ranges::fill(factors.view().padded_values(), 1);
  Matrix<float> unused = factors;
  if (dropout.affects(layer)) dropout.apply(layer, factors.view(), unused.view());
  const std::vector<float> row = row_of(factors.view(), position);
  return network.switches[layer].empty() ? row : products(row, network.switches[layer]);
}

// f(z) and f′(z) for one example, before dropout and switches.
std::pair<std::vector<float>, std::vector<float>> response(Activation activation, View z, int row) {
  Matrix<float> values(1, z.columns);
  Matrix<float> slopes = values;
  activate<float>(activation, {z.row(row), 1, z.columns}, values.view().data, slopes.view().data);
  return {row_of(values.view(), 0), row_of(slopes.view(), 0)};
}

void describe_loss(const Head& head, const Pass<float>& pass, Trace& trace) {
  const int row = trace.position;
  const int units = pass.outputs().columns;
  const float target = pass.targets[row];
  UnitValues& last = trace.layers.back();
  trace.wanted.assign(units, head.classifies ? head.off_value() : target);
  if (head.classifies && (units > 1 || target == 1)) trace.wanted[units > 1 ? int(target) : 0] = 1;

  Matrix<float> logits(1, units);
  Matrix<float> outputs = logits;
  std::ranges::copy(last.pre_activation, logits.view().data);
  std::ranges::copy(last.output, outputs.view().data);
  const std::array<float, lane_count> targets{target};
  trace.loss = head.total_loss<float>(logits.view(), outputs.view(), targets.data());
  if (head.loss == Loss::cross_entropy) return;

  last.slope = response(named<Activation>(name_of(head.output)), pass.logits(), row).second;
  for (int unit = 0; unit < units; ++unit) {
    const float error = last.output[unit] - trace.wanted[unit];
    const float sign = float(error > 0) - float(error < 0);
    last.output_gradient.push_back(head.loss == Loss::absolute ? sign : error);
  }
}

void describe_units(const Run& run, const Pass<float>& pass, const Dropout& dropout, Trace& trace) {
  const Network<float>& network = run.state().network;
  const Architecture& shape = network.architecture;
  const bool has_target = run.data().task() != Task::none;
  const int row = trace.position;
  trace.inputs = inputs_in(input_with_ones(pass, 0, shape.inputs()).view(), row);
  for (int layer = 0; const LayerValues<float>& values : pass.layers) {
    UnitValues& units = trace.layers.emplace_back();
    units.pre_activation = row_of(values.pre_activation.view(), row);
    units.activated = units.output = row_of(values.output.dense.view(), row);
    units.factor.assign(units.output.size(), 1);
    if (has_target) units.delta = row_of(values.delta.dense.view(), row);
    if (layer == shape.hidden_layers()) break;
    units.activated = response(shape.activations[layer], values.pre_activation.view(), row).first;
    units.factor = factors_of(network, dropout, layer++, row);
    if (!has_target) continue;
    units.slope = row_of(values.slope.view(), row);
    units.output_gradient = row_of(values.output_gradient.view(), row);
  }
  if (has_target) describe_loss(shape.head, pass, trace);
}

// `gradient` is the sum over the pass's rows, and is empty if they have no targets.
void describe_layer(const Network<float>& network, const Pass<float>& pass,
                    const Parameters<float>& gradient, const Focus& focus, Trace& trace) {
  auto& [layer, input, unit] = trace.address;
  const int row = trace.position;
  const View weights = network.parameters.weights(layer);
  const View biases{network.parameters.biases(layer), 1, weights.columns};
  const Matrix<float> x = input_with_ones(pass, layer, weights.rows);
  const View z = pass.layers[layer].pre_activation.top(pass.rows);
  const std::vector<float> inputs = inputs_in(x.view(), row);
  const std::vector<float> incoming = column_of(weights, unit);
  if (input < 0) input = largest(products(inputs, incoming), 1, -1)[0];
  trace.forward = spell_out(inputs, incoming, focus.terms, input, biases(0, unit), z(row, unit));

  Matrices& shown = trace.matrices;
  shown.rows = first(pass.rows, focus.window, row);
  shown.inputs = largest(prominence(x.view()), focus.window, input);
  shown.units = first(weights.columns, focus.window, unit);
  shown.input = cut(x.view(), shown.rows, shown.inputs);
  shown.weights = cut(weights, shown.inputs, shown.units);
  shown.biases = cut(biases, {0}, shown.units);
  shown.pre_activation = cut(z, shown.rows, shown.units);
  if (gradient.count() == 0) return;

  const View delta = pass.layers[layer].delta.dense.top(pass.rows);
  shown.delta = cut(delta, shown.rows, shown.units);
  shown.weight_gradient = cut(gradient.weights(layer), shown.inputs, shown.units);
  for (float& value : shown.weight_gradient) value /= pass.rows;
  trace.gradient = spell_out(column_of(x.view(), input), column_of(delta, unit), focus.terms, row,
                             0, gradient.at(index_of(network.architecture, trace.address)));
  if (layer == 0 || input == weights.rows) return;

  const View input_gradient = pass.layers[layer - 1].output_gradient.view();
  const bool skips = network.architecture.skips(layer);
  shown.input_gradient = cut(input_gradient, shown.rows, shown.inputs);
  trace.backward =
      spell_out(row_of(delta, row), row_of(weights, input), focus.terms, -1,
                skips ? trace.layers[layer].output_gradient[input] : 0, input_gradient(row, input));
}

}  // namespace

Trace trace(const Run& run, const Focus& focus) {
  const State& state = run.state();
  const Network<float>& network = state.network;
  const Address& address = focus.address;
  index_of(network.architecture, {address.layer, std::max(address.input, 0), address.unit});
  Pass<float>& pass = run.spare_pass();
  Trace trace;
  trace.address = address;
  load_examples(run, focus, pass, trace);
  if (trace.rows.empty()) return trace;

  std::span<const double> rates;
  if (trace.batch > 0) rates = state.training.dropout;
  std::vector<Random> streams = state.streams.dropout;
  const Dropout dropout{rates, streams};
  forward(network, pass, &dropout);
  Parameters<float> gradient;
  if (run.data().task() != Task::none) {
    gradient = Parameters<float>(network.architecture.widths);
    backward(network, pass, 1.0F, gradient);
  }

  std::ranges::copy(state.streams.dropout, streams.begin());
  describe_units(run, pass, dropout, trace);
  describe_layer(network, pass, gradient, focus, trace);
  return trace;
}

}  // namespace glassnet

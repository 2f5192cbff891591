#include "inspect/trace.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "base/names.h"
#include "inspect/sample.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

using Numbers = ConstView<float>;

std::vector<float> row_of(const Numbers& matrix, int row) { return as_list(rows_of(matrix, row)); }

std::vector<float> column_of(const Numbers& matrix, int column) {
  return as_list(matrix.col(column));
}

std::vector<float> cut(const Numbers& matrix, const std::vector<int>& rows,
                       const std::vector<int>& columns) {
  std::vector<float> values;
  for (const int row : rows) {
    for (const int column : columns) values.push_back(matrix(row, column));
  }
  return values;
}

// The positions of the `limit` values that are largest in size, and of equals the first, in rising
// order. `kept` is always one of them.
std::vector<int> largest(const std::vector<float>& values, int limit, int kept) {
  std::vector<std::uint8_t> is_chosen(values.size());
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

std::vector<float> multiplied(std::vector<float> left, const std::vector<float>& right) {
  std::ranges::transform(left, right, left.begin(), std::multiplies());
  return left;
}

Sum spell_out(const std::vector<float>& left, const std::vector<float>& right, int limit, int kept,
              float extra, float total) {
  std::vector<float> each = multiplied(left, right);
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
    check_count("value-count", focus.typed.size(), data.rows().columns);
    check_count("target-count", focus.typed_target.size(), data.rows().target_columns);
    trace.rows = {-1};
    trace.raw = focus.typed;
    trace.target = focus.typed_target;
    data.load_raw(as_rows(focus.typed, focus.typed.size()), pass);
    const Numbers target = as_rows(focus.typed_target, focus.typed_target.size());
    if (data.task() == Task::regression) data.encoder().encode_targets(target, pass.targets.view());
    if (data.task() == Task::autoencoder) pass.targets.view() = pass.inputs().view();
    if (data.task() != Task::classification) return;
    const int classes = run.state().classes;
    if (!(target(0, 0) >= 0 && target(0, 0) < classes))
      throw Error("bad-class", {{"count", classes}});
    const Block<float> y = pass.targets.block();
    std::copy_n(&pass.class_targets[int(target(0, 0)) * y.stride], y.stride, y.data);
    return;
  }

  if (focus.row >= 0) check_index("no-such-row", focus.row, data.rows().count());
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
  trace.raw = row_of(data.rows().value_matrix(), row);
  trace.target = row_of(data.rows().target_matrix(), row);
}

// With its zeros written out.
Matrix<float> in_full(const Signal<float>& signal) {
  if (signal.form() != Signal<float>::Form::listed) return signal.view();
  Matrix<float> matrix = Matrix<float>::Zero(signal.rows(), signal.columns());
  for (int row = 0; row < signal.rows(); ++row) {
    for (const auto& [column, value] : signal.lists().row(row)) matrix(row, column) = value;
  }
  return matrix;
}

// Which inputs a matrix shows: the first of a few, but of many, as of pixels, those most in use.
std::vector<float> prominence(const Matrix<float>& x) {
  std::vector<float> sizes(x.cols());
  for (int input = 0; input < x.cols() && x.cols() > 16; ++input) {
    sizes[input] = x.col(input).lpNorm<1>();
  }
  return sizes;
}

// One layer at a time, since some work in place on what the one before them left.
void trace_forwards(const Network<float>& network, Pass<float>& pass, const Mode& mode,
                    Trace& trace) {
  const auto example = [&](const Signal<float>& signal) {
    return row_of(signal.view(), trace.position);
  };
  trace.inputs = row_of(view_of(in_full(pass.inputs())), trace.position);
  trace.layers.resize(network.architecture.hidden_layers() + 1);
  for (int index = 0; const LayerInfo& info : layers_of(network.architecture)) {
    const auto [input, output] = pass.ends[index];
    UnitValues& units = trace.layers[info.depth];
    const std::vector<float> before = example(input->value);
    const std::span layer = std::span(pass.layers).subspan(index++, 1);
    forward(layer, network.parameters, mode);
    units.output = example(output->value);
    units.factor.resize(units.output.size(), 1);
    if (!info.formula.empty()) {
      units.steps.push_back({info.kind, info.formula, info.derivative, !units.activated.empty(),
                             before, units.output});
    }
    if (output->slope && units.activated.empty()) units.activated = units.output;
    with_type(layer[0], [&](const auto& typed) {
      if constexpr (requires { typed.mask; }) {
        if (typed.is_on) units.factor = multiplied(units.factor, example(typed.mask));
      }
    });
  }
  network.architecture.head.predict(pass.logits().value, pass.outputs);
  trace.layers.back().activated = trace.layers.back().output = example(pass.outputs);
  for (int depth = 0; UnitValues& units : trace.layers) {
    units.pre_activation = example(pass.level(depth++).z->value);
  }
}

void trace_backwards(const Network<float>& network, const Pass<float>& pass, Trace& trace) {
  const auto example = [&](const Signal<float>& signal) {
    return row_of(signal.view(), trace.position);
  };
  std::vector<int> steps_seen(trace.layers.size());
  for (int index = 0; const LayerInfo& info : layers_of(network.architecture)) {
    const auto [input, output] = pass.ends[index++];
    UnitValues& units = trace.layers[info.depth];
    if (units.delta.empty()) units.delta = example(output->gradient);  // of the dense layer
    if (const auto& slope = output->slope) units.slope = example(*slope);
    if (network.architecture.is_hidden(info.depth)) {
      units.output_gradient = example(output->gradient);
    }
    if (info.formula.empty()) continue;
    Step& step = units.steps[steps_seen[info.depth]++];
    step.output_gradient = example(output->gradient);
    step.input_gradient = example(input->gradient);
  }

  const Head& head = network.architecture.head;
  trace.wanted = example(pass.targets);
  trace.loss = head.total_loss(pass.logits().value, pass.outputs, pass.targets, trace.position, 1);
  if (head.loss == Loss::cross_entropy) return;
  // The head works out δ in one go. Its two factors are the slope, and δ without any.
  const Numbers z = rows_of(pass.logits().value.view(), trace.position);
  trace.layers.back().slope = activated(named<Activation>(name_of(head.output)), as_list(z)).slopes;
  Signal<float> unbent = pass.outputs;
  Head{Output::linear, head.loss}.differentiate(pass.outputs, pass.targets, 1.0F, unbent);
  trace.layers.back().output_gradient = example(unbent);
}

void trace_normalisations(const Network<float>& network, const Pass<float>& pass, Trace& trace) {
  const auto note = [&](const Normalisation<float>& layer, bool is_running) {
    const auto example = [&](broadcast::Operand<float> numbers) {
      std::vector<float> values(layer.gamma.columns);
      for (int unit = 0; float& value : values) {
        value = numbers.data[trace.position * numbers.row_step + unit++ * numbers.column_step];
      }
      return values;
    };
    const Moments<float>& moments = layer.moments;
    trace.layers[layer.gamma.depth].normalised = {is_running,
                                                  example(layer.z.value),
                                                  example(moments.mean),
                                                  example(moments.variance),
                                                  example(layer.standard),
                                                  example(network.parameters[layer.gamma]),
                                                  example(network.parameters[layer.beta]),
                                                  example(layer.u.gradient),
                                                  example(moments.mean_g),
                                                  example(moments.mean_gz)};
  };
  for (const Layer<float>& each : pass.layers) {
    if (const auto* layer = std::get_if<LayerNorm<float>>(&each)) note(*layer, false);
    if (const auto* layer = std::get_if<BatchNorm<float>>(&each))
      note(*layer, layer->source == Statistics::running);
  }
}

// Spells out the sums of the dense layer in focus. `gradient` is the sum over the pass's rows, and
// is empty if they have no targets.
void trace_sums(const Network<float>& network, const Pass<float>& pass,
                const Parameters<float>& gradient, const Focus& focus, Trace& trace) {
  auto& [layer, input, unit] = trace.address;
  const int row = trace.position;
  const Node<float>& entry = *pass.level(layer).x;
  const Node<float>& sums = *pass.level(layer).sums;
  const Numbers weights = network.parameters.weights(layer);
  const Numbers biases = network.parameters.biases(layer);
  const Matrix<float> x = in_full(entry.value);
  const Numbers z = sums.value.view();
  const std::vector<float> inputs = row_of(view_of(x), row);
  const std::vector<float> incoming = column_of(weights, unit);
  if (input < 0) input = largest(multiplied(inputs, incoming), 1, -1)[0];
  trace.forward = spell_out(inputs, incoming, focus.terms, input, biases(0, unit), z(row, unit));

  Matrices& shown = trace.matrices;
  shown.rows = first(pass.rows, focus.window, row);
  shown.inputs = largest(prominence(x), focus.window, input);
  shown.units = first(weights.cols(), focus.window, unit);
  shown.input = cut(view_of(x), shown.rows, shown.inputs);
  shown.weights = cut(weights, shown.inputs, shown.units);
  shown.biases = cut(biases, {0}, shown.units);
  shown.pre_activation = cut(z, shown.rows, shown.units);
  if (gradient.count() == 0) return;

  const bool is_bias = input == weights.rows();  // which is a weight on an input of 1
  const Numbers delta = sums.gradient.view();
  shown.delta = cut(delta, shown.rows, shown.units);
  shown.weight_gradient = cut(gradient.weights(layer), shown.inputs, shown.units);
  for (float& value : shown.weight_gradient) value /= pass.rows;
  trace.gradient = spell_out(
      is_bias ? std::vector<float>(pass.rows, 1) : column_of(view_of(x), input),
      column_of(delta, unit), focus.terms, row, 0, gradient.at(index_of(gradient, trace.address)));
  if (layer == 0 || is_bias) return;

  const Gradient<float>* const besides = entry.gradient.noted();
  shown.input_gradient = cut(entry.gradient.view(), shown.rows, shown.inputs);
  trace.backward =
      spell_out(row_of(delta, row), row_of(weights, input), focus.terms, -1,
                besides ? besides->view()(row, input) : 0, entry.gradient.view()(row, input));
}

}  // namespace

Trace trace(const Run& run, const Focus& focus) {
  const Network<float>& network = run.state().network;
  const Address& address = focus.address;
  index_of(network.parameters, {address.layer, std::max(address.input, 0), address.unit});
  Pass<float>& pass = run.spare_pass();
  Trace trace{.address = address};
  load_examples(run, focus, pass, trace);
  if (trace.rows.empty()) return trace;

  std::vector<Random> streams;  // copies, which draw the masks that the next step will draw
  if (trace.batch > 0) streams = run.state().streams.dropout;
  Mode mode{.keeps_slopes = true, .dropout = streams};
  if (network.architecture.has_batch_norm() && run.data().task() != Task::none) {
    mode.statistics = trace.batch > pass.rows ? Statistics::gathered : statistics_of(pass.rows);
    if (mode.statistics == Statistics::gathered) share_next_moments(run, pass);
  }
  trace_forwards(network, pass, mode, trace);
  Parameters<float> gradient;
  if (run.data().task() != Task::none) {
    gradient = network.parameters.zeros();
    backward(network, pass, 1.0F, gradient);
    trace_backwards(network, pass, trace);
  }
  trace_normalisations(network, pass, trace);
  trace_sums(network, pass, gradient, focus, trace);
  return trace;
}

}  // namespace glassnet

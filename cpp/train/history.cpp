#include "train/history.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "kernels/elementwise.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

// Keeps every tick below 2 · density, then `density` of them between one power of two and the next.
bool is_kept(std::uint64_t tick, std::uint64_t density) {
  return tick < 2 * density || tick % (std::bit_floor(tick) / density) == 0;
}

float root_mean_square(const ConstView<float>& weights) {
  const std::span padded_rows(weights.data(), weights.rows() * weights.rowStride());
  return std::sqrt(sum_of_squares(padded_rows) / weights.size());
}

void measure_layers(const State& state, const Dataset& data, Pass<float>& pass, Record& record) {
  const Network<float>& network = state.network;
  Parameters<float> gradient = network.parameters.zeros();
  const std::vector<int> rows = sample_rows(state.splits.rows(Split::train), pass.capacity / 2);
  if (!rows.empty() && data.task() != Task::none) {
    data.load(rows, pass);
    forward(network, pass, {.keeps_slopes = true, .statistics = statistics_of(pass.rows)});
    backward(network, pass, 1.0F / pass.rows, gradient);
  }
  for (int layer = 0; layer <= network.architecture.hidden_layers(); ++layer) {
    record.weight_size.push_back(root_mean_square(network.parameters.weights(layer)));
    record.gradient_size.push_back(root_mean_square(std::as_const(gradient).weights(layer)));
  }
}

}  // namespace

bool has_finite_losses(const Record& record, const State& state, const Dataset& data) {
  const auto is_fine = [&](Split split, const Score& score) {
    return score.loss < 1e30 || state.splits.rows(split).empty() || data.task() == Task::none;
  };
  return is_fine(Split::train, record.train) && is_fine(Split::validation, record.validation) &&
         is_fine(Split::test, record.test);
}

bool is_recorded(const State& state, bool is_sparse) {
  const int density = is_sparse ? 16 : 128;
  // An epoch of large data is long, so it is cut into quarters.
  constexpr int quarters = 4;
  const int rows = state.order.size();
  if (rows < 8000) return state.cursor == 0 && is_kept(state.position.epoch, density);
  const int quarter = state.cursor * quarters / rows;
  const bool is_new =
      state.cursor == 0 || quarter != (state.cursor - state.last_batch) * quarters / rows;
  return is_new &&
         is_kept(std::uint64_t{quarters} * state.position.epoch + quarter, density / quarters);
}

void place(Record& record, const State& state) {
  record.position = state.position;
  record.epochs = state.position.epoch;
  if (state.cursor > 0) record.epochs += double(state.cursor) / state.order.size();
}

Recorder::Recorder(const State& state) {
  for (const Split split : {Split::train, Split::validation, Split::test}) {
    evaluations_[static_cast<int>(split)] = Evaluation(charted_rows(state.splits, split));
  }
  skip_finished();
}

void Recorder::skip_finished() {
  while (!is_done() && evaluations_[current_].is_done()) ++current_;
}

int Recorder::evaluate_chunk(const State& state, const Dataset& data, Pass<float>& pass) {
  const int count = evaluations_[current_].evaluate_chunk(state, data, pass);
  skip_finished();
  return count;
}

Record Recorder::finish(const State& state, const Dataset& data, Pass<float>& pass) const {
  Record record;
  place(record, state);
  for (int split = 0; Score* score : {&record.train, &record.validation, &record.test}) {
    const Metrics metrics = evaluations_[split++].metrics(state, data);
    *score = {metrics.loss, data.task() == Task::classification ? metrics.accuracy : metrics.rmse};
  }
  measure_layers(state, data, pass, record);
  return record;
}

Record take_record(const State& state, const Dataset& data, Pass<float>& pass) {
  Recorder recorder(state);
  while (!recorder.is_done()) recorder.evaluate_chunk(state, data, pass);
  return recorder.finish(state, data, pass);
}

}  // namespace glassnet

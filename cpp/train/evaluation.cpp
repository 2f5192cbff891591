#include "train/evaluation.h"

#include <algorithm>
#include <utility>

#include "nn/backpropagation.h"

namespace glassnet {

std::vector<int> sample_rows(std::span<const int> rows, int limit) {
  const std::int64_t size = std::ssize(rows);
  if (size <= limit) return {rows.begin(), rows.end()};
  std::vector<int> sample(limit);
  for (int i = 0; i < limit; ++i) sample[i] = rows[i * size / limit];
  return sample;
}

std::vector<int> charted_rows(const Splits& splits, Split split) {
  const std::vector<int>& rows = splits.rows(split);
  return rows.size() <= 2000 ? rows : sample_rows(rows, 1000);
}

Evaluation::Evaluation(std::vector<int> rows) : rows_(std::move(rows)) {
  predicted_.reserve(rows_.size());
  confidence_.reserve(rows_.size());
}

int Evaluation::evaluate_chunk(const State& state, const Dataset& data, Pass<float>& pass) {
  const auto left = std::span<const int>(rows_).subspan(confidence_.size());
  data.load(left.first(std::min<std::size_t>(left.size(), pass.capacity)), pass);
  forward(state.network, pass);
  total_loss_ += total_loss(state.network, pass);

  const Head& head = state.network.architecture.head;
  const ConstView<float> outputs = std::as_const(pass.outputs).view();
  for (int row = 0; row < pass.rows; ++row) {
    const std::span<const float> values(outputs.row(row).data(), outputs.cols());
    if (head.classifies) predicted_.push_back(head.predicted_class(values));
    if (data.task() == Task::autoencoder) {
      const float* const inputs = pass.targets.block().row(row);
      predicted_.push_back(reconstruction_.add({inputs, values.size()}, values));
    }
    confidence_.push_back(std::ranges::max(values));
  }
  if (!head.classifies && data.task() != Task::autoencoder) {
    const int columns = data.rows().target_columns;
    predicted_.resize(confidence_.size() * columns);
    data.encoder().decode(
        view(outputs.data(), pass.rows, columns, outputs.rowStride()),
        view(&predicted_[predicted_.size() - pass.rows * columns], pass.rows, columns, columns));
  }
  return pass.rows;
}

Metrics Evaluation::metrics(const State& state, const Dataset& data) const {
  Metrics metrics;
  metrics.count = rows_.size();
  if (data.task() == Task::none) return metrics;
  const Matrix<float> actual = pick_rows(data.rows().target_matrix(), rows_);
  if (data.task() == Task::classification) {
    metrics = score_classes({actual.data(), rows_.size()}, predicted_, state.classes);
  } else if (data.task() == Task::regression) {
    metrics = score_values(view_of(actual), as_rows(predicted_, actual.cols()));
  } else {
    metrics = reconstruction_.metrics();
  }
  if (metrics.count > 0) metrics.loss = total_loss_ / metrics.count;
  return metrics;
}

}  // namespace glassnet

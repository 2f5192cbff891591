#include "inspect/sample.h"

#include <algorithm>
#include <utility>

#include "nn/backpropagation.h"

namespace glassnet {

std::vector<int> inspected_rows(const Run& run) {
  return sample_rows(run.state().splits.rows(Split::train), 4 * run.spare_pass().capacity);
}

Chunks::Chunks(const Run& run, const Network<float>& network, std::span<const int> rows,
               bool as_batch)
    : run_(run), network_(network), left_(rows) {
  if (as_batch && network.architecture.has_batch_norm()) statistics_ = statistics_of(rows.size());
  const int capacity = statistics_ == Statistics::chunk ? rows.size() : 0;
  const Pass<float>& spare = run.spare_pass();
  if (network.architecture == spare.architecture() && capacity <= spare.capacity) return;
  refit(own_pass_, network.architecture, run.data().form(), capacity);
}

Pass<float>* Chunks::next() {
  if (left_.empty()) return nullptr;
  Pass<float>& pass = own_pass_ ? *own_pass_ : run_.spare_pass();
  run_.data().load(left_.first(std::min<std::size_t>(left_.size(), pass.capacity)), pass);
  left_ = left_.subspan(pass.rows);
  forward(network_, pass, {.keeps_slopes = true, .statistics = statistics_});
  return &pass;
}

void append(Matrix<float>& matrix, const Signal<float>& signal) {
  const int columns = signal.columns();
  Matrix<float> taller(matrix.rows() + signal.rows(), columns);
  float* const below = std::copy_n(matrix.data(), matrix.size(), taller.data());
  view(below, signal.rows(), columns, columns) = signal.view();
  matrix.swap(taller);
}

Parameters<float> mean_gradient(const Run& run, std::span<const int> rows) {
  const Network<float>& network = run.state().network;
  Parameters<float> gradient = network.parameters.zeros();
  if (run.data().task() == Task::none) return gradient;
  for (Chunks chunks(run, network, rows, true); Pass<float>* pass = chunks.next();) {
    backward(network, *pass, 1.0F / rows.size(), gradient);
  }
  return gradient;
}

Activated activated(Activation f, const std::vector<float>& z) {
  const int count = z.size();
  Chunk<float> chunk{.capacity = 1, .rows = 1};
  Signal<float> sums(chunk, count);
  Signal<float> values(chunk, count);
  Signal<float> slopes(chunk, count);
  sums.view() = as_rows(z, count);
  activate(f, sums, values, &slopes);
  return {as_list(values.view()), as_list(slopes.view())};
}

}  // namespace glassnet

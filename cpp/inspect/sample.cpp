#include "inspect/sample.h"

#include <algorithm>

#include "nn/backpropagation.h"

namespace glassnet {

std::vector<int> inspected_rows(const Run& run) {
  return sample_rows(run.state().splits.rows(Split::train), 4 * run.spare_pass().capacity);
}

void visit_chunks(const Run& run, const Network<float>& network, std::span<const int> rows,
                  const std::function<void(Pass<float>&)>& visit) {
  Pass<float>& pass = run.spare_pass();
  const Dropout none;
  for (; !rows.empty(); rows = rows.subspan(pass.rows)) {
    run.data().load(rows.first(std::min<std::size_t>(rows.size(), pass.capacity)), pass);
    forward(network, pass, &none);
    visit(pass);
  }
}

Parameters<float> mean_gradient(const Run& run, std::span<const int> rows) {
  const Network<float>& network = run.state().network;
  Parameters<float> gradient(network.architecture.widths);
  if (run.data().task() == Task::none) return gradient;
  visit_chunks(run, network, rows,
               [&](Pass<float>& pass) { backward(network, pass, 1.0F / rows.size(), gradient); });
  return gradient;
}

}  // namespace glassnet

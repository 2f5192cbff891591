#include "train/backlog.h"

namespace glassnet {

Record run_errand(const RecordErrand& errand, const State& like, const Dataset& data) {
  State state{.network = Network<float>(errand.architecture),
              .classes = like.classes,
              .splits = like.splits};
  state.network.parameters.assign_logical(errand.parameters);
  Pass<float> pass(errand.architecture, data.form());
  return take_record(state, data, pass);
}

void Backlog::add(const State& state) {
  entries_.push_back({{.position = state.position,
                       .network = state.network,
                       .classes = state.classes,
                       .splits = state.splits,
                       .order = state.order,
                       .cursor = state.cursor},
                      ++tickets_});
}

void Backlog::drop_from(std::int64_t step) {
  while (!is_empty() && last().position.step >= step) entries_.pop_back();
}

std::vector<RecordErrand> Backlog::errands() {
  std::vector<RecordErrand> made;
  for (const auto& [state, ticket] : entries_) {
    if (ticket <= handed_out_) continue;
    made.push_back({ticket, state.network.architecture, state.network.parameters.logical()});
  }
  handed_out_ = tickets_;
  return made;
}

}  // namespace glassnet

// A run: moving it, changing it, saving it, and reading where it stands.
#include "train/run.h"

#include <utility>

#include "bindings/wire.h"
#include "train/saved_state.h"

namespace glassnet {
namespace {

using emscripten::value_object;

// embind does not free its copy of an object if the call throws, so these two empty the copy first.
Run* open_run(Experiment& experiment) { return new Run(std::move(experiment)); }

void resume(Run& run, SavedState& state) { load_state(run, std::exchange(state, {})); }

template <class Action>
void add_change(Run& run, double step, const Action& action) {
  run.add_change({static_cast<std::int64_t>(step), action});
}

std::vector<Record> history_from(const Run& run, std::size_t first) {
  return {run.history().begin() + std::min(first, run.history().size()), run.history().end()};
}

const std::vector<int>& split_rows(const Run& run, Split split) {
  if (split == Split::unused) throw Error("bad-shape");
  return run.state().splits.rows(split);
}

int row_in(const Run& run, Split split, std::size_t place) {
  const std::vector<int>& rows = split_rows(run, split);
  if (place >= rows.size()) throw Error("bad-shape");
  return rows[place];
}

void bind_values() {
  register_names<Status>();
  using PositionStep = Count<Position, &Position::step>;
  value_object<Position>("Position")
      .field("step", &PositionStep::get, &PositionStep::set)
      .field("epoch", &Position::epoch)
      .field("batch", &Position::batch);
  using GoalStep = Count<Goal, &Goal::step>;
  value_object<Goal>("Goal")
      .field("step", &GoalStep::get, &GoalStep::set)
      .field("epoch", &Goal::epoch)
      .field("batch", &Goal::batch);
  value_object<Head>("Head")
      .field("output", &Head::output)
      .field("loss", &Head::loss)
      .field("classifies", &Head::classifies);
  value_object<Architecture>("Architecture")
      .field("widths", &Architecture::widths)
      .field("activations", &Architecture::activations)
      .field("skip", &Architecture::skip)
      .field("head", &Architecture::head);

  value_object<Score>("Score").field("loss", &Score::loss).field("quality", &Score::quality);
  value_object<Record>("HistoryRecord")
      .field("position", &Record::position)
      .field("epochs", &Record::epochs)
      .field("train", &Record::train)
      .field("validation", &Record::validation)
      .field("test", &Record::test)
      .field("weightSize", &Record::weight_size)
      .field("gradientSize", &Record::gradient_size);
  register_list<Record>("HistoryRecord[]");

  using OptimizerSteps = Count<SavedState, &SavedState::optimizer_steps>;
  value_object<SavedState>("SavedState")
      .field("position", &SavedState::position)
      .field("parameters", &SavedState::parameters)
      .field("optimizerMean", &SavedState::optimizer_mean)
      .field("optimizerSquare", &SavedState::optimizer_square)
      .field("optimizerSteps", &OptimizerSteps::get, &OptimizerSteps::set)
      .field("order", &SavedState::order)
      .field("cursor", &SavedState::cursor)
      .field("streams", &SavedState::streams)
      .field("bestParameters", &SavedState::best_parameters)
      .field("bestLoss", &SavedState::best_loss)
      .field("bestEpoch", &SavedState::best_epoch)
      .field("bestRestored", &SavedState::best_restored)
      .field("history", &SavedState::history);
}

EMSCRIPTEN_BINDINGS(run) {
  bind_values();
  emscripten::class_<Run>("Run")
      .constructor(&open_run, emscripten::allow_raw_pointers())
      .function("advance(goal, milliseconds)", &Run::advance)
      .function("ensureFinite", &Run::ensure_finite)
      .function("addPoint(step, point)", &add_change<AddPoint>)
      .function("erasePoint(step, point)", &add_change<ErasePoint>)
      .function("setParameter(step, edit)", &add_change<SetParameter>)
      .function("switchUnit(step, edit)", &add_change<SwitchUnit>)
      .function("setTraining(step, training)", &add_change<Training>)
      .function("keepChanges(count)", &Run::keep_changes)
      .function("keepSparseHistory", &Run::keep_sparse_history)
      .function("save", &save_state)
      .function("load(state)", &resume)
      .function("historyFrom(first)", &history_from)
      .function("rowsOf(split)", &split_rows)
      .function("rowIn(split, place)", &row_in)
      .function("hasDiverged", &Run::has_diverged)
      .function("trainSeconds", &Run::train_seconds)
      .function("examplesTrained", &Run::examples_trained)
      .function(
          "historyLength", +[](const Run& run) { return run.history().size(); })
      .function(
          "position", +[](const Run& run) { return run.state().position; })
      .function(
          "appliedChanges", +[](const Run& run) { return run.state().applied_changes; })
      .function(
          "classes", +[](const Run& run) { return run.state().classes; })
      .function(
          "architecture", +[](const Run& run) { return run.state().network.architecture; })
      .function(
          "switches", +[](const Run& run) { return run.state().network.switches; })
      .function(
          "parameters", +[](const Run& run) { return run.state().network.parameters.logical(); })
      .function(
          "parameterCount", +[](const Run& run) { return run.state().network.parameters.count(); })
      .function(
          "fingerprint",
          +[](const Run& run) { return fingerprint(run.state().network.parameters); })
      .function(
          "rate",
          +[](const Run& run) { return run.state().training.rate.at(run.state().position.epoch); })
      .function(
          "countOf(split)",
          +[](const Run& run, Split split) { return split_rows(run, split).size(); });
}

}  // namespace
}  // namespace glassnet

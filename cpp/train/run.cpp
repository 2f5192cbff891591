#include "train/run.h"

#include <bit>
#include <utility>

#include "base/clock.h"
#include "kernels/elementwise.h"
#include "kernels/team.h"
#include "train/budget.h"
#include "train/changes.h"

namespace glassnet {
namespace {

Experiment checked(Experiment experiment) {
  check_experiment(experiment);
  return experiment;
}

}  // namespace

// Tells when a time slice is over, and how much of it went on training. Reading the time costs as
// much as a small network's whole step, so it is read only after a fair amount of work.
class Run::Clock {
 public:
  Clock(double milliseconds, std::int64_t work_per_example)
      : mark_(seconds_now()), deadline_(mark_ + milliseconds / 1000), work_(work_per_example) {}

  bool is_over_after(int examples) {
    unread_ += (examples + 2) * work_;  // an update costs about as much as two examples
    if (unread_ < 2'000'000) return false;
    unread_ = 0;
    return seconds_now() >= deadline_;
  }

  void set_training(bool training) {
    if (training == is_training_) return;
    const double now = seconds_now();
    if (is_training_) train_seconds_ += now - mark_;
    mark_ = now;
    is_training_ = training;
  }

  double finish() {
    set_training(false);
    return train_seconds_;
  }

 private:
  double mark_;
  double deadline_;
  std::int64_t work_;
  std::int64_t unread_ = 0;
  bool is_training_ = false;
  double train_seconds_ = 0;
};

Run::Run(Experiment experiment)
    : experiment_(checked(std::move(experiment))),
      data_(std::exchange(experiment_.data, {})),
      state_(initial_state(experiment_, data_)),
      stepper_(experiment_, data_),
      timeline_(state_, checkpoint_spacing(state_, data_.form())),
      sizes_{{data_.spec().classes, state_.network.parameters.count()}} {
  refit();
  for (const Change& change : std::exchange(experiment_.changes, {})) add_change(change);
}

Status Run::advance(const Goal& goal, double milliseconds) {
  Clock clock(milliseconds, work_per_example(state_.network.architecture, data_.form()));
  const double trained_before = examples_trained();
  if constexpr (has_threads) Team::rest(!teamwork_.shares());
  const Status status = play(goal, clock);
  const double seconds = clock.finish();
  train_seconds_ += seconds;
  const double trained = examples_trained() - trained_before;
  if (has_threads && trained > 0) teamwork_.note_slice(seconds / trained);
  if (has_diverged()) return status;
  if (status != Status::diverged && has_finite_weights()) return status;
  retreat();
  return Status::diverged;
}

Status Run::play(const Goal& goal, Clock& clock) {
  const Position& at = state_.position;
  const State& checkpoint = timeline_.before(goal);
  if (goal.is_passed_at(at) || checkpoint.position.step > at.step) restore(checkpoint);
  if (goal.is_reached_at(at)) stepper_.abandon_step(state_);

  std::int64_t checkpoint_due = timeline_.due_after(at.step);
  for (int examples = 0; !clock.is_over_after(examples);) {
    if (stepper_.is_between_steps()) {
      if (experiment_.early_stopping.patience > 0 && state_.best.judged_epoch < at.epoch) {
        clock.set_training(false);
        examples = judge_epoch();
        continue;
      }
      if (keeps_trail_ && trail_.is_due(state_)) trail_.add(state_, false);
      apply_due_changes();
      const bool is_due = is_record_due();
      if (is_due && defers_records_) backlog_.add(state_);
      if (backlog_.is_empty() ? is_due : backlog_.is_full() || ending(goal)) {
        clock.set_training(false);
        const std::optional<int> evaluated = record_chunk();
        if (!evaluated) return Status::diverged;
        examples = *evaluated;
        continue;
      }
      if (at.step >= checkpoint_due) {
        if (!has_finite_weights()) return Status::diverged;
        if (at.step >= timeline_.due_after(at.step)) timeline_.add(state_);
        checkpoint_due = timeline_.due_after(at.step);
      }
      if (const std::optional<Status> status = ending(goal)) return *status;
    }
    clock.set_training(true);
    examples = stepper_.train_chunk(state_);
  }
  if (stepper_.is_between_steps() && experiment_.early_stopping.patience == 0) apply_due_changes();
  return Status::working;
}

void Run::apply_due_changes() {
  const std::vector<Change>& changes = experiment_.changes;
  const auto is_due = [&] {
    return state_.applied_changes < changes.size() &&
           changes[state_.applied_changes].step <= state_.position.step;
  };
  if (!is_due()) return;
  bool leaves_jump = false;
  while (is_due()) {
    const Change& change = changes[state_.applied_changes];
    if (keeps_trail_ && std::holds_alternative<SetParameter>(change.action)) {
      trail_.add(state_, false);
      leaves_jump = true;
    }
    apply_change(change, experiment_, data_, state_);
  }
  if (leaves_jump) trail_.add(state_, true);
  refit();
}

// Evaluates one chunk of the validation rows. After the last, decides whether to go on.
int Run::judge_epoch() {
  if (!validation_) validation_.emplace(state_.splits.rows(Split::validation));
  if (!validation_->is_done()) return validation_->evaluate_chunk(state_, data_, *spare_pass_);
  const double loss = validation_->metrics(state_, data_).loss;
  validation_.reset();

  Best& best = state_.best;
  const int epoch = best.judged_epoch = state_.position.epoch;
  if (loss < best.loss) best = {loss, epoch, state_.network.parameters, epoch};
  const EarlyStopping& rule = experiment_.early_stopping;
  const bool is_over = epoch - best.epoch >= rule.patience || epoch == rule.last_epoch;
  if (is_over && best.parameters.count() > 0) {
    state_.network.parameters = best.parameters;
    best.restored = true;
  }
  return 0;
}

[[gnu::always_inline]] inline bool Run::is_record_due() const {
  const std::int64_t step = state_.position.step;
  if (!backlog_.is_empty() && backlog_.last().position.step >= step) return false;
  // However thin the history is by then, it ends with the weights that early stopping brought back.
  return (history_.empty() || history_.back().position.step < step) &&
         (is_recorded(state_, has_sparse_history_) || state_.best.restored);
}

// Why the run cannot take another step.
[[gnu::always_inline]] inline std::optional<Status> Run::ending(const Goal& goal) const {
  if (has_diverged()) return Status::diverged;
  if (state_.best.restored) return Status::stopped_early;
  if (goal.is_reached_at(state_.position)) return Status::arrived;
  if (!state_.can_train() || data_.task() == Task::none) return Status::no_data;
  return {};
}

// Works on the oldest record that is due. Gives the examples evaluated, or nothing on an overflow.
std::optional<int> Run::record_chunk() {
  const bool is_late = !backlog_.is_empty();
  const State& state = is_late ? backlog_.first() : state_;
  if (is_late) glassnet::refit(backlog_pass_, state.network.architecture, data_.form());
  Pass<float>& pass = is_late ? *backlog_pass_ : *spare_pass_;
  if (!recorder_) recorder_.emplace(state);
  if (!recorder_->is_done()) return recorder_->evaluate_chunk(state, data_, pass);
  history_.push_back(recorder_->finish(state, data_, pass));
  recorder_.reset();
  if (!has_finite_losses(history_.back(), state, data_) && !has_diverged()) return {};
  if (is_late) backlog_.drop_first();
  return pass.capacity;
}

// An overflow is left for the run to find by itself.
void Run::deliver_record(int ticket, Record record) {
  if (!backlog_.starts_with(ticket) || !has_finite_losses(record, backlog_.first(), data_)) return;
  place(record, backlog_.first());
  history_.push_back(std::move(record));
  backlog_.drop_first();
  recorder_.reset();
}

void Run::add_change(const Change& change) {
  std::vector<Change>& changes = experiment_.changes;
  const std::int64_t earliest = changes.empty() ? 0 : changes.back().step;
  if (change.step < earliest) {
    throw Error("change-order", {{"step", change.step}, {"earliest", earliest}});
  }
  Size size = sizes_.back();
  check_change(change, experiment_.network, data_, size.parameters);
  if (const auto* point = std::get_if<AddPoint>(&change.action)) {
    data_.add_point(point->x, point->y, point->label);
    if (const int classes = point->label + 1; classes > size.classes) {
      size = {classes,
              count_parameters(architecture_for(experiment_.network, data_.spec(), classes))};
    }
  }
  sizes_.push_back(size);
  invalidate_from(change.step, changes.size());
  changes.push_back(change);
}

void Run::keep_changes(std::size_t count) {
  std::vector<Change>& changes = experiment_.changes;
  if (count >= changes.size()) return;
  invalidate_from(changes[count].step, count);
  const auto points = std::count_if(changes.begin() + count, changes.end(), [](const Change& each) {
    return std::holds_alternative<AddPoint>(each.action);
  });
  data_.keep_rows(data_.rows().count() - points);
  changes.resize(count);
  sizes_.resize(count + 1);
}

void Run::invalidate_from(std::int64_t step, std::size_t kept_changes) {
  if (last_finite_step_ + 1 >= step) last_finite_step_ = -1;
  while (!history_.empty() && history_.back().position.step >= step) history_.pop_back();
  backlog_.drop_from(step);
  recorder_.reset();
  timeline_.forget(step, kept_changes);
  trail_.forget(step, kept_changes);
  if (state_.position.step > step || state_.applied_changes > kept_changes) {
    restore(timeline_.before({.step = step}));
  } else if (state_.position.step == step) {
    stepper_.abandon_step(state_);
  }
}

std::int64_t Run::keep_trail() {
  if (!std::exchange(keeps_trail_, true)) {
    const std::int64_t passed = std::max(state_.position.step, checkpoints().back().position.step);
    trail_.begin(passed > 0 ? passed : -1);
    trail_.fit(state_, experiment_.changes);
    if (passed == 0) trail_.add(state_, state_.applied_changes > 0);
  }
  return trail_.gap();
}

void Run::resume(const State& state, std::vector<Record> history) {
  timeline_.forget(0, 0);
  timeline_.add(state);
  history_ = std::move(history);
  backlog_.drop_from(0);
  keeps_trail_ = false;
  restore(state);
}

void Run::restore(const State& checkpoint) {
  stepper_.abandon_step(state_);
  recorder_.reset();
  validation_.reset();
  state_ = checkpoint;
  refit();
}

void Run::refit() {
  if (keeps_trail_) trail_.fit(state_, experiment_.changes);
  stepper_.fit(state_);
  glassnet::refit(spare_pass_, state_.network.architecture, data_.form());
}

bool Run::has_finite_weights() const { return all_finite(state_.network.parameters.all()); }

bool Run::is_finite() const {
  return has_finite_weights() &&
         has_finite_losses(take_record(state_, data_, *spare_pass_), state_, data_);
}

bool Run::ensure_finite() {
  if (is_finite()) return true;
  retreat();
  return false;
}

// A binary search that tries the same steps however late the overflow was noticed.
void Run::retreat() {
  std::int64_t bad = state_.position.step;
  // From the first record in the backlog on, all goes as if none had been deferred.
  defers_records_ = false;
  if (!backlog_.is_empty()) {
    const std::int64_t first = backlog_.first().position.step;
    if (!history_.empty() && history_.back().position.step == first) bad = first;  // it overflowed
    invalidate_from(first, experiment_.changes.size());
  }
  const auto replay_to = [&](std::int64_t step) {
    Clock untimed(std::numeric_limits<double>::infinity(), 0);
    play({.step = step}, untimed);
  };
  std::int64_t good = 0;
  for (std::int64_t stride = std::bit_floor<std::uint64_t>(bad); stride > 0; stride /= 2) {
    if (good + stride >= bad) continue;
    replay_to(good + stride);
    if (state_.position.step == good + stride && is_finite()) good += stride;
  }
  timeline_.forget(good, experiment_.changes.size());
  trail_.forget(good, experiment_.changes.size());
  while (!history_.empty() && history_.back().position.step > good) history_.pop_back();
  last_finite_step_ = good;
  replay_to(good);
}

}  // namespace glassnet

// An experiment being played. Its state at a step depends on the experiment alone: not on pauses,
// rewinds, time budgets or anything that was inspected on the way.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "train/backlog.h"
#include "train/stepper.h"
#include "train/teamwork.h"
#include "train/timeline.h"
#include "train/trail.h"

namespace glassnet {

enum class Status {
  working,        // the time ran out first
  arrived,        // at the goal
  no_data,        // there is nothing to train on
  diverged,       // the next step would overflow
  stopped_early,  // the best weights are back, and training is over
};
constexpr auto names(Status) {
  return std::array{"working", "arrived", "no-data", "diverged", "stopped-early"};
}

class Run {
 public:
  explicit Run(Experiment experiment);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  // Moves towards the goal, forwards or backwards, for about this long.
  Status advance(const Goal& goal, double milliseconds = std::numeric_limits<double>::infinity());

  // Appends a change, whose step is no earlier than the last one's. This and `keep_changes` drop
  // the future that they alter, and may leave the run at an earlier step: `advance` to come back.
  void add_change(const Change& change);
  void keep_changes(std::size_t count);

  // For a run of which only the rough curve is wanted: a small network's history takes as long as
  // its training. The weights are the same either way.
  void keep_sparse_history() { has_sparse_history_ = true; }

  // From now on, keeps the weights along the way. Returns the trail's gap, which another run of the
  // experiment can fill once it has kept its own trail that far.
  std::int64_t keep_trail();
  void fill_trail(Run& retraced) { trail_.fill_gap(retraced.trail_); }

  // For asking questions of other weights. They must be swapped back before the run moves.
  void swap_parameters(Parameters<float>& other) { std::swap(state_.network.parameters, other); }

  // Errands, for another thread that has a run on the same images. Neither its results nor its
  // silence change anything here but the time taken. Once records are deferred, the history may lag
  // behind while the status is `working`.
  void defer_records() { defers_records_ = data_.has_images(); }
  std::vector<RecordErrand> record_errands() { return backlog_.errands(); }
  void deliver_record(int ticket, Record record);
  std::vector<DistortionErrand> distortion_errands() { return stepper_.errands(state_); }
  void deliver_images(int ticket, PackedImages images) {
    stepper_.deliver(ticket, std::move(images));
  }

  // Carries on from a state that was reached elsewhere.
  void resume(const State& state, std::vector<Record> history);

  // Whether the weights and the charted losses are numbers. If not, goes back to the last step at
  // which they were.
  bool ensure_finite();

  const Experiment& experiment() const { return experiment_; }  // without its data
  const Dataset& data() const { return data_; }
  const State& state() const { return state_; }
  const std::vector<Record>& history() const { return history_; }
  const std::vector<State>& checkpoints() const { return timeline_.checkpoints(); }
  const Trail& trail() const { return trail_; }
  bool has_diverged() const { return state_.position.step == last_finite_step_; }
  double train_seconds() const { return train_seconds_; }
  double examples_trained() const { return stepper_.examples_trained(); }

  // Buffers for looking at the network, apart from those of the step in hand.
  Pass<float>& spare_pass() const { return *spare_pass_; }

 private:
  class Clock;

  Status play(const Goal& goal, Clock& clock);
  void apply_due_changes();
  int judge_epoch();
  bool is_record_due() const;
  std::optional<int> record_chunk();
  std::optional<Status> ending(const Goal& goal) const;
  void restore(const State& checkpoint);
  void refit();
  void invalidate_from(std::int64_t step, std::size_t kept_changes);
  bool has_finite_weights() const;
  bool is_finite() const;
  void retreat();

  Experiment experiment_;
  Dataset data_;
  State state_;
  Stepper stepper_;
  Timeline timeline_;
  std::vector<Record> history_;
  Backlog backlog_;
  Trail trail_;
  struct Size {
    int classes;
    std::int64_t parameters;
  };
  std::vector<Size> sizes_;  // of the network at the start, and after each change
  std::optional<Recorder> recorder_;
  std::optional<Evaluation> validation_;
  std::unique_ptr<Pass<float>> spare_pass_;
  std::unique_ptr<Pass<float>> backlog_pass_;  // a unit may have been switched since
  std::int64_t last_finite_step_ = -1;         // known once the run has diverged
  bool has_sparse_history_ = false;
  bool defers_records_ = false;
  bool keeps_trail_ = false;
  double train_seconds_ = 0;
  Teamwork teamwork_;
};

}  // namespace glassnet

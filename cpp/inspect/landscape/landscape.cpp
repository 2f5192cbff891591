#include "inspect/landscape/landscape.h"

#include <algorithm>

#include "inspect/next_step.h"
#include "nn/backpropagation.h"
#include "train/budget.h"

namespace glassnet {
namespace {

// The multiply-adds of one example's way forwards.
int forward_work(const Run& run) {
  return work_per_example(run.state().network.architecture, run.data().form()) / 3;
}

}  // namespace

Landscape::Landscape(const Run& run, const Plane& plane)
    : run_(run),
      probe_(run.state()),
      stepper_(run.experiment(), run.data()),
      zeros_(probe_.network.parameters.zeros()),
      origin_(probe_.network.parameters),
      directions_{zeros_, zeros_} {
  const Architecture& architecture = probe_.network.architecture;
  const bool is_batch = plane.as_batch && architecture.has_batch_norm();
  const int quick_rows = std::max(32, 7'000'000 / forward_work(run));
  const int wanted = plane.rows > 0 ? plane.rows : quick_rows;
  // A batch must fit in one pass.
  rows_ = sample_rows(probe_.splits.rows(Split::train),
                      is_batch ? std::min(wanted, quick_rows) : wanted);
  if (rows_.empty() || run.data().task() == Task::none) throw Error("no-landscape");
  if (is_batch) statistics_ = statistics_of(rows_.size());
  refit(pass_, architecture, run.data().form(), is_batch ? rows_.size() : 0);
  trace_path();

  for (const int axis : {0, 1}) {
    if (plane.kind == PlaneKind::parameters) {
      const int index = axis == 0 ? plane.across : plane.up;
      if (axis == 1 && plane.is_line) break;
      origin_.at(index) = 0;
      directions_[axis].at(index) = 1;
    } else {
      directions_[axis] = random_direction(origin_, 2 * plane.seed + axis);
    }
  }
  const double work = double(forward_work(run)) * rows_.size() + origin_.count();
  extent_ = {int(rows_.size()), int(path_.size()), work};
  if (plane.kind == PlaneKind::principal) {
    turn_to_principal(directions_, path_);
    for (const Weights& each : directions_) extent_.shares.push_back(share_of_path(each));
    if (plane.is_line) extent_.shares.pop_back();
  }
  if (plane.is_line) directions_[1] = zeros_;
  across_squared_ = along(directions_[0], zeros_, directions_[0]);
  up_squared_ = plane.is_line ? 1 : along(directions_[1], zeros_, directions_[1]);
  overlap_ = along(directions_[0], zeros_, directions_[1]);
}

// Checkpoints stand in where the trail has a gap.
void Landscape::trace_path() {
  const State& now = run_.state();
  const auto add = [&](std::int64_t step, bool is_edited, const Weights& weights) {
    if (step > now.position.step || weights.count() != origin_.count()) return;  // of fewer classes
    path_.push_back(&weights);
    stops_.push_back({.step = double(step), .is_edited = is_edited});
  };
  const std::int64_t gap = run_.trail().gap();
  for (const State& state : run_.checkpoints()) {
    if (state.position.step <= gap) add(state.position.step, false, state.network.parameters);
  }
  // Each edit brings many footprints, so after many edits those before the last are thinned.
  const std::vector<Footprint>& footprints = run_.trail().footprints();
  int earlier = 0;
  for (int index = 0; const Footprint& each : footprints) {
    if (each.is_edited && each.step <= now.position.step) earlier = index - 1;
    ++index;
  }
  const int stride = 1 + earlier / 600;
  bool has_jumped = false;
  for (int index = 0; const Footprint& each : footprints) {
    const bool is_kept = index >= earlier || index % stride == 0;
    ++index;
    has_jumped |= each.is_edited;
    if (is_kept && each.step > gap) add(each.step, has_jumped, each.parameters);
    has_jumped &= !is_kept;
  }
  // Early stopping goes back to the best weights, which is no step either.
  const bool is_last = !stops_.empty() && stops_.back().step == now.position.step;
  if (!is_last) return add(now.position.step, now.best.restored, now.network.parameters);
  path_.back() = &now.network.parameters;
  stops_.back().is_edited |= now.best.restored;
}

void Landscape::move_to(float across, float up) {
  Weights& weights = probe_.network.parameters;
  std::ranges::copy(origin_.all(), weights.all().begin());
  add_difference(weights, across, zeros_, directions_[0]);
  add_difference(weights, up, zeros_, directions_[1]);
}

// By least squares, since random directions are not quite at right angles.
Place Landscape::locate(const Weights& weights) const {
  const double first = along(directions_[0], origin_, weights);
  const double second = along(directions_[1], origin_, weights);
  const double determinant = across_squared_ * up_squared_ - overlap_ * overlap_;
  return {.across = (first * up_squared_ - second * overlap_) / determinant,
          .up = (second * across_squared_ - first * overlap_) / determinant};
}

double Landscape::share_of_path(const Weights& direction) const {
  const Weights& end = *path_.back();
  double shown = 0;
  double whole = 0;
  for (const Weights* place : path_) {
    const double shadow = along(direction, end, *place);
    shown += shadow * shadow;
    whole += squared_distance(end, *place);
  }
  return shown / whole;
}

Place Landscape::move_along_path(int index) {
  check_index("no-such-row", index, path_.size());
  Place place = locate(probe_.network.parameters = *path_[index]);
  place.step = stops_[index].step;
  place.is_edited = stops_[index].is_edited;
  return place;
}

Place Landscape::move_to_next_step() {
  return locate(probe_.network.parameters = after_step(run_).network.parameters);
}

// Gives the mean loss. A batch's statistics stay in the probe, which then predicts with that loss.
double Landscape::send_rows(Weights* gradient) {
  Network<float>& network = probe_.network;
  Pass<float>& pass = *pass_;
  double total = 0;
  for (std::span<const int> left = rows_; !left.empty(); left = left.subspan(pass.rows)) {
    run_.data().load(left.first(std::min<std::size_t>(left.size(), pass.capacity)), pass);
    forward(network, pass, {.keeps_slopes = gradient != nullptr, .statistics = statistics_});
    total += total_loss(network, pass);
    if (gradient) backward(network, pass, 1.0F / rows_.size(), *gradient);
  }
  for (const Layer<float>& layer : pass.layers) {
    const auto* norm = std::get_if<BatchNorm<float>>(&layer);
    for (int unit = 0; norm && unit < norm->gamma.columns; ++unit) {
      network.parameters[norm->running_mean](0, unit) = norm->moments.mean.values[unit];
      network.parameters[norm->running_variance](0, unit) = norm->moments.variance.values[unit];
    }
  }
  return total / rows_.size();
}

// Its gradient is λ · sign(w) or λ · w, so w · gradient is the penalty, or twice the penalty.
double Landscape::penalty() const {
  const UpdateRule& rule = run_.state().training.rule;
  if (!rule.has_penalty()) return 0;
  Weights gradient = zeros_;
  add_penalty(rule, probe_.network.parameters, gradient);
  return along(gradient, zeros_, probe_.network.parameters) / (rule.penalty == Penalty::l1 ? 1 : 2);
}

std::vector<float> Landscape::slopes() {
  Weights gradient = zeros_;
  send_rows(&gradient);
  std::vector<float> found;
  for (int i = 0; i < 4; ++i) {
    if (i == 2) add_penalty(run_.state().training.rule, probe_.network.parameters, gradient);
    found.push_back(along(directions_[i % 2], zeros_, gradient));
  }
  return found;
}

void Landscape::trade_with(Run& run) {
  const bool has_same_classes = run.state().network.parameters.count() == origin_.count();
  if (has_same_classes) run.swap_parameters(probe_.network.parameters);
}

void Landscape::start_racing(const Training& training) {
  check_training(training, run_.experiment().network);
  stepper_.abandon_step(probe_);
  probe_.position = {};
  probe_.cursor = 0;
  probe_.streams = run_.checkpoints().front().streams;
  probe_.training = training;
  probe_.optimizer =
      OptimizerState(training.rule.optimizer, layers_of(probe_.network.architecture));
  stepper_.fit(probe_);
}

Place Landscape::race() {
  stepper_.train_chunk(probe_);
  Place place = locate(probe_.network.parameters);
  place.step = probe_.position.step;
  return place;
}

}  // namespace glassnet

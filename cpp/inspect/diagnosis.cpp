#include "inspect/diagnosis.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "inspect/layer_health.h"
#include "inspect/probes.h"

namespace glassnet {
namespace {

using Maybe = std::optional<Finding>;

// What every test looks at.
struct Case {
  const Run& run;
  const State& state = run.state();
  const Architecture& shape = state.network.architecture;
  std::span<const Record> records;  // since the last change, up to now
  double constant = 0;              // the quality of always giving the same answer

  // A model's mistakes as a share of that constant answer's: 1 has learnt nothing, and 0 all.
  double unlearnt(double quality) const {
    if (shape.head.classifies) return (1 - quality) / std::max(1 - constant, 1e-9);
    return quality * quality / std::max(constant * constant, 1e-30);
  }
  bool is_poor(const Record& record) const { return unlearnt(record.train.quality) > 0.15; }
  const Record& now() const { return records.back(); }
  std::span<const Record> recent() const {
    return records.last(std::min<std::size_t>(records.size() / 2, 40));
  }

  // The share by which the second half of the time has lowered the best loss.
  double progress() const {
    const double middle = (records.front().epochs + now().epochs) / 2;
    double best = records.front().train.loss;
    double best_by_middle = best;
    for (const Record& record : records) {
      best = std::min(best, record.train.loss);
      if (record.epochs <= middle) best_by_middle = best;
    }
    return 1 - best / best_by_middle;
  }
  // Long enough for a sound network to have got going, in steps as well as in epochs.
  bool has_had(int records_taken, int steps) const {
    return std::ssize(records) > records_taken &&
           now().position.step - records.front().position.step >= steps;
  }
  bool is_stuck() const {
    return has_had(20, 90) && progress() < (unlearnt(now().train.quality) > 0.9 ? 0.15 : 0.05);
  }
  bool is_adaptive() const { return state.training.rule.optimizer >= Optimizer::rmsprop; }
  // The rate that was set, and with momentum the longer step that it builds up to.
  double pace() const {
    const UpdateRule& rule = state.training.rule;
    const double rate = state.training.rate.initial;
    return rule.optimizer == Optimizer::momentum ? rate / (1 - rule.momentum) : rate;
  }
  // Noise in the data sets a floor, and a model that has reached it needs no cure.
  bool could_do_better() const {
    const double left = unlearnt(now().train.quality);
    return left > 0.6 || !(left <= unlearnt(neighbour_quality(run)));
  }
};

std::span<const Record> records_since_change(const Run& run) {
  const State& state = run.state();
  const std::size_t applied = state.applied_changes;
  const std::int64_t start = applied > 0 ? run.experiment().changes[applied - 1].step : 0;
  const auto step_of = [](const Record& record) { return record.position.step; };
  return {std::ranges::lower_bound(run.history(), start, {}, step_of),
          std::ranges::upper_bound(run.history(), state.position.step, {}, step_of)};
}

Maybe diverged(const Case& at) {
  const bool has_exploded =
      at.records.size() > 1 && at.now().train.loss > 1000 * std::max(at.records[0].train.loss, 1.0);
  if (!at.run.has_diverged() && !has_exploded) return {};
  // Each step multiplies a weight by 1 − rate · penalty, which grows it once the product passes 2.
  const UpdateRule& rule = at.state.training.rule;
  const double rate = at.state.training.rate.at(at.state.position.epoch);
  double penalty = !at.is_adaptive() && rule.penalty == Penalty::l2 ? rule.lambda : 0;
  if (rule.optimizer == Optimizer::adamw) penalty = rule.decay;
  return Finding{Symptom::diverged, 0, rate, rate * penalty >= 2 ? penalty : 0};
}

Maybe unscaled_inputs(const Case& at) {
  const Dataset& data = at.run.data();
  if (data.has_images() || data.spec().scaling != Scaling::none) return {};
  const std::vector<double> sizes = input_sizes(at.run);
  const auto finding = [&](auto worst) {
    const int index = worst - sizes.begin();
    return Finding{Symptom::unscaled_inputs, index < at.shape.inputs() ? index : -1, *worst, 1};
  };
  if (const auto most = std::ranges::max_element(sizes); *most > 20) return finding(most);
  const auto most = std::max_element(sizes.begin(), sizes.begin() + at.shape.inputs());
  return *most > 0 && *most < 0.02 ? Maybe(finding(most)) : Maybe();
}

Maybe symmetric(const Case& at) {
  const NetworkSpec& spec = at.run.experiment().network;
  if (spec.parameters.empty() && spec.initializer != Initializer::zeros) return {};
  for (int layer = 0; layer < at.shape.hidden_layers(); ++layer) {
    const int copies = count_copies(at.state.network.parameters, layer);
    const int units = at.shape.units(layer);
    if (2 * copies >= units) return Finding{Symptom::symmetric, layer, double(copies), 1.0 * units};
  }
  return {};
}

Maybe blocked(const Case& at) {
  const std::vector<Blockage> blockages = find_blockages(at.run);
  for (int layer = 0; const auto [dead, saturated] : blockages) {
    const double units = at.shape.units(layer);
    // A wide layer can spare half of its units.
    if (dead >= 0.9 || (dead >= 0.5 && units * (1 - dead) < 8 && !at.shape.skips(layer))) {
      return Finding{Symptom::dead_units, layer, std::round(dead * units), units};
    }
    if (saturated >= 0.85) return Finding{Symptom::saturated, layer, saturated, 1};
    ++layer;
  }
  return {};
}

Maybe vanishing_gradients(const Case& at) {
  if (at.shape.hidden_layers() < 3 || at.unlearnt(at.now().train.quality) < 0.5) return {};
  const auto fades = [](const Record& record) {
    return record.gradient_size.front() < 0.01 * record.gradient_size.back();
  };
  const std::span<const Record> recent = at.recent();
  if (!fades(at.now()) || 2 * std::ranges::count_if(recent, fades) < std::ssize(recent)) return {};
  const std::vector<float>& sizes = at.now().gradient_size;
  return Finding{Symptom::vanishing_gradients, 0, sizes.front(), sizes.back()};
}

Maybe oscillating(const Case& at) {
  if (!at.has_had(30, 30)) return {};
  const std::span<const Record> recent = at.recent();
  // Small jumps count too where a high rate is getting nowhere.
  const bool is_rash =
      at.pace() >= (at.is_adaptive() ? 0.1 : 1) && at.is_stuck() && at.could_do_better();
  const double jump = is_rash ? 1.02 : 1.15;
  int jumps = 0;
  int poor = 0;
  double lowest = recent[0].train.loss;
  double highest = lowest;
  for (std::size_t i = 1; i < recent.size(); ++i) {
    const double loss = recent[i].train.loss;
    jumps += int(loss > jump * recent[i - 1].train.loss);
    poor += int(at.is_poor(recent[i]));
    lowest = std::min(lowest, loss);
    highest = std::max(highest, loss);
  }
  if (4 * jumps < std::ssize(recent) || 2 * poor < std::ssize(recent)) return {};
  return Finding{Symptom::oscillating, 0, highest, lowest};
}

Maybe rate_too_low(const Case& at) {
  constexpr double longer = 30;
  const double pace = at.pace();
  const double low_for_adaptive = at.run.data().has_images() ? 3e-5 : 1e-4;
  const double low = at.is_adaptive() ? low_for_adaptive : 3e-3;
  if (!at.has_had(20, 20) || pace > low * 1.001 || at.progress() > 0.35) return {};
  if (pace > 0 && descent_gain(at.run, longer * pace) <= 0) return {};
  return Finding{Symptom::rate_too_low, 0, at.state.training.rate.initial, longer};
}

Maybe linear_model(const Case& at) {
  const auto is_straight = [](Activation each) { return profile_of(each) == Profile::straight; };
  if (!std::ranges::all_of(at.shape.activations, is_straight)) return {};
  const double quality = at.now().train.quality;
  const double curved = neighbour_quality(at.run);
  const bool needs_curve = at.unlearnt(curved) < 0.6 * at.unlearnt(quality) - 0.03;
  return needs_curve ? Maybe({Symptom::linear_model, 0, quality, curved}) : Maybe();
}

Maybe overfitting(const Case& at) {
  const auto& [train, test] = std::pair(at.now().train, at.now().test);
  const double tested = charted_rows(at.state.splits, Split::test).size();
  if (tested < 10 || !(test.loss > 2 * train.loss)) return {};
  const double missed = at.unlearnt(test.quality);
  const double gap = missed - at.unlearnt(train.quality);
  // The test score is itself a sample: the gap must be over twice its standard error.
  const double doubt = at.shape.head.classifies
                           ? at.unlearnt(1 - std::sqrt(test.quality * (1 - test.quality) / tested))
                           : missed * std::sqrt(2 / tested);
  const double notable = at.shape.head.classifies ? at.unlearnt(0.9) : 0.2;  // ten points
  if (gap < std::max(notable, 2 * doubt)) return {};
  return Finding{Symptom::overfitting, 0, train.quality, test.quality};
}

// Tries causes from the deepest on, and stops at the first, since the rest would be its effects.
Maybe cause_of_poor_fit(const Case& at) {
  if (const Maybe found = symmetric(at)) return found;
  const bool is_stuck = at.is_stuck();
  const bool has_learnt_nothing = at.has_had(20, 90) && at.unlearnt(at.now().train.quality) > 0.9;
  if (const Maybe found = is_stuck || has_learnt_nothing ? blocked(at) : Maybe()) {
    // Behind a wholly dead layer, the output's bias alone can keep the loss falling for a while.
    const bool is_cut_off = found->code == Symptom::dead_units && found->value == found->reference;
    if (is_cut_off || (is_stuck && at.could_do_better())) return found;
  }
  if (const Maybe found = oscillating(at)) return found;
  if (const Maybe found = is_stuck ? vanishing_gradients(at) : Maybe()) return found;
  if (const Maybe found = rate_too_low(at)) return found;
  return is_stuck ? linear_model(at) : Maybe();
}

}  // namespace

std::vector<Finding> diagnose(const Run& run) {
  if (run.data().task() == Task::none || run.state().splits.rows(Split::train).empty()) return {};
  const Case at{
      .run = run, .records = records_since_change(run), .constant = constant_quality(run)};
  std::vector<Finding> findings;
  const auto add = [&](const Maybe& found) {
    if (found) findings.push_back(*found);
  };
  if (const Maybe found = diverged(at)) {
    add(unscaled_inputs(at));
    add(found);
    return findings;
  }
  if (!at.has_had(5, 5)) return {};
  if (at.is_poor(at.now())) {
    const Maybe cause = cause_of_poor_fit(at);
    if (cause || at.is_stuck()) add(unscaled_inputs(at));
    add(cause);
  } else {
    add(oscillating(at));  // it may have swung to a good value just now
  }
  add(overfitting(at));
  return findings;
}

}  // namespace glassnet

#include "inspect/diagnosis/evidence.h"

#include <algorithm>
#include <cmath>

#include "inspect/diagnosis/probes.h"
#include "inspect/layer_health.h"

namespace glassnet::evidence {
namespace {

bool is_linear(const Architecture& shape) {
  const auto is_straight = [](Activation each) { return profile_of(each) == Profile::straight; };
  return std::ranges::all_of(shape.activations, is_straight);
}

bool fades(const Record& record) {
  const std::vector<float>& sizes = record.gradient_size;
  return sizes.size() > 3 && sizes.front() < 0.01 * sizes.back();
}

double share_of(const Blockage& blockage) { return std::fmax(blockage.dead, blockage.saturated); }

Finding finding_for(const Blockage& blockage, int layer, double units) {
  if (std::isnan(blockage.dead)) return {Symptom::saturated, layer, blockage.saturated, 1};
  return {Symptom::dead_units, layer, std::round(blockage.dead * units), units};
}

}  // namespace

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

Maybe weights_too_large(const Case& at) {
  if (at.records.front().position.step > 0 || at.is_rash()) return {};
  // A network that starts near a constant answer has a cross-entropy of at most ln 64 ≈ 4.
  const Score& first = at.records.front().train;
  const bool is_wild =
      at.shape.head.classifies ? first.loss > 20 : at.unlearnt(first.quality) > 100;
  if (!is_wild || unscaled_inputs(at)) return {};
  return Finding{Symptom::weights_too_large, 0, first.loss, 0};
}

Maybe kinks_outside_data(const Case& at) {
  const std::optional<Kinks> now = find_kinks(at.run, at.state.network);
  const int units = at.shape.units(0);
  if (!now || 4 * now->inside > 3 * units || !at.misses_a_shape()) return {};
  const Kinks first = find_kinks(at.run, starting_network(at.run)).value_or(*now);
  if (first.inside > 0 || first.always_on == 0) return {};
  return Finding{Symptom::kinks_outside_data, 0, double(units - now->inside), double(units)};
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

Maybe oscillating(const Case& at) {
  if (!at.has_had(30, 30)) return {};
  const std::span<const Record> recent = at.recent();
  // Small jumps count too where a high rate is getting nowhere.
  const double jump = at.is_rash() && at.is_stuck() && at.could_do_better() ? 1.02 : 1.15;
  // At an ordinary rate, small batches make a fair fit jump too.
  const double least_unlearnt = at.is_rash() ? Case::poor : 2 * Case::poor;
  int jumps = 0;
  int poor = 0;
  double lowest = recent[0].train.loss;
  double highest = lowest;
  for (std::size_t i = 1; i < recent.size(); ++i) {
    const double loss = recent[i].train.loss;
    jumps += int(loss > jump * recent[i - 1].train.loss);
    poor += int(at.unlearnt(recent[i].train.quality) > least_unlearnt);
    lowest = std::min(lowest, loss);
    highest = std::max(highest, loss);
  }
  if (4 * jumps < std::ssize(recent) || 2 * poor < std::ssize(recent)) return {};
  return Finding{Symptom::oscillating, 0, highest, lowest};
}

Maybe rate_too_high(const Case& at, const Maybe& blockage) {
  // A rate that is only brisk can still kill units, and is to blame if nothing else is.
  const bool has_killed = blockage && blockage->code == Symptom::dead_units && at.is_rash(0.3) &&
                          !penalty_too_strong(at) && !too_few_units(at);
  if (!at.is_rash() && !has_killed) return {};
  const int layer = blockage ? blockage->layer : 0;
  const double growth = at.now().weight_size[layer] / at.run.history().front().weight_size[layer];
  // Long steps make weights grow, and a penalty blocks a layer by shrinking them.
  const bool is_thrown = blockage ? growth > 1 || !penalty_too_strong(at)
                                  : growth > 10 && at.is_stuck() && at.unlearnt() > 0.75;
  if (!is_thrown) return {};
  return Finding{Symptom::rate_too_high, layer, at.state.training.rate.initial, 0};
}

Maybe rate_too_low(const Case& at) {
  constexpr double longer = 30;
  const double pace = at.pace();
  const double low_for_adaptive = at.run.data().has_images() ? 3e-5 : 1e-4;
  const double low = at.is_adaptive() ? low_for_adaptive : 3e-3;
  const bool has_waited = at.has_had(20, 20) || at.has_had_time();
  if (!has_waited || pace > low * 1.001 || at.progress() > 0.55) return {};
  if (pace > 0 && descent_gain(at.run, longer * pace) <= 0) return {};
  return Finding{Symptom::rate_too_low, 0, at.state.training.rate.initial, longer};
}

Maybe penalty_too_strong(const Case& at) {
  const UpdateRule& rule = at.state.training.rule;
  // Weights that no gradient holds up give way to the mildest penalty, which is not to blame.
  const double lambda = rule.has_penalty() && rule.lambda > 1e-4 ? rule.lambda : 0;
  const double decay = rule.optimizer == Optimizer::adamw && rule.decay > 0.1 ? rule.decay : 0;
  const Record& first = at.run.history().front();
  if (lambda + decay == 0 || fades(first)) return {};
  // Each pull is 1 where it starts to matter. Adam moves a weight by about the rate at most, and
  // decay takes back rate · decay · weight.
  const std::vector<float>& sizes = at.now().weight_size;
  const double by_decay = decay * std::ranges::max(sizes) / 0.25;
  const double by_lambda =
      lambda == 0 ? 0
                  : penalty_pull(rule, at.state.network.parameters) / at.now().train.loss / 0.15;
  // A penalty that has won outright leaves no weights to pull on.
  bool has_won = false;
  for (int layer = 0; const float size : sizes) has_won |= size < 0.3 * first.weight_size[layer++];
  if (!has_won && std::max(by_decay, by_lambda) < 1) return {};
  const bool is_decay = lambda == 0 || by_decay > by_lambda;
  return Finding{Symptom::penalty_too_strong, is_decay ? -1 : 0, is_decay ? decay : lambda,
                 at.now().train.quality};
}

Maybe blocked(const Case& at) {
  for (int layer = 0; const Blockage& blockage : find_blockages(at.run, at.state.network)) {
    const auto [dead, saturated] = blockage;
    const double units = at.shape.units(layer);
    // A wide layer can spare half of its units.
    const bool has_few_left =
        dead >= 0.5 && units * (1 - dead) < 8 && !has_layer(at.shape, "skip", layer);
    if (dead >= 0.9 || has_few_left || saturated >= 0.85) {
      return finding_for(blockage, layer, units);
    }
    ++layer;
  }
  return {};
}

Maybe began_blocked(const Case& at) {
  const std::vector<Blockage> now = find_blockages(at.run, at.state.network);
  const auto is_half_blocked = [](const Blockage& each) { return share_of(each) >= 0.5; };
  if (std::ranges::none_of(now, is_half_blocked)) return {};
  for (int layer = 0; const Blockage& first : find_blockages(at.run, starting_network(at.run))) {
    if (share_of(first) >= 0.85 && is_half_blocked(now[layer])) {
      return finding_for(now[layer], layer, at.shape.units(layer));
    }
    ++layer;
  }
  return {};
}

Maybe vanishing_gradients(const Case& at) {
  if (at.unlearnt() < 0.5) return {};
  const std::span<const Record> recent = at.recent();
  if (!fades(at.now()) || 2 * std::ranges::count_if(recent, fades) < std::ssize(recent)) return {};
  const std::vector<float>& sizes = at.now().gradient_size;
  return Finding{Symptom::vanishing_gradients, 0, sizes.front(), sizes.back()};
}

Maybe no_gradient(const Case& at) {
  Finding found{Symptom::no_gradient};
  bool is_cut_off = false;
  for (int layer = at.shape.hidden_layers() - 1; layer >= 0; --layer) {
    const bool is_flat = profile_of(at.shape.activations[layer]) == Profile::flat;
    if (found.value == 0) found.layer = layer;
    found.value += int(is_flat || is_cut_off);
    is_cut_off |= is_flat && !has_layer(at.shape, "skip", layer);  // which is a way round
  }
  return found.value > 0 && at.state.position.step > 0 ? found : Maybe();
}

Maybe linear_model(const Case& at) {
  // If a step without the penalty would gain much, this is not yet the best of the straight lines.
  if (!is_linear(at.shape) || !at.misses_a_shape() || descent_gain(at.run, 0.1) > 0.1) return {};
  return Finding{Symptom::linear_model, 0, at.now().train.quality, 0};
}

Maybe too_few_units(const Case& at) {
  if (is_linear(at.shape)) return {};
  const auto hidden = std::span(at.shape.widths).subspan(1, at.shape.hidden_layers());
  const auto narrowest = std::ranges::min_element(hidden);
  const auto is_cramped = [&] {
    // Many classes cannot pass through a few units.
    if (at.run.data().has_images()) return 2 * *narrowest <= at.state.classes;
    if (*narrowest <= 2) return at.progress() < 0.25;
    // The more units there are, the longer it takes to tell their limit from a plateau.
    const bool has_waited = at.has_had(20, 3000) || at.has_had(300, 300);
    if (*narrowest <= 4) return has_waited && at.progress() < 0.15;
    return hidden.size() == 1 && *narrowest <= 8 && at.has_had(300, 10'000) && at.is_stuck();
  };
  if (!is_cramped() || !(at.run.data().has_images() || at.misses_a_shape())) return {};
  return Finding{Symptom::too_few_units, int(narrowest - hidden.begin()), double(*narrowest),
                 at.now().train.quality};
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
  // Ten points, or half as many again while the test loss is still near its lowest.
  const auto test_loss = [](const Record& record) { return record.test.loss; };
  const double lowest = std::ranges::min_element(at.records, {}, test_loss)->test.loss;
  const double notable =
      (at.shape.head.classifies ? at.unlearnt(0.9) : 0.2) * (test.loss > 1.25 * lowest ? 1 : 1.5);
  if (gap < std::max(notable, 2 * doubt)) return {};
  return Finding{Symptom::overfitting, 0, train.quality, test.quality};
}

}  // namespace glassnet::evidence

#include "inspect/trace.h"

#include <gtest/gtest.h>

#include <cmath>

#include "experiments.h"

namespace glassnet {
namespace {

// x → tanh(0.5x + 0.1) → 2a − 1, with one example: x = 2, y = 0.25.
Experiment chain() {
  Experiment experiment;
  experiment.data.source = Source::rows;
  experiment.data.task = Task::regression;
  experiment.data.rows = {1, {2}, {0.25}};
  set_hidden(experiment, {1}, "tanh");
  experiment.network.output = Output::linear;
  experiment.network.loss = Loss::squared;
  experiment.network.parameters = {0.5, 0.1, 2, -1};
  return experiment;
}

Focus on(const Address& address) { return {.address = address}; }

Address any_address(const Architecture& shape, Random& random) {
  const int layer = random.below(shape.hidden_layers() + 1);
  return {layer, int(random.below(shape.widths[layer] + 1)), int(random.below(shape.units(layer)))};
}

void expect_adds_up(const Sum& sum) {
  double total = sum.rest + sum.extra;
  double size = std::abs(sum.rest) + std::abs(sum.extra);
  for (const Term& term : sum.terms) {
    EXPECT_EQ(term.product, term.left * term.right);
    total += term.product;
    size += std::abs(term.product);
  }
  EXPECT_NEAR(total, sum.total, 1e-4 * size + 1e-12);
}

TEST(Trace, AgreesWithHandArithmetic) {
  const glassnet::Run run(chain());
  const Trace seen = trace(run, on({0, 0, 0}));
  const double a = std::tanh(1.1);
  const double error = 2 * a - 1 - 0.25;
  const double delta = error * 2 * (1 - a * a);
  EXPECT_NEAR(seen.forward.total, 1.1, 1e-6);
  EXPECT_NEAR(seen.layers[0].output[0], a, 1e-6);
  EXPECT_NEAR(seen.loss, error * error / 2, 1e-6);
  EXPECT_NEAR(seen.layers[1].output_gradient[0], error, 1e-6);
  EXPECT_NEAR(seen.layers[0].output_gradient[0], error * 2, 1e-6);
  EXPECT_NEAR(seen.layers[0].delta[0], delta, 1e-6);
  EXPECT_NEAR(seen.gradient.total, 2 * delta, 1e-6);
  EXPECT_NEAR(next_update(run, {0, 0, 0}).after, 0.5 - 0.1 * 2 * delta, 1e-6);
  EXPECT_NEAR(next_update(run, {0, 1, 0}).after, 0.1 - 0.1 * delta, 1e-6);
}

TEST(Trace, FollowsTypedInputsThroughTheScaling) {
  Experiment experiment = moons_experiment();
  experiment.data.scaling = Scaling::standard;
  const glassnet::Run run(experiment);
  const Trace listed = trace(run, {.row = 7});
  const Trace typed = trace(run, {.typed = listed.raw, .typed_target = listed.target});
  EXPECT_NE(typed.inputs, typed.raw);
  EXPECT_EQ(typed.inputs, listed.inputs);
  EXPECT_FLOAT_EQ(typed.loss, listed.loss);
}

TEST(Trace, ListsTheLargestTermsOfAWideLayerAndSumsTheRest) {
  Experiment experiment = chain();
  experiment.data.rows = {5, {1, 2, 3, 4, 5}, {0}};
  set_hidden(experiment, {}, "tanh");
  experiment.network.parameters = {1, -9, 0.5, 2, 0.25, 10};
  const Trace seen = trace(glassnet::Run(experiment), {.address = {0, -1, 0}, .terms = 2});
  ASSERT_EQ(seen.forward.terms.size(), 2);
  EXPECT_EQ(seen.forward.terms[0].product, -18);
  EXPECT_EQ(seen.forward.terms[1].product, 8);
  EXPECT_EQ(seen.forward.others, 3);
  EXPECT_EQ(seen.forward.rest, 3.75);
  EXPECT_EQ(seen.address.input, 1);
}

TEST(Trace, AddsUpAndForetellsTheNextStepWhateverTheOptions) {
  Random random(6);
  for (int round = 0; round < 150; ++round) {
    SCOPED_TRACE(round);
    glassnet::Run run(random_experiment(random));
    const int step = random.below(12);
    run.advance({.step = step});
    const Architecture& shape = run.state().network.architecture;
    const Address address = any_address(shape, random);
    const std::vector<int> batch = next_batch(run);
    const int row = batch[random.below(std::min<int>(batch.size(), 16))];
    const Trace seen = trace(run, {.row = row, .address = address});
    const Update update = next_update(run, address);

    for (const Sum& sum : {seen.forward, seen.backward, seen.gradient}) expect_adds_up(sum);
    for (int layer = 0; const UnitValues& units : seen.layers) {
      for (std::size_t unit = 0; unit < units.output.size(); ++unit) {
        const float skipped =
            has_layer(shape, "skip", layer) ? seen.layers[layer - 1].output[unit] : 0;
        EXPECT_FLOAT_EQ(units.output[unit], units.factor[unit] * units.activated[unit] + skipped);
        const float chained = units.slope.empty() ? units.output[unit] - seen.wanted[unit]
                                                  : units.output_gradient[unit] * units.slope[unit];
        const bool is_normalised = shape.norm(layer) != Norm::none;
        EXPECT_NEAR((is_normalised ? units.normalised.output_gradient : units.delta)[unit], chained,
                    1e-6 + 1e-5 * std::abs(chained));
      }
      ++layer;
    }
    EXPECT_EQ(seen.batch, update.batch);
    if (std::ssize(seen.rows) == seen.batch) {
      EXPECT_NEAR(seen.gradient.total / seen.batch, update.gradient, 1e-5);
    }
    run.advance({.step = step + 1});
    EXPECT_EQ(run.state().network.parameters.at(index_of(run.state().network.parameters, address)),
              update.after);
  }
}

TEST(NextUpdate, ShowsThePenaltyTheClippingAndAdamsMeans) {
  Experiment experiment = chain();
  experiment.training.rule = {
      .optimizer = Optimizer::adam, .penalty = Penalty::l2, .lambda = 0.5, .clip = 0.1};
  const Update update = next_update(glassnet::Run(experiment), {1, 0, 0});
  const double a = std::tanh(1.1);
  EXPECT_NEAR(update.gradient, (2 * a - 1.25) * a, 1e-6);
  EXPECT_NEAR(update.penalized, update.gradient + 0.5 * 2, 1e-6);
  EXPECT_LT(update.clipped, 0.1);
  EXPECT_NEAR(update.mean, 0.1 * update.clipped, 1e-7);
  EXPECT_NEAR(update.after, 2 - 0.1, 1e-5);  // Adam's first step is the whole rate
}

TEST(Trace, RefusesWhatTheNetworkOrTheDataLacks) {
  const glassnet::Run run(moons_experiment());
  const auto refusal_of = [&](const Focus& focus) {
    return error_from([&] { trace(run, focus); });
  };
  EXPECT_EQ(refusal_of(on({2, 0, 0})), "no-such-layer index=2 count=2");
  EXPECT_EQ(refusal_of(on({0, 3, 0})), "no-such-input index=3 count=3");
  EXPECT_EQ(refusal_of(on({0, 0, 8})), "no-such-unit index=8 count=8");
  EXPECT_EQ(refusal_of({.row = 100}), "no-such-row index=100 count=100");
  EXPECT_EQ(refusal_of({.typed = {1}}), "value-count expected=2 actual=1");
  EXPECT_EQ(refusal_of({.typed = {1, 2}, .typed_target = {2}}), "bad-class count=2");
}

}  // namespace
}  // namespace glassnet

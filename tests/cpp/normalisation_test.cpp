// What is special to batch normalisation. PyTorch and finite differences check both kinds
// elsewhere.
#include <gtest/gtest.h>

#include "experiments.h"
#include "inspect/gradient_check.h"
#include "inspect/trace.h"
#include "nn/backpropagation.h"
#include "nn/whole_batch.h"
#include "train/saved_state.h"

namespace glassnet {
namespace {

Experiment normalised_moons(const std::vector<int>& hidden = {8, 5}, Norm norm = Norm::batch) {
  Experiment experiment = moons_experiment();
  set_hidden(experiment, hidden, "tanh");
  experiment.network.norms.assign(hidden.size(), norm);
  return experiment;
}

// So wide that its full batch of 560 cannot go through at once.
Experiment too_large_for_a_pass() {
  Experiment experiment = normalised_moons({2048, 2, 6});
  experiment.data.recipe.count = 700;
  experiment.training.batch = 0;
  experiment.training.shuffle = false;  // so that the chunks' means differ by more than chance
  experiment.training.dropout = {0, 0.2, 0.2};
  return experiment;
}

TEST(BatchNorm, ABatchOfSeveralChunksGetsTheGradientAndStatisticsOfTheWhole) {
  glassnet::Run run(too_large_for_a_pass());
  const State start = run.state();
  const Architecture& shape = start.network.architecture;
  const std::vector<int>& rows = start.splits.rows(Split::train);
  ASSERT_LT(capacity_for_batch(shape, rows.size()), std::ssize(rows));

  Network<float> expected = start.network;
  Pass<float> whole(shape, InputForm::dense, rows.size());
  run.data().load(rows, whole);
  std::vector<Random> streams = start.streams.dropout;
  forward(expected, whole, {true, streams, Statistics::chunk});
  backward<float>(expected, whole, -start.training.rate.initial / rows.size(), expected.parameters);
  remember_batch(whole, rows.size(), expected.parameters);

  // Step by step shows a part of the batch, with the numbers that it has in the whole.
  const Trace traced = trace(run, {.position = 3});
  for (int unit = 0; unit < 6; ++unit) {
    const float delta = whole.level(2).sums->gradient.view()(3, unit);
    EXPECT_NEAR(traced.layers[2].delta[unit] * -start.training.rate.initial / rows.size(), delta,
                1e-3 * std::abs(delta));
  }

  run.advance({.step = 1});
  EXPECT_EQ(run.examples_trained(), rows.size());
  const auto [before, after] = std::pair(start.network.parameters, run.state().network.parameters);
  for (const auto* tensors : {&before.tensors(), &before.statistics()}) {
    for (const Tensor& tensor : *tensors) {
      const float moved = (expected.parameters[tensor] - before[tensor]).norm();
      EXPECT_LE((after[tensor] - expected.parameters[tensor]).norm(), 2e-3 * moved) << tensor.first;
    }
  }
}

TEST(BatchNorm, AStepThatIsAbandonedInAnySweepLeavesNoTrace) {
  glassnet::Run straight(too_large_for_a_pass());
  straight.advance({.step = 1});
  glassnet::Run interrupted(too_large_for_a_pass());
  interrupted.advance({.step = 0});
  for (const int chunks : {2, 9}) {
    for (int chunk = 0; chunk < chunks; ++chunk) interrupted.advance({.step = 1}, 0);
    ASSERT_EQ(interrupted.state().position.step, 0);
    interrupted.advance({.step = 0});
  }
  interrupted.advance({.step = 1});
  EXPECT_EQ(fingerprint_of(interrupted), fingerprint_of(straight));
}

TEST(BatchNorm, RunningStatisticsComeBackWithARewindAndASavedState) {
  glassnet::Run run(normalised_moons());
  run.advance({.step = 13});
  const std::vector<float> early = run.state().network.parameters.logical();
  ASSERT_EQ(std::ssize(early), run.state().network.parameters.count() + 2 * (8 + 5));
  ASSERT_NE(early.back(), 1);
  const SavedState saved = save_state(run);
  run.advance({.step = 40});

  glassnet::Run reloaded(normalised_moons());
  load_state(reloaded, saved);
  reloaded.advance({.step = 40});
  EXPECT_EQ(fingerprint_of(reloaded), fingerprint_of(run));
  run.advance({.step = 13});
  EXPECT_EQ(run.state().network.parameters.logical(), early);
}

TEST(BatchNorm, ABatchOfOneIsRefusedAtTheStartAndInMidRun) {
  Experiment experiment = normalised_moons();
  glassnet::Run run(experiment);
  experiment.training.batch = 1;
  EXPECT_EQ(error_from([&] { glassnet::Run refused(experiment); }), "batch-of-one");
  EXPECT_EQ(error_from([&] { run.add_change({0, experiment.training}); }), "batch-of-one");
}

TEST(BatchNorm, ALastExampleJoinsTheBatchBeforeItAndAnOnlyOneWaits) {
  Experiment experiment = normalised_moons();
  experiment.data.sizes.train_limit = 21;
  glassnet::Run run(experiment);
  run.advance({.epoch = 1});
  EXPECT_EQ(run.state().position.step, 2);
  EXPECT_EQ(run.state().last_batch, 11);

  experiment.data.sizes.train_limit = 1;
  EXPECT_EQ(glassnet::Run(experiment).advance({.step = 1}), Status::no_data);
}

TEST(BatchNorm, AdamLeavesTheBiasThatItCancelsWhereItWas) {
  Experiment experiment = normalised_moons();
  experiment.training.rule.optimizer = Optimizer::adam;
  glassnet::Run run(experiment);
  run.advance({.step = 50});
  EXPECT_TRUE(run.state().network.parameters.biases(0).isZero(0));
}

TEST(Normalisation, ThePagesGradientCheckCoversBothKinds) {
  for (const Norm norm : {Norm::batch, Norm::layer}) {
    glassnet::Run run(normalised_moons({8, 5}, norm));
    run.advance({.step = 20});
    std::vector<int> compared;
    for (const LayerCheck& check : check_gradient(run)) {
      EXPECT_TRUE(check.agrees) << check.kind;
      compared.push_back(check.compared);
    }
    EXPECT_EQ(compared, (std::vector{24, 16, 45, 10, 6}));
  }
}

}  // namespace
}  // namespace glassnet

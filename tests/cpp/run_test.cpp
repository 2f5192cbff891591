#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>

#include "experiments.h"
#include "inspect/field.h"

namespace {
int allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  ++allocations;
  const auto line = static_cast<std::size_t>(alignment);
  return std::aligned_alloc(line, (size + line - 1) / line * line);
}
void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { std::free(memory); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace glassnet {
namespace {

// A test is a class with a method called Run, which hides ours.
using Played = Run;

Experiment empty_plot() {
  Experiment experiment = moons_experiment();
  experiment.data.source = Source::rows;
  experiment.data.recipe = {};
  experiment.data.rows.columns = 2;
  experiment.data.extent = 6;
  experiment.data.scaling = Scaling::standard;
  return experiment;
}

Experiment diverging() {
  Experiment experiment = moons_experiment();
  set_hidden(experiment, {}, "linear");
  experiment.network.output = Output::linear;
  experiment.network.loss = Loss::squared;
  experiment.training.rate.initial = 2.5;
  return experiment;
}

TEST(Run, LearnsTheMoons) {
  Played run(moons_experiment());
  EXPECT_EQ(run.advance({.epoch = 1000}), Status::arrived);
  EXPECT_EQ(run.state().position.step, 8000);
  EXPECT_GE(run.history().back().test.quality, 0.95);
}

TEST(Run, AStepAllocatesNothing) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Experiment experiment = random_experiment(random);
    if (seed % 2 == 0) experiment.distortion = {0.5, 0.5, 0.5};
    const Dataset data(experiment.data);
    const int at_first = allocations;
    State state = initial_state(experiment, data);
    ASSERT_GT(allocations, at_first);
    Stepper stepper(experiment, data);
    stepper.fit(state);
    stepper.train_chunk(state);  // makes room for the epoch's order
    const int before = allocations;
    while (state.position.epoch < 2) stepper.train_chunk(state);
    EXPECT_EQ(allocations, before) << "seed " << seed;
  }
}

TEST(Run, AFullBatchInChunksTakesTheStepThatArithmeticGives) {
  Experiment experiment = diverging();
  experiment.data.recipe.count = 1001;
  experiment.data.sizes = {};
  experiment.network.initializer = Initializer::zeros;
  experiment.training.batch = 0;
  Played run(experiment);
  run.advance({.step = 1});
  // From zero weights the bias moves by rate · mean(target), and 501 of the targets are 1.
  EXPECT_NEAR(run.state().network.parameters.biases(0)(0, 0), 2.5 * 501 / 1001, 1e-5);
}

// Two targets on different scales, each a straight line in the inputs.
Experiment two_targets() {
  Experiment experiment = diverging();
  experiment.data = {.source = Source::rows, .task = Task::regression};
  experiment.data.rows = {.columns = 1,
                          .values = {0, 1, 2, 3},
                          .targets = {1, 500, 3, 400, 5, 300, 7, 200},
                          .target_columns = 2};
  experiment.network.initializer = Initializer::zeros;
  experiment.training = {.rate = {0.1}};
  return experiment;
}

TEST(Run, EachOfSeveralTargetsMovesItsOwnOutputAsArithmeticGives) {
  Played run(two_targets());
  run.advance({.step = 1});
  // From zero, a weight moves by rate · mean(x · y), and a bias by rate · mean(y).
  const std::vector<float> expected{0.85, 40, 0.4, 35};
  for (int i = 0; i < 4; ++i) EXPECT_FLOAT_EQ(run.state().network.parameters.at(i), expected[i]);
  EXPECT_FLOAT_EQ(run.history()[0].train.quality, (std::sqrt(21.0) + std::sqrt(135'000.0)) / 2);
}

TEST(Run, SeveralTargetsAreScaledApartAndPredictedInTheirOwnUnits) {
  Experiment experiment = two_targets();
  experiment.data.scaling = Scaling::standard;
  Played run(experiment);
  run.advance({.epoch = 300});
  const std::vector<float> outputs = predict_rows(run, std::vector<float>{10});
  EXPECT_NEAR(outputs.at(0), 21, 1e-3);
  EXPECT_NEAR(outputs.at(1), -500, 0.1);
  EXPECT_LT(run.history().back().train.quality, 0.01);
  EXPECT_EQ(error_from([&] { run.add_change({300, AddPoint{0, 0, 0}}); }), "no-plot");
}

TEST(Run, RowsThatDoNotFitAreRefusedByTheirCause) {
  const auto refusal_after = [](auto damage) {
    Experiment experiment = two_targets();
    damage(experiment.data);
    return error_from([&] { Played{experiment}; });
  };
  EXPECT_EQ(refusal_after([](DataSpec& data) { data.rows.values.pop_back(); }),
            "value-count expected=4 actual=3");
  EXPECT_EQ(refusal_after([](DataSpec& data) { data.rows.targets.push_back(0); }),
            "target-count expected=8 actual=9");
  EXPECT_EQ(refusal_after([](DataSpec& data) { data.features = {Feature::x}; }),
            "feature-columns expected=2 actual=1");
  EXPECT_EQ(refusal_after(
                [](DataSpec& data) { data = {.source = Source::rows, .rows = {1, {0}, {0.5}}}; }),
            "bad-class count=2");
}

TEST(Run, DivergenceStopsAtTheLastFiniteStepHoweverItIsApproached) {
  Played at_once(diverging());
  ASSERT_EQ(at_once.advance({.epoch = 1000}), Status::diverged);
  const std::int64_t last = at_once.state().position.step;
  EXPECT_GT(last, 10);
  EXPECT_TRUE(at_once.ensure_finite());
  for (const Record& record : at_once.history()) EXPECT_TRUE(std::isfinite(record.test.loss));
  EXPECT_EQ(at_once.advance({.epoch = 1000}), Status::diverged);
  EXPECT_EQ(at_once.state().position.step, last);

  Played stepped(diverging());
  for (int step = 1; step <= last + 1; ++step) {
    stepped.advance({.step = step});
    EXPECT_EQ(stepped.ensure_finite(), step <= last) << step;
  }
  EXPECT_EQ(fingerprint_of(stepped), fingerprint_of(at_once));
}

TEST(Run, ALowerRateCarriesOnFromADivergence) {
  Played run(diverging());
  run.advance({.epoch = 1000});
  Training calmer = diverging().training;
  calmer.rate.initial = 0.1;
  run.add_change({run.state().position.step, calmer});
  EXPECT_EQ(run.advance({.epoch = 300}), Status::arrived);
  EXPECT_LT(run.history().back().train.loss, 0.1);
}

TEST(Run, EarlyStoppingBringsBackTheWeightsWithTheLowestValidationLoss) {
  Experiment experiment = moons_experiment();
  experiment.data.recipe.noise = 0.6;
  experiment.data.sizes.validation_percent = 25;
  Played plain(experiment);
  experiment.early_stopping = {.patience = 5, .last_epoch = 200};
  Played stopped(experiment);
  ASSERT_EQ(stopped.advance({}), Status::stopped_early);

  plain.advance({.epoch = stopped.state().position.epoch});
  const auto loss = [](const Record& record) { return record.validation.loss; };
  const int best = std::ranges::min(plain.history(), {}, loss).position.epoch;
  EXPECT_EQ(stopped.state().position.epoch, best + 5);
  plain.advance({.epoch = best});
  EXPECT_EQ(fingerprint_of(stopped), fingerprint_of(plain));
}

TEST(Run, AThinnedHistoryEndsWithTheWeightsThatEarlyStoppingBroughtBack) {
  Experiment experiment = moons_experiment();
  experiment.data.sizes.validation_percent = 25;
  experiment.early_stopping = {.patience = 100, .last_epoch = 37};
  Played run(experiment);
  run.keep_sparse_history();
  ASSERT_EQ(run.advance({}), Status::stopped_early);
  EXPECT_EQ(run.history().back().position.epoch, 37);
  EXPECT_EQ(run.history().back().validation.loss, run.state().best.loss);
}

TEST(Run, AnEmptyPlotWaitsAndThenLearnsItsOnePoint) {
  Played run(empty_plot());
  EXPECT_EQ(run.advance({.epoch = 5}), Status::no_data);
  for (const float value : decision_field(run, {4, 4})) EXPECT_TRUE(std::isfinite(value));
  run.add_change({0, AddPoint{1000, 3000, 1}});
  EXPECT_EQ(run.advance({.epoch = 200}), Status::arrived);
  EXPECT_LT(run.history().back().train.loss, 0.05);
  run.add_change({200, ErasePoint{0, true}});
  EXPECT_EQ(run.advance({.epoch = 300}), Status::no_data);
}

TEST(Run, AnAddedPointJoinsAtTheNextEpoch) {
  Played plain(moons_experiment());
  Played added(moons_experiment());
  added.add_change({3, AddPoint{0, 0, 1}});
  plain.advance({.epoch = 1});
  added.advance({.epoch = 1});
  EXPECT_EQ(fingerprint_of(added), fingerprint_of(plain));
  added.advance({.epoch = 2});
  EXPECT_EQ(added.state().position.step, 8 + 9);
}

TEST(Run, ANewClassKeepsTheOddsBetweenTheOldOnesAndIsLearnt) {
  Played run(moons_experiment());
  run.advance({.step = 400});
  const std::vector<float> before = decision_field(run, {3, 3});
  for (int i = 0; i < 10; ++i) run.add_change({400, AddPoint{4000 - 9 * i, 4000, 2}});
  run.advance({.step = 400});
  const std::vector<float> after = decision_field(run, {3, 3});
  for (int cell = 0; cell < 9; ++cell) {
    EXPECT_NEAR(after[3 * cell + 1] / (after[3 * cell] + after[3 * cell + 1]), before[cell], 1e-5);
  }
  run.advance({.epoch = 200});
  EXPECT_GT(decision_field(run, {3, 3}).back(), 0.9);
}

TEST(Run, AChangeThatDoesNotFitIsRefused) {
  Played run(moons_experiment());
  run.add_change({5, SetParameter{32, 1}});
  const auto refusal_of = [&](const Change& change) {
    return error_from([&] { run.add_change(change); });
  };
  EXPECT_EQ(refusal_of({4, SetParameter{0, 1}}), "change-order step=4 earliest=5");
  EXPECT_EQ(refusal_of({5, SetParameter{33, 1}}), "no-such-parameter index=33 count=33");
  EXPECT_EQ(refusal_of({5, AddPoint{0, 4096, 0}}), "off-grid index=4096 count=4096");
  EXPECT_EQ(refusal_of({5, AddPoint{0, 0, 10}}), "no-such-class index=10 count=10");
  EXPECT_EQ(refusal_of({5, ErasePoint{0, true}}), "no-such-row index=100 count=100");
  EXPECT_EQ(refusal_of({5, SwitchUnit{0, 8, false}}), "no-such-unit index=8 count=8");
  EXPECT_EQ(refusal_of({5, Training{}}), "dropout-count expected=1 actual=0");
  EXPECT_EQ(run.advance({.step = 10}), Status::arrived);
}

TEST(Run, LimitsAreRefusedByName) {
  Experiment experiment = moons_experiment();
  set_hidden(experiment, {2048, 2048, 2048}, "relu");
  EXPECT_EQ(error_from([&] { Played{experiment}; }),
            "too-many-parameters count=8400897 limit=5000000");
  set_hidden(experiment, {4}, "relu");
  experiment.data.recipe = {.name = "noise", .count = 200'000, .dimensions = 784};
  EXPECT_TRUE(error_from([&] { Played{experiment}; }).starts_with("too-much-memory"));
}

TEST(Field, CellsRunFromTheFramesBottomLeftCornerAndAgreeWithArithmetic) {
  Experiment experiment = empty_plot();
  experiment.data.task = Task::regression;
  experiment.data.scaling = Scaling::none;
  experiment.network.output = Output::linear;
  experiment.network.loss = Loss::squared;
  set_hidden(experiment, {1}, "relu");
  experiment.network.parameters = {1, 2, 3, 10, -1};
  const Played run(experiment);
  const Grid grid{25, 13};
  const std::vector<float> field = decision_field(run, grid);
  const std::vector<float> tile = unit_fields(run, grid, 8).at(1);
  const std::vector<float> pieces = curve_pieces(run, grid);
  for (int cell = 0; cell < grid.cells(); ++cell) {
    const int row = cell / 25;
    const float unit = std::max(0.0, (cell % 25 * 0.5 - 6) + 2 * (row - 6) + 3);
    EXPECT_NEAR(tile.at(cell), unit, 1e-4);
    EXPECT_NEAR(pieces.at(cell), 10 * unit, 1e-3);
    EXPECT_NEAR(field.at(cell), 10 * unit - 1, 1e-3);
  }
  EXPECT_EQ(predict_rows(run, std::vector<float>{1, 1, -9, 0}), (std::vector<float>{59, -1}));
}

}  // namespace
}  // namespace glassnet

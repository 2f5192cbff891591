#include "inspect/landscape/landscape.h"

#include <gtest/gtest.h>

#include "experiments.h"

namespace glassnet {
namespace {

std::vector<std::pair<std::int64_t, std::uint32_t>> trail_of(const Run& run) {
  std::vector<std::pair<std::int64_t, std::uint32_t>> trail;
  for (const Footprint& each : run.trail().footprints()) {
    trail.emplace_back(each.step, fingerprint(each.parameters));
  }
  return trail;
}

TEST(Trail, IsTheSameHoweverTheRunGotThere) {
  Experiment experiment = moons_experiment();
  experiment.changes = {{0, SetParameter{1, 0.5}}, {333, SetParameter{2, -1}}};
  glassnet::Run straight(experiment);
  straight.keep_trail();
  straight.advance({.step = 500});

  experiment.changes.pop_back();
  glassnet::Run winding(experiment);
  winding.advance({.step = 100});
  EXPECT_EQ(winding.keep_trail(), 100);
  winding.add_change({200, SetParameter{0, 3}});
  winding.advance({.step = 450});
  winding.keep_changes(1);
  winding.add_change({333, SetParameter{2, -1}});
  for (const int step : {400, 20, 500}) winding.advance({.step = step});
  glassnet::Run again(experiment);
  again.keep_trail();
  again.advance({.step = 100});
  winding.fill_trail(again);

  EXPECT_EQ(trail_of(winding), trail_of(straight));
  const auto is_at_edit = [](const Footprint& each) { return each.step == 333; };
  EXPECT_EQ(std::ranges::count_if(straight.trail().footprints(), is_at_edit), 2);
}

TEST(Landscape, PassesThroughTheRunAndLeavesItAlone) {
  Random random(20);
  for (int trial = 0; trial < 25; ++trial) {
    SCOPED_TRACE(trial);
    const Experiment experiment = random_experiment(random);
    glassnet::Run watched(experiment);
    watched.keep_trail();
    watched.advance({.step = 6});
    const Plane plane{.kind = any<PlaneKind>(random), .is_line = random.below(3) == 0};
    Landscape landscape(watched, plane);
    const Place end = landscape.move_along_path(landscape.extent().path_length - 1);
    landscape.move_to(end.across, end.up);
    const double charted =
        take_record(watched.state(), watched.data(), watched.spare_pass()).train.loss;
    EXPECT_NEAR(landscape.loss(), charted, 1e-5 * charted);

    landscape.move_to_next_step();
    landscape.start_racing(experiment.training);
    for (int chunk = 0; chunk < 3; ++chunk) landscape.race();
    for (int trade = 0; trade < 2; ++trade) landscape.trade_with(watched);
    glassnet::Run alone(experiment);
    for (glassnet::Run* run : {&watched, &alone}) run->advance({.step = 9});
    EXPECT_EQ(fingerprint_of(watched), fingerprint_of(alone));
  }
}

TEST(Landscape, GivesEachUnitsRandomDirectionThatUnitsLength) {
  glassnet::Run run(moons_experiment());
  run.advance({.epoch = 5});
  const Weights& weights = run.state().network.parameters;
  const Weights direction = random_direction(weights, 7);
  for (const int depth : {0, 1}) {
    const auto lengths = [&](const Weights& of) -> RowVector<float> {
      return of.weights(depth).colwise().squaredNorm() + of.biases(depth).cwiseAbs2();
    };
    EXPECT_TRUE(lengths(direction).isApprox(lengths(weights), 1e-5F));
  }
  EXPECT_NE(fingerprint(direction), fingerprint(random_direction(weights, 8)));
}

}  // namespace
}  // namespace glassnet

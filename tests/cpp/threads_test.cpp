// Other threads may change how long a run takes, and nothing else.
#include <gtest/gtest.h>

#include <atomic>
#include <deque>
#include <numeric>
#include <set>
#include <thread>

#include "experiments.h"
#include "kernels/team.h"
#include "train/teamwork.h"

namespace glassnet {
namespace {

Goal at_step(std::int64_t step) { return {.step = step}; }

Experiment on_images(int count, Random& random) {
  Experiment experiment;
  experiment.data = {.source = Source::images, .classes = 3};
  experiment.data.images = {speckled_images(count, random)};
  experiment.data.sizes.test_percent = 10;
  return experiment;
}

// Wide enough to be shared, with widths on both sides of a band and of a block.
Experiment wide_experiment(int index, Random& random) {
  Experiment experiment = index % 2 == 0 ? on_images(120, random) : moons_experiment();
  set_hidden(experiment, {one_of({33, 97, 128}, random), one_of({31, 150, 270}, random), 70},
             one_of({"relu", "tanh"}, random));
  experiment.training = random_training(3, random);
  experiment.training.batch = one_of({0, 32}, random);
  if (index % 4 == 0) experiment.distortion = {.affine = 0.5, .elastic = 0.5};
  return experiment;
}

TEST(Team, CoversEachIndexOnceAndUsesItsThreads) {
  const Team team(3);
  std::vector<std::thread::id> takers(1000);
  std::set<std::thread::id> seen;
  // A helper that is slow to wake loses its piece, so one job proves nothing.
  for (int job = 0; job < 100'000 && (job < 200 || seen.size() < 2); ++job) {
    std::vector<int> visits(takers.size());
    in_ranges(visits.size(), 32, job % 2 == 0 ? least_shared_work : 1 << 30,
              [&](int first, int end) {
                EXPECT_EQ(first % 32, 0);
                for (int i = first; i < end; ++i) {
                  ++visits[i];
                  takers[i] = std::this_thread::get_id();
                }
              });
    ASSERT_EQ(visits, std::vector<int>(visits.size(), 1));
    seen.insert(takers.begin(), takers.end());
  }
  EXPECT_GT(seen.size(), 1);
}

TEST(Team, LeavesTheFingerprintAsItIsForAnyNumberOfThreads) {
  Random random(1);
  for (int index = 0; index < 10; ++index) {
    const Experiment experiment = wide_experiment(index, random);
    const auto result_with = [&](int threads) {
      const Team team(threads);
      glassnet::Run run(experiment);
      run.advance(at_step(4));
      return std::pair{fingerprint(run.state().network.parameters), run.history().back().test.loss};
    };
    const auto alone = result_with(1);
    for (const int threads : {2, 3, 8}) EXPECT_EQ(result_with(threads), alone) << index;
  }
}

TEST(Teamwork, KeepsToTheQuickerWayAndNoticesWhenThatChanges) {
  Teamwork teamwork;
  const auto seconds_for_1000_slices = [&](double alone, double shared) {
    double total = 0;
    for (int slice = 0; slice < 1000; ++slice) {
      const double seconds = teamwork.shares() ? shared : alone;
      teamwork.note_slice(seconds);
      total += seconds;
    }
    return total;
  };
  EXPECT_LT(seconds_for_1000_slices(2, 1), 1030);
  EXPECT_LT(seconds_for_1000_slices(2, 4), 2060);  // another program takes a core
  EXPECT_LT(seconds_for_1000_slices(2, 1), 1110);  // and gives it back
}

// Plays in the shortest slices, with a helper that does, delays or loses its errands at random.
// Returns how many it delivered.
int play_with_helper(glassnet::Run& run, const glassnet::Run& helper, const Goal& goal,
                     Random& random) {
  std::deque<RecordErrand> records;
  std::deque<DistortionErrand> distortions;
  int delivered = 0;
  while (run.advance(goal, 0) == Status::working) {
    for (const RecordErrand& errand : run.record_errands()) records.push_back(errand);
    for (const DistortionErrand& errand : run.distortion_errands()) distortions.push_back(errand);
    if (!records.empty() && random.below(2) == 0) {
      const RecordErrand& errand = records.front();
      if (random.below(5) > 0) {
        run.deliver_record(errand.ticket, run_errand(errand, helper.state(), helper.data()));
        ++delivered;
      }
      records.pop_front();
    }
    if (!distortions.empty() && random.below(40) == 0) {
      const DistortionErrand& errand = distortions.front();
      run.deliver_images(errand.ticket,
                         run_errand(errand, helper.data(), helper.experiment().distortion));
      distortions.pop_front();
    }
  }
  return delivered;
}

std::vector<double> losses_of(const glassnet::Run& run) {
  std::vector<double> losses;
  for (const Record& record : run.history()) {
    losses.insert(losses.end(), {record.epochs, record.train.loss, record.gradient_size[0]});
  }
  return losses;
}

TEST(Errands, ChangeNeitherWeightsNorChartsThroughRewindsEditsAndOverflow) {
  for (const double rate : {0.01, 30.0}) {
    Random random(2);
    Experiment experiment = on_images(150, random);
    set_hidden(experiment, {12}, "linear");
    experiment.network.output = Output::linear;
    experiment.network.loss = Loss::squared;
    experiment.training.rate.initial = rate / 10;
    experiment.training.batch = 50;
    experiment.distortion = {.affine = 0.5, .thickness = 0.5};
    glassnet::Run alone(experiment);
    glassnet::Run helped(experiment);
    const glassnet::Run helper(experiment);
    helped.defer_records();
    int delivered = 0;
    for (const int step : {40, 7, 55}) {
      if (step == 55) {
        for (glassnet::Run* run : {&alone, &helped}) run->add_change({20, SwitchUnit{0, 3, false}});
      }
      alone.advance(at_step(step));
      delivered += play_with_helper(helped, helper, at_step(step), random);
      EXPECT_EQ(helped.state().position.step, alone.state().position.step);
      EXPECT_EQ(fingerprint(helped.state().network.parameters),
                fingerprint(alone.state().network.parameters));
      EXPECT_EQ(losses_of(helped), losses_of(alone));
    }
    EXPECT_EQ(alone.has_diverged(), rate > 1);
    EXPECT_TRUE(rate > 1 || delivered > 3) << delivered;
  }
}

TEST(Errands, AreUsedInPlaceOfTheRunsOwnWork) {
  Random random(3);
  Experiment experiment = on_images(60, random);
  experiment.training.batch = 20;
  experiment.distortion.affine = 0.5;
  glassnet::Run honest(experiment);
  glassnet::Run misled(experiment);
  for (glassnet::Run* run : {&honest, &misled}) {
    const DistortionErrand errand = run->distortion_errands().front();
    const Distortion used{.affine = run == &honest ? 0.5F : 0.9F};
    run->deliver_images(errand.ticket, run_errand(errand, run->data(), used));
  }
  glassnet::Run alone(experiment);
  const auto after_three_epochs = [](glassnet::Run& run) {
    run.advance(at_step(9));
    return fingerprint(run.state().network.parameters);
  };
  EXPECT_EQ(after_three_epochs(honest), after_three_epochs(alone));
  EXPECT_NE(after_three_epochs(misled), after_three_epochs(alone));
}

TEST(ImageSet, GivesBackEachImageWhateverItsGaps) {
  Random random(4);
  for (int trial = 0; trial < 300; ++trial) {
    DigitImage image{};
    const int inked = one_of({0, 1, 2, 3, 200, 5000}, random);
    for (int i = 0; i < inked; ++i) {
      image[one_of({0U, 255U, 256U, 510U, 783U, random.below(784), random.below(784)}, random)] =
          one_of({1U, 128U, random.below(256)}, random);
    }
    const ImageSet set(image, std::array<std::uint8_t, 1>{});
    EXPECT_EQ(set.image(0).dense(), image);
  }
}

}  // namespace
}  // namespace glassnet

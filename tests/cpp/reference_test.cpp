// The core against PyTorch and scikit-learn. tests/python/make_core_fixtures.py wrote their
// answers.
#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <map>
#include <sstream>

#include "experiments.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

struct Fixture {
  std::map<std::string, std::string> lines;

  template <class T>
  std::vector<T> list(const std::string& key) const {
    std::istringstream words(lines.at(key));
    return {std::istream_iterator<T>(words), {}};
  }
  double number(const std::string& key) const { return list<double>(key).at(0); }
  std::string word(const std::string& key) const { return list<std::string>(key).at(0); }
};

std::vector<Fixture> read_cases(const std::string& name) {
  std::ifstream file(FIXTURES_FOLDER "/" + name);
  std::vector<Fixture> cases(1);
  for (std::string line; std::getline(file, line);) {
    if (line.empty()) cases.emplace_back();
    const std::string key = line.substr(0, line.find(' '));
    cases.back().lines[key] = line.substr(key.size());
  }
  return cases;
}

Experiment experiment_of(const Fixture& each) {
  Experiment experiment;
  const int classes = each.number("classes");
  experiment.seed = 5;
  experiment.data.task = classes > 0 ? Task::classification : Task::regression;
  experiment.data.classes = classes;
  experiment.data.recipe = {.name = "noise",
                            .count = int(each.number("rows")),
                            .classes = classes > 0 ? classes : 3,
                            .dimensions = 3};
  set_hidden(experiment, each.list<int>("hidden"), each.word("activation"));
  experiment.network.norms.assign(experiment.network.hidden.size(), named<Norm>(each.word("norm")));
  experiment.network.skip = each.number("skip") > 0;
  experiment.network.output = named<Output>(each.word("output"));
  experiment.network.loss = named<Loss>(each.word("loss"));
  experiment.network.bias = 0.125;
  const auto schedule = named<Schedule>(each.word("schedule"));
  experiment.training = {
      .rule = {named<Optimizer>(each.word("optimizer")), 0.9, 0.1,
               named<Penalty>(each.word("penalty")), 0.05, each.number("clip")},
      .rate = {each.number("rate"), schedule, 0.5, schedule == Schedule::cosine ? 6 : 2},
      .batch = static_cast<int>(each.number("batch")),
      .shuffle = each.number("shuffle") > 0,
      .dropout = std::vector(experiment.network.hidden.size(), each.number("dropout"))};
  return experiment;
}

double distance(std::span<const float> a, std::span<const float> b) {
  double squares = 0;
  for (std::size_t i = 0; i < a.size(); ++i) squares += std::pow(a[i] - b[i], 2);
  return std::sqrt(squares);
}

TEST(PyTorch, TenStepsOfEveryOptionMoveTheParametersTheSameWay) {
  const std::vector<Fixture> cases = read_cases("pytorch-steps.txt");
  for (int index = 0; const Fixture& each : cases) {
    SCOPED_TRACE("case " + std::to_string(index++));
    glassnet::Run run(experiment_of(each));
    const std::vector<float> start = run.state().network.parameters.logical();
    ASSERT_EQ(run.advance({.step = 10}), Status::arrived);

    const std::vector<float> expected = each.list<float>("parameters");
    ASSERT_EQ(expected.size(), start.size());
    // Relative to the distance moved, which is far less than the parameters' own size.
    EXPECT_LT(distance(run.state().network.parameters.logical(), expected),
              1e-4 * distance(start, expected));
    const double loss = take_record(run.state(), run.data(), run.spare_pass()).train.loss;
    EXPECT_NEAR(loss, each.number("final_loss"), 1e-4 * loss);
  }
}

template <class Enum>
void expect_a_case_for_each(const std::string& key) {
  const std::vector<Fixture> cases = read_cases("pytorch-steps.txt");
  for (const char* name : names(Enum{})) {
    const auto has_it = [&](const Fixture& each) { return each.word(key) == name; };
    EXPECT_TRUE(std::ranges::any_of(cases, has_it)) << name;
  }
}

TEST(PyTorch, TheFixturesCoverEveryOption) {
  expect_a_case_for_each<Activation>("activation");
  expect_a_case_for_each<Norm>("norm");
  expect_a_case_for_each<Output>("output");
  expect_a_case_for_each<Loss>("loss");
  expect_a_case_for_each<Optimizer>("optimizer");
  expect_a_case_for_each<Schedule>("schedule");
  expect_a_case_for_each<Penalty>("penalty");
}

TEST(ScikitLearn, ClassScoresMatchEvenForAClassThatIsNeverPredicted) {
  const Fixture expected = read_cases("sklearn-metrics.txt").at(0);
  const Metrics metrics =
      score_classes(expected.list<float>("actual"), expected.list<float>("predicted"), 6);
  EXPECT_NEAR(metrics.accuracy, expected.number("accuracy"), 1e-7);
  EXPECT_EQ(metrics.confusion, expected.list<int>("confusion"));
  for (int label = 0; label < 6; ++label) {
    const ClassScore& score = metrics.per_class.at(label);
    EXPECT_NEAR(score.precision, expected.list<double>("precision")[label], 1e-7);
    EXPECT_NEAR(score.recall, expected.list<double>("recall")[label], 1e-7);
    EXPECT_NEAR(score.f1, expected.list<double>("f1")[label], 1e-7);
    EXPECT_EQ(score.support, expected.list<int>("support")[label]);
  }
  EXPECT_NEAR(metrics.macro.precision, expected.list<double>("macro")[0], 1e-7);
  EXPECT_NEAR(metrics.macro.recall, expected.list<double>("macro")[1], 1e-7);
  EXPECT_NEAR(metrics.macro.f1, expected.list<double>("macro")[2], 1e-7);
}

TEST(ScikitLearn, RegressionScoresMatch) {
  const Fixture expected = read_cases("sklearn-metrics.txt").at(1);
  const std::vector<float> actual = expected.list<float>("actual");
  const std::vector<float> predicted = expected.list<float>("predicted");
  const Metrics metrics = score_values(as_rows(actual, 1), as_rows(predicted, 1));
  EXPECT_NEAR(metrics.rmse, expected.number("rmse"), 1e-5);
  EXPECT_NEAR(metrics.mae, expected.number("mae"), 1e-5);
  EXPECT_NEAR(metrics.r2, expected.number("r2"), 1e-5);
}

TEST(ScikitLearn, MoonsTheirSplitAndTheirScalingMatch) {
  for (const Fixture& expected : read_cases("sklearn-moons.txt")) {
    for (const Scaling scaling : {Scaling::range, Scaling::standard}) {
      DataSpec spec = moons_experiment().data;
      spec.recipe.count = expected.list<int>("labels").size();
      spec.recipe.noise = 0.2;
      spec.seed = expected.number("seed");
      spec.scaling = scaling;
      const Dataset data(spec);
      ASSERT_EQ(data.rows().targets, expected.list<float>("labels"));
      EXPECT_LT(distance(data.rows().values, expected.list<float>("points")), 1e-6);
      EXPECT_EQ(data.first_splits().rows(Split::test), expected.list<int>("test_rows"));
      for (int i = 0; const float scaled : expected.list<float>(name_of(scaling))) {
        EXPECT_NEAR(data.encoder().scales[i % 2].apply(data.rows().values[i]), scaled, 1e-6);
        ++i;
      }
    }
  }
}

}  // namespace
}  // namespace glassnet

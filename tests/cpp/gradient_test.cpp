// Backpropagation against central differences, in double precision.
#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "experiments.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

using Tampering = std::function<void(Pass<double>&)>;

// The largest disagreement over some parameters of every tensor, relative to the gradient's size.
// `tamper` may alter the pass between forwards and backwards.
double gradient_error(const Experiment& experiment, Random& random, const Tampering& tamper = {}) {
  const Dataset data(experiment.data);
  const State state = initial_state(experiment, data);
  Architecture shape = state.network.architecture;
  if (shape.hidden_layers() > 0 && random.below(4) == 0) shape.switch_unit(0, 0, false);
  Network<double> network(shape);
  std::ranges::copy(state.network.parameters.all(), network.parameters.all().begin());
  // With β at 0, a normalised unit that never varies would sit right on a kink.
  for (const Tensor& tensor : network.parameters.tensors()) {
    if (tensor.role != Role::other) continue;
    for (double& value : network.parameters[tensor].row(0)) value += random.uniform(0.1, 0.5);
  }

  Pass<double> pass(shape, data.form());
  data.load(sample_rows(state.splits.rows(Split::train), one_of({1, 6, 9}, random)), pass);
  const auto loss = [&] {
    std::vector<Random> streams = state.streams.dropout;  // the same masks every time
    forward(network, pass,
            {.keeps_slopes = true, .dropout = streams, .statistics = statistics_of(pass.rows)});
    return total_loss(network, pass);
  };
  loss();
  if (tamper) tamper(pass);
  Parameters<double> gradient = network.parameters.zeros();
  backward(network, pass, 1.0, gradient);

  double worst = 0;
  const auto compare = [&](double& parameter, double slope) {
    constexpr double nudge = 1e-6;
    const double kept = std::exchange(parameter, parameter + nudge);
    const double above = loss();
    parameter = kept - nudge;
    const double measured = (above - loss()) / (2 * nudge);
    parameter = kept;
    const double error = std::abs(measured - slope) / (std::abs(measured) + 0.01);
    if (!(error <= worst)) worst = std::isnan(error) ? 1 : error;
  };
  for (const Tensor& tensor : gradient.tensors()) {
    for (int sample = 0; sample < 3; ++sample) {
      const int index = tensor.first + random.below(tensor.size());
      compare(network.parameters.at(index), gradient.at(index));
    }
  }
  return worst;
}

constexpr double tolerance = 1e-5;

TEST(Gradient, MatchesFiniteDifferencesForRandomMixesOfAllOptions) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    EXPECT_LT(gradient_error(random_experiment(random), random), tolerance) << "seed " << seed;
  }
}

TEST(Gradient, TheCheckFailsWhenADerivativeIsOffByOnePercent) {
  for (const char* activation : names(Activation{})) {
    if (profile_of(named<Activation>(activation)) == Profile::flat) continue;
    Experiment experiment = moons_experiment();
    experiment.network.bias = 1;
    set_hidden(experiment, {6}, activation);
    const auto steepen = [](Pass<double>& pass) {
      std::get<ActivationLayer<double>>(pass.layers[1]).slope.view() *= 1.01;
    };
    Random random(1);
    EXPECT_LT(gradient_error(experiment, random), tolerance) << activation;
    EXPECT_GT(gradient_error(experiment, random, steepen), 100 * tolerance) << activation;
  }
}

}  // namespace
}  // namespace glassnet

// Backpropagation against central differences, in double precision.
#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "experiments.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

using Tampering = std::function<void(Pass<double>&)>;

// The largest disagreement over some parameters of every layer, relative to the gradient's size.
// `tamper` may alter the pass between forwards and backwards.
double gradient_error(const Experiment& experiment, Random& random, const Tampering& tamper = {}) {
  const Dataset data(experiment.data);
  const State state = initial_state(experiment, data);
  Network<double> network(state.network.architecture);
  network.parameters.assign_logical(state.network.parameters.logical());
  const Architecture& shape = network.architecture;
  if (shape.hidden_layers() > 0 && random.below(4) == 0) network.switch_unit(0, 0, false);

  Pass<double> pass(shape, data.form());
  data.load(sample_rows(state.splits.rows(Split::train), one_of({1, 6, 9}, random)), pass);
  const auto loss = [&] {
    std::vector<Random> streams = state.streams.dropout;  // the same masks every time
    const Dropout dropout{state.training.dropout, streams};
    forward(network, pass, &dropout);
    return total_loss(network, pass);
  };
  loss();
  if (tamper) tamper(pass);
  Parameters<double> gradient(shape.widths);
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
  for (int layer = 0; layer <= shape.hidden_layers(); ++layer) {
    for (int sample = 0; sample < 3; ++sample) {
      const int input = random.below(shape.widths[layer]);
      const int unit = random.below(shape.units(layer));
      compare(network.parameters.weights(layer)(input, unit), gradient.weights(layer)(input, unit));
      compare(network.parameters.biases(layer)[unit], gradient.biases(layer)[unit]);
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
    Experiment experiment = moons_experiment();
    experiment.network.bias = 1;
    set_hidden(experiment, {6}, activation);
    const auto steepen = [](Pass<double>& pass) {
      for (double& slope : pass.layers[0].slope.view().padded_values()) slope *= 1.01;
    };
    Random random(1);
    EXPECT_LT(gradient_error(experiment, random), tolerance) << activation;
    EXPECT_GT(gradient_error(experiment, random, steepen), 100 * tolerance) << activation;
  }
}

}  // namespace
}  // namespace glassnet

#include "inspect/gradient_check.h"

#include <algorithm>
#include <cmath>

#include "nn/backpropagation.h"

namespace glassnet {
namespace {

double mean_loss(const Network<double>& network, Pass<double>& pass) {
  forward(network, pass, {.statistics = statistics_of(pass.rows)});
  return total_loss(network, pass) / pass.rows;
}

// Every parameter of a small layer. Of a large one, even steps through its weights and biases, each
// moved on to the next with a gradient, since most of MNIST's have none and would prove nothing.
std::vector<int> choose(const Parameters<double>& gradient, const LayerInfo& layer, int limit) {
  const int first = layer.tensors.front().first;
  const std::int64_t count = layer.tensors.back().first + layer.tensors.back().size() - first;
  const std::int64_t chosen = std::min<std::int64_t>(count, limit);
  std::vector<int> places;
  for (std::int64_t i = 0; i < chosen; ++i) {
    int place = i == chosen - 1 ? count - 1 : i * count / chosen;
    const auto is_idle = [&] {
      return place < layer.tensors.front().size() && gradient.at(first + place) == 0;
    };
    while (i % 4 != 0 && place + 1 < (i + 1) * count / chosen && is_idle()) ++place;
    places.push_back(place);
  }
  return places;
}

// How far rounding may move a loss: by a few of its own last places, or by what the last places of
// a weight's products are worth.
double rounding_of(double loss, const Parameters<double>& parameters,
                   const Parameters<double>& gradient) {
  double largest = loss;
  for (int i = 0; const double value : parameters.all()) {
    largest = std::max(largest, std::abs(value * gradient.all()[i++]));
  }
  return 4 * std::numeric_limits<double>::epsilon() * largest;
}

}  // namespace

std::vector<LayerCheck> compare_gradient(Network<double> network, Pass<double>& pass,
                                         const Parameters<double>& claimed, int limit) {
  constexpr double h = LayerCheck::nudge;
  const double loss = mean_loss(network, pass);
  const double blur = rounding_of(loss, network.parameters, claimed) / h;

  std::vector<LayerCheck> checks;
  for (const LayerInfo& layer : layers_of(network.architecture)) {
    if (layer.tensors.empty()) continue;
    LayerCheck& check = checks.emplace_back(layer.kind, pass.rows);
    const Tensor& tensor = layer.tensors.front();
    for (const int place : choose(claimed, layer, limit)) {
      const int index = tensor.first + place;
      double& parameter = network.parameters.at(index);
      const double value = parameter;
      const auto loss_at = [&](double change) {
        parameter = value + change;
        const double changed = mean_loss(network, pass);
        parameter = value;
        return changed;
      };
      const double above = loss_at(h);
      const double below = loss_at(-h);
      const double measured = (above - below) / (2 * h);
      const double gap = std::abs(measured - claimed.at(index));
      const double size =
          std::max({std::abs(claimed.at(index)), std::abs(measured), LayerCheck::smallest});
      if (!std::isfinite(gap) || !(blur <= LayerCheck::tolerance * size)) {
        ++check.unmeasurable;
        continue;
      }
      const double error = gap / size;
      // A corner within reach makes the slopes on the two sides differ by at least twice the gap.
      const double bend = std::abs(above + below - 2 * loss) / h;
      if (error > LayerCheck::tolerance && bend > gap) {
        ++check.at_kinks;
        continue;
      }
      // With huge weights the loss can bend many times within a nudge, and half of one then
      // differs.
      const auto is_unsteady = [&] {
        const double again = (loss_at(h / 2) - loss_at(-h / 2)) / h;
        const double scale = std::max(std::abs(measured), LayerCheck::smallest);
        return std::abs(again - measured) > LayerCheck::tolerance * scale / 2;
      };
      if (error > LayerCheck::tolerance && is_unsteady()) {
        ++check.unmeasurable;
        continue;
      }
      check.agrees &= error <= LayerCheck::tolerance;
      if (check.compared++ > 0 && error <= check.relative_error) continue;
      check.worst = {layer.depth, place / tensor.columns, place % tensor.columns};
      check.backpropagated = claimed.at(index);
      check.measured = measured;
      check.relative_error = error;
    }
  }
  return checks;
}

std::vector<LayerCheck> check_gradient(const Run& run) {
  const Network<float>& trained = run.state().network;
  const Architecture& shape = trained.architecture;
  const std::vector<int> rows = sample_rows(run.state().splits.rows(Split::train), 8);
  if (rows.empty() || run.data().task() == Task::none) return {};

  Network<double> network(shape);
  std::ranges::copy(trained.parameters.all(), network.parameters.all().begin());
  Pass<double> pass(shape, run.data().form());
  run.data().load(rows, pass);
  Parameters<double> gradient = network.parameters.zeros();
  forward(network, pass, {.keeps_slopes = true, .statistics = statistics_of(pass.rows)});
  backward(network, pass, 1.0 / pass.rows, gradient);

  // Each comparison costs two forward passes, and all of them should take well under a second.
  const int affordable = 50'000'000 / gradient.count() / (shape.hidden_layers() + 1);
  return compare_gradient(std::move(network), pass, gradient, std::clamp(affordable, 2, 200));
}

}  // namespace glassnet

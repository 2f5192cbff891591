// Normalisation gives the weighted sums a mean of 0 and a variance of 1, and then lets each unit
// learn a scale γ and a shift β of its own. The two kinds differ in what the means are over:
//
//   batch   each unit's, over the examples of the batch (Ioffe and Szegedy, 2015)
//   layer   each example's, over the units of the layer (Ba, Kiros and Hinton, 2016)
//
// The constants are PyTorch's.
#pragma once

#include "kernels/broadcast.h"
#include "kernels/elementwise.h"
#include "nn/graph.h"

namespace glassnet {

// With g = ∂L/∂ẑ
template <class T>
struct Moments {
  Moments(Each each, const Signal<T>& z)
      : mean(each, z), variance(mean), mean_g(mean), mean_gz(mean) {}

  Statistic<T> mean;      // μ
  Statistic<T> variance;  // σ²
  Statistic<T> mean_g;
  Statistic<T> mean_gz;  // of g · ẑ
};

// All that the two kinds share.
template <class T>
struct Normalisation {
  static constexpr T epsilon = 1e-5;

  static LayerInfo with_units(int units) {
    return {.tensors = {{.columns = units, .start = 1}, {.columns = units}}, .cost = 8LL * units};
  }

  Normalisation(const LayerInfo& info, Graph<T>& graph, Each each)
      : gamma(info.tensors[0]),
        beta(info.tensors[1]),
        z(graph.last()),
        u(graph.add(gamma.columns)),
        standard(graph, gamma.columns),
        moments(each, z.value),
        factor(each, z.value) {}

  // μ = mean(z)     σ² = mean((z − μ)²)
  [[gnu::noinline]] void measure_values(Moments<T>& into) const {
    assign_mean(into.mean, [](auto z) { return z; }, z.value);
    const auto square = [](auto z, auto mean) { return (z - mean) * (z - mean); };
    assign_mean(into.variance, square, z.value, into.mean);
  }

  // ẑ = (z − μ) / √(σ² + ε)     u = γ · ẑ + β
  [[gnu::noinline]] void normalise(const Parameters<T>& parameters) {
    const int used = factor.each == Each::unit ? gamma.columns : z.value.rows() * lane_count;
    for (int i = 0; i < used; i += lane_count) {
      store(&factor.values[i], 1 / sqrt(load(&moments.variance.values[i]) + epsilon));
    }
    const auto standardise = [](auto z, auto mean, auto factor) { return (z - mean) * factor; };
    assign(standard, standardise, z.value, moments.mean, factor);
    const auto rescale = [](auto standard, auto gamma, auto beta) {
      return gamma * standard + beta;
    };
    assign(u.value, rescale, standard, parameters[gamma], parameters[beta]);
  }

  // g = ∂L/∂ẑ = γ · ∂L/∂u, which waits in the place of ∂L/∂z.
  [[gnu::noinline]] void undo_scale(const Parameters<T>& parameters) {
    assign(z.gradient, std::multiplies(), u.gradient, parameters[gamma]);
  }

  [[gnu::noinline]] void measure_gradients(Moments<T>& into) const {
    assign_mean(into.mean_g, [](auto g) { return g; }, z.gradient);
    assign_mean(into.mean_gz, std::multiplies(), z.gradient, standard);
  }

  // Each z also moves μ and σ², and through them every ẑ that shares them. Hence the two means:
  //
  //   ∂L/∂z = (g − mean(g) − ẑ · mean(g · ẑ)) / √(σ² + ε)     ∂L/∂γ = Σ ẑ · ∂L/∂u     ∂L/∂β = Σ
  //   ∂L/∂u
  [[gnu::noinline]] void pass_back(Parameters<T>& gradient) {
    const auto delta = [](auto g, auto mean_g, auto standard, auto mean_gz, auto factor) {
      return (g - mean_g - standard * mean_gz) * factor;
    };
    assign(z.gradient, delta, z.gradient, moments.mean_g, standard, moments.mean_gz, factor);
    add_sum_of_products(gradient[gamma], standard, u.gradient);
    gradient[beta] += sum_of_rows(u.gradient);
  }

  Tensor gamma, beta;
  Node<T>& z;
  Node<T>& u;
  Signal<T> standard;  // ẑ
  Moments<T> moments;
  Statistic<T> factor;  // 1 / √(σ² + ε)
};

// Floats are compiled for speed, in backpropagation.cpp, and doubles for size, in pass.cpp.
extern template struct Normalisation<float>;
extern template struct Normalisation<double>;

template <class T>
struct LayerNorm : Normalisation<T> {
  static constexpr std::string_view kind = "layer-norm";

  static std::optional<LayerInfo> describe(const Architecture& network, int depth) {
    if (network.norm(depth) != Norm::layer) return {};
    return LayerNorm::with_units(network.units(depth));
  }

  LayerNorm(const LayerInfo& info, Graph<T>& graph)
      : Normalisation<T>(info, graph, Each::example) {}

  void forward(const Parameters<T>& parameters, const Mode&) {
    this->measure_values(this->moments);
    this->normalise(parameters);
  }

  void backward(const Parameters<T>& parameters, Parameters<T>& gradient) {
    this->undo_scale(parameters);
    this->measure_gradients(this->moments);
    this->pass_back(gradient);
  }
};

// A prediction must not depend on the examples beside it, so it uses running averages of the
// batches' μ and σ². For a batch of several chunks, see nn/whole_batch.h.
template <class T>
struct BatchNorm : Normalisation<T> {
  using Normalisation<T>::moments;
  using Normalisation<T>::z;

  static constexpr std::string_view kind = "batch-norm";
  static constexpr T momentum = 0.1;

  static std::optional<LayerInfo> describe(const Architecture& network, int depth) {
    if (network.norm(depth) != Norm::batch) return {};
    const int units = network.units(depth);
    LayerInfo info = BatchNorm::with_units(units);
    info.statistics = {{.columns = units}, {.columns = units, .start = 1}};
    return info;
  }

  BatchNorm(const LayerInfo& info, Graph<T>& graph)
      : Normalisation<T>(info, graph, Each::unit),
        running_mean(info.statistics[0]),
        running_variance(info.statistics[1]) {}

  [[gnu::noinline]] void forward(const Parameters<T>& parameters, const Mode& mode) {
    source = mode.statistics;
    if (source == Statistics::chunk) this->measure_values(moments);
    for (int unit = 0; source == Statistics::running && unit < z.value.columns(); ++unit) {
      moments.mean.values[unit] = parameters[running_mean](0, unit);
      moments.variance.values[unit] = parameters[running_variance](0, unit);
      moments.mean_g.values[unit] = moments.mean_gz.values[unit] = 0;  // no z moves these two
    }
    this->normalise(parameters);
  }

  void backward(const Parameters<T>& parameters, Parameters<T>& gradient) {
    this->undo_scale(parameters);
    if (source == Statistics::chunk) this->measure_gradients(moments);
    this->pass_back(gradient);
  }

  // After a step. A batch's variance is too small by (n − 1) / n, since μ was fitted to it.
  void remember(Parameters<T>& parameters, int examples) const {
    const T correction = T(examples) / T(examples - 1);
    for (int unit = 0; unit < z.value.columns(); ++unit) {
      T& mean = parameters[running_mean](0, unit);
      T& variance = parameters[running_variance](0, unit);
      mean += momentum * (moments.mean.values[unit] - mean);
      variance += momentum * (correction * moments.variance.values[unit] - variance);
    }
  }

  Tensor running_mean, running_variance;
  Statistics source = Statistics::running;  // of the moments
};

}  // namespace glassnet

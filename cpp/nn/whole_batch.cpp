#include "nn/whole_batch.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "nn/backpropagation.h"

namespace glassnet {
namespace {

using Batched = BatchNorm<float>;

// The position among the layers of the batch normalisation that has `before` others before it.
int find_batch_norm(const Pass<float>& pass, int before) {
  return std::ranges::find_if(pass.layers,
                              [&](const Layer<float>& layer) {
                                return std::holds_alternative<Batched>(layer) && before-- == 0;
                              }) -
         pass.layers.begin();
}

// The mean of two groups, where the second is this share of all.
void merge_means(Statistic<float>& first, const Statistic<float>& second, float share) {
  for (int unit = 0; float& mean : first.values) {
    const float other = second.values[unit++];
    mean = share == 1 ? other : mean + share * (other - mean);
  }
}

}  // namespace

int capacity_for_batch(const Architecture& architecture, int examples) {
  const int usual = chunk_size(architecture);
  if (!architecture.has_batch_norm()) return usual;
  // A unit has at most this many numbers for an example: values, gradients, a slope, masks, lists.
  constexpr int numbers = 16;
  const auto add_width = [](int sum, int width) { return sum + stride_for(width); };
  const auto& widths = architecture.widths;
  const int units = std::accumulate(widths.begin(), widths.end(), 0, add_width);
  const int most = std::min<std::int64_t>(whole_batch_bytes / (units * numbers * sizeof(float)),
                                          chunk_work / count_parameters(architecture));
  // In powers of two, so that a full batch seldom needs a new pass as points are added.
  return std::max(usual, std::min<int>(std::bit_ceil<unsigned>(examples), most));
}

int count_sweeps(const Architecture& architecture) {
  return 2 * std::ranges::count(architecture.norms, Norm::batch);
}

void gather(const Network<float>& network, Pass<float>& pass, const Mode& mode, int sweep, int done,
            float scale, Parameters<float>& scratch) {
  const int sweeps = count_sweeps(network.architecture);
  const bool goes_forwards = 2 * sweep < sweeps;
  const int index = find_batch_norm(pass, goes_forwards ? sweep : sweeps - 1 - sweep);
  Batched& layer = *std::get_if<Batched>(&pass.layers[index]);
  Moments<float>& all = layer.moments;
  Moments<float> chunk(Each::unit, layer.z.value);
  const float share = float(pass.rows) / float(done + pass.rows);

  if (goes_forwards) {
    forward(std::span(pass.layers).first(index), network.parameters, mode);
    layer.measure_values(chunk);
    merge_means(all.variance, chunk.variance, share);
    // To the variance within the two groups comes that between them.
    for (int unit = 0; done > 0 && unit < layer.z.value.columns(); ++unit) {
      const float gap = chunk.mean.values[unit] - all.mean.values[unit];
      all.variance.values[unit] += share * (1 - share) * gap * gap;
    }
    merge_means(all.mean, chunk.mean, share);
    return;
  }
  forward(network, pass, mode);
  network.architecture.head.differentiate(pass.outputs, pass.targets, scale,
                                          pass.logits().gradient);
  backward(std::span(pass.layers).subspan(index + 1), network.parameters, scratch);
  layer.undo_scale(network.parameters);
  layer.measure_gradients(chunk);
  merge_means(all.mean_g, chunk.mean_g, share);
  merge_means(all.mean_gz, chunk.mean_gz, share);
}

void share_moments(const Pass<float>& from, Pass<float>& to) {
  for (int index = 0; const Layer<float>& layer : from.layers) {
    Batched* const twin = std::get_if<Batched>(&to.layers[index++]);
    if (twin) twin->moments = std::get_if<Batched>(&layer)->moments;
  }
}

void remember_batch(const Pass<float>& pass, int examples, Parameters<float>& parameters) {
  for (const Layer<float>& layer : pass.layers) {
    if (const auto* batched = std::get_if<Batched>(&layer)) batched->remember(parameters, examples);
  }
}

}  // namespace glassnet

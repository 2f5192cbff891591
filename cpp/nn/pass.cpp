#include "nn/pass.h"

#include <algorithm>
#include <bit>

namespace glassnet {
namespace {

// Listing a signal's zeros pays once each of its numbers meets this many weights.
constexpr int worth_listing = 48;

}  // namespace

int chunk_size(const Architecture& architecture) {
  const auto affordable = std::uint64_t{1 << 27} / count_parameters(architecture.widths);
  return std::clamp<std::uint64_t>(std::bit_floor(affordable), 16, 128);
}

template <class T>
Pass<T>::Pass(const Architecture& architecture, InputForm form)
    : capacity(chunk_size(architecture)), targets(capacity) {
  const std::vector<int>& widths = architecture.widths;
  const int widest = std::ranges::max(widths);
  bool any_sparse = form == InputForm::sparse;
  if (any_sparse) {
    input = {.dense = {}, .sparse = {capacity, architecture.inputs()}, .is_sparse = true};
  } else {
    input.dense = {capacity, architecture.inputs()};
  }

  int largest_weights = 0;
  for (int layer = 0; layer <= architecture.hidden_layers(); ++layer) {
    const int units = architecture.units(layer);
    const Matrix<T> blank(capacity, units);
    LayerValues<T>& values = layers.emplace_back();
    values.pre_activation = values.slope = values.output_gradient = blank;
    values.output.dense = values.delta.dense = blank;
    if (layer > 0) {
      largest_weights = std::max(largest_weights, stride_for(widths[layer]) * padded(units));
    }
    if (layer == architecture.hidden_layers()) break;
    if (profile_of(architecture.activations[layer]) != Profile::rectifier) continue;
    if (architecture.units(layer + 1) >= worth_listing && !architecture.skips(layer)) {
      values.output.sparse = {capacity, units};
      any_sparse = true;
    }
    if (layer > 0 && widths[layer] >= worth_listing) values.delta.sparse = {capacity, units};
  }
  zeros.resize(padded(widest));
  scratch.dense.resize(largest_weights);
  if (any_sparse) scratch.sparse = {capacity, widest};
}

template struct Pass<float>;
template struct Pass<double>;

}  // namespace glassnet

#include "nn/layers.h"

#include <utility>

#include "base/limits.h"

namespace glassnet {
namespace {

void check_architecture(const Architecture& architecture) {
  const auto& [widths, activations, norms, skip, head, dropout, switches] = architecture;
  check_count("activation-count", activations.size(), std::ssize(widths) - 2);
  if (architecture.inputs() < 1) throw Error("no-columns");
  if (!norms.empty()) check_count("norm-count", norms.size(), activations.size());
  if (!dropout.empty()) check_count("dropout-count", dropout.size(), activations.size());
  for (const int units : std::span(widths).subspan(1)) {
    if (units >= 1 && units <= limits::units) continue;
    throw Error("layer-width", {{"units", units}, {"limit", limits::units}});
  }
  for (int depth = 0; const std::vector<float>& units : switches) {
    check_index("no-such-layer", depth, activations.size());
    if (!units.empty()) check_index("no-such-unit", units.size() - 1, architecture.units(depth));
    ++depth;
  }
}

std::vector<LayerInfo> describe_layers(const Architecture& architecture) {
  check_architecture(architecture);
  std::vector<LayerInfo> layers;
  for (int depth = 0; depth <= architecture.hidden_layers(); ++depth) {
    const auto add = [&](std::string_view kind, std::optional<LayerInfo> layer) {
      if (!layer) return;
      layer->kind = kind;
      layer->depth = depth;
      layers.push_back(std::move(*layer));
    };
    for_each_layer_type<float>(
        [&]<class Type>() { add(Type::kind, Type::describe(architecture, depth)); });
  }
  return layers;
}

}  // namespace

std::vector<LayerInfo> layers_of(const Architecture& architecture) {
  std::vector<LayerInfo> layers = describe_layers(architecture);
  int offset = 0;
  for (const bool weights : {true, false}) {  // in the order of the buffer
    for (int first = 0; const auto list : {&LayerInfo::tensors, &LayerInfo::statistics}) {
      for (LayerInfo& layer : layers) {
        for (Tensor& tensor : layer.*list) {
          tensor.depth = layer.depth;
          tensor.stride = stride_for(tensor.columns);
          tensor.first = std::exchange(first, first + tensor.size());
          if ((tensor.role == Role::weight) != weights) continue;
          tensor.offset = std::exchange(offset, offset + room_for(tensor));
        }
      }
    }
  }
  return layers;
}

std::int64_t count_parameters(const Architecture& architecture) {
  std::int64_t count = 0;
  for (const LayerInfo& layer : describe_layers(architecture)) {
    for (const Tensor& tensor : layer.tensors) count += std::int64_t{tensor.rows} * tensor.columns;
  }
  return count;
}

bool has_layer(const Architecture& architecture, std::string_view kind, int depth) {
  return std::ranges::any_of(describe_layers(architecture), [&](const LayerInfo& layer) {
    return layer.kind == kind && layer.depth == depth;
  });
}

}  // namespace glassnet

// The layer types. Each is a struct in layers/ that owns its rule:
//
//   kind        its name
//   describe    whether a network has one at some depth, and if so its parameters and its cost
//   the constructor, which joins it to the graph
//   forward     from its input's value to its output's
//   backward    from its output's gradient to its input's, and to its parameters'
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "nn/layers/activation.h"
#include "nn/layers/dense.h"
#include "nn/layers/dropout.h"
#include "nn/layers/normalisation.h"
#include "nn/layers/skip.h"
#include "nn/layers/switches.h"

namespace glassnet {

// In the order that they take at each depth.
template <class T>
using Layer = std::variant<Dense<T>, BatchNorm<T>, LayerNorm<T>, ActivationLayer<T>, Dropout<T>,
                           Switches<T>, Skip<T>>;

// From the inputs to the logits, which the head takes from there. Throws if the architecture's
// lists do not fit together.
std::vector<LayerInfo> layers_of(const Architecture& architecture);

std::int64_t count_parameters(const Architecture& architecture);
bool has_layer(const Architecture& architecture, std::string_view kind, int depth);

// Calls action(layer) with the layer as its own type. std::visit would do so through a table of
// functions, whose calls cost as much as a small layer does.
template <class... Types>
[[gnu::always_inline]] inline void with_type(std::variant<Types...>& layer, auto action) {
  ((std::holds_alternative<Types>(layer) && (action(*std::get_if<Types>(&layer)), true)) || ...);
}

// Calls action.template operator()<Type>() for each of the types, in order.
template <class T>
void for_each_layer_type(auto action) {
  [&]<class... Types>(std::variant<Types...>*) {
    (action.template operator()<Types>(), ...);
  }(static_cast<Layer<T>*>(nullptr));
}

}  // namespace glassnet

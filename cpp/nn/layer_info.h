// What a layer says about itself. Starting weights, budgets, the gradient check, the page and the
// exporters all work from a list of these, and know no layer's rule themselves.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace glassnet {

enum class Role {
  weight,  // drawn at random to start with, and charged by a penalty
  bias,    // starts at the experiment's bias
  other,   // starts at the tensor's own `start`
};
constexpr auto names(Role) { return std::array{"weight", "bias", "other"}; }

// One matrix of parameters.
struct Tensor {
  Role role = Role::other;
  int rows = 1;
  int columns = 1;
  float start = 0;

  // `layers_of` fills in the rest.
  int depth = 0;
  int first = 0;   // in logical order: layer by layer, tensor by tensor, row by row
  int offset = 0;  // in the buffer of a Parameters
  int stride = 0;  // there, from the start of one row to the next

  int size() const { return rows * columns; }
};

struct LayerInfo {
  std::string_view kind;  // its type, such as "dense"
  int depth = 0;          // a dense layer and those after it, up to the next, share one
  std::vector<Tensor> tensors;
  // What it measures in training, and no optimiser touches. In logical order, the statistics of all
  // the layers come after the last parameter.
  std::vector<Tensor> statistics;
  std::int64_t cost = 0;  // roughly the multiply-adds of one example's way forwards

  // The page has words for the built-in types. It shows any other by these two, such as "γ · x" for
  // the output and "γ · ∂L/∂y" for the gradient that goes back.
  std::string_view formula;
  std::string_view derivative;
};

}  // namespace glassnet

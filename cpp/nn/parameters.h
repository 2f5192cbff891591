// One number for every weight and bias, in one flat buffer with a view for each layer. Gradients
// and optimiser state have the same shape, so an update is one pass over all of them.
//
// In memory all weights come before all biases, and rows are padded with zeros. Everything outside
// uses the logical order: layer, input, output, then that layer's biases.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/error.h"
#include "base/matrix.h"

namespace glassnet {

// `widths` lists the inputs, each hidden layer and the outputs.
inline std::int64_t count_parameters(std::span<const int> widths) {
  std::int64_t count = 0;
  for (std::size_t i = 1; i < widths.size(); ++i) count += (widths[i - 1] + 1LL) * widths[i];
  return count;
}

template <class T>
class Parameters {
 public:
  Parameters() = default;

  explicit Parameters(std::span<const int> widths) : count_(count_parameters(widths)) {
    for (std::size_t i = 1; i < widths.size(); ++i) {
      layers_.push_back({widths[i - 1], widths[i], stride_for(widths[i]), weight_size_, 0});
      weight_size_ += padded(widths[i - 1]) * stride_for(widths[i]);
    }
    int size = weight_size_;
    for (Layer& layer : layers_) {
      layer.biases_at = size;
      size += padded(layer.units);
    }
    values_.resize(size);
  }

  int count() const { return count_; }
  int layer_count() const { return layers_.size(); }

  // [inputs × units], so that the weights leaving one input are contiguous.
  auto weights(this auto& self, int layer) {
    const Layer& shape = self.layers_[layer];
    return MatrixView{self.values_.data() + shape.weights_at, shape.inputs, shape.units,
                      shape.stride};
  }
  auto* biases(this auto& self, int layer) {
    return self.values_.data() + self.layers_[layer].biases_at;
  }

  // These include the padding.
  auto all(this auto& self) { return std::span(self.values_); }
  auto all_weights(this auto& self) { return self.all().first(self.weight_size_); }

  // Calls visit(value) for each parameter, in logical order.
  void for_each(this auto& self, auto&& visit) {
    for (int layer = 0; layer < self.layer_count(); ++layer) {
      const auto weights = self.weights(layer);
      for (int input = 0; input < weights.rows; ++input) {
        for (int unit = 0; unit < weights.columns; ++unit) visit(weights(input, unit));
      }
      for (int unit = 0; unit < weights.columns; ++unit) visit(self.biases(layer)[unit]);
    }
  }

  // The parameter at a position in logical order.
  auto& at(this auto& self, int index) {
    for (int layer = 0; index >= 0 && layer < self.layer_count(); ++layer) {
      const auto weights = self.weights(layer);
      const int input = index / weights.columns;
      if (input < weights.rows) return weights(input, index % weights.columns);
      if (input == weights.rows) return self.biases(layer)[index % weights.columns];
      index -= (weights.rows + 1) * weights.columns;
    }
    throw Error("bad-change");
  }

  std::vector<T> logical() const {
    std::vector<T> values;
    values.reserve(count_);
    for_each([&](T value) { values.push_back(value); });
    return values;
  }

  void assign_logical(std::span<const float> values) {
    if (std::ssize(values) != count_) {
      throw Error("weight-count", {{"expected", count_}, {"actual", std::ssize(values)}});
    }
    for_each([next = values.begin()](T& value) mutable { value = *next++; });
  }

 private:
  struct Layer {
    int inputs, units, stride, weights_at, biases_at;
  };

  std::vector<Layer> layers_;
  Buffer<T> values_;
  int weight_size_ = 0;
  int count_ = 0;
};

}  // namespace glassnet

// One number for every parameter, in one flat buffer with a view of each tensor. Gradients and an
// optimiser's memory have the same shape, so an update is one sweep over all of them.
//
// In the buffer, all weights come first and rows are padded with zeros. Everything outside sees the
// logical order of Tensor::first. In both, any running statistics come last, so that whatever
// copies or saves a network's parameters keeps those too.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/error.h"
#include "base/matrix.h"
#include "kernels/block.h"
#include "nn/layer_info.h"

namespace glassnet {

// How much of the buffer a tensor takes. Weights are transposed in squares of four by four.
constexpr int room_for(const Tensor& tensor) {
  if (tensor.role != Role::weight && tensor.rows == 1) return padded(tensor.columns);
  return padded(tensor.rows) * stride_for(tensor.columns);
}

template <class T>
class Parameters {
 public:
  Parameters() = default;

  // All zeros.
  [[gnu::noinline]] explicit Parameters(const std::vector<LayerInfo>& layers) {
    int room = 0;
    for (const LayerInfo& layer : layers) {
      for (const Tensor& tensor : layer.tensors) {
        tensors_.push_back(tensor);
        room += room_for(tensor);
        if (tensor.role == Role::weight) weight_room_ += room_for(tensor);
      }
    }
    learnt_room_ = room;
    for (const LayerInfo& layer : layers) {
      for (const Tensor& tensor : layer.statistics) {
        statistics_.push_back(tensor);
        room += room_for(tensor);
      }
    }
    values_.resize(room);
  }

  // Zeros of the same shape.
  Parameters zeros() const {
    return Parameters(std::vector{LayerInfo{.tensors = tensors_, .statistics = statistics_}});
  }

  const std::vector<Tensor>& tensors() const { return tensors_; }
  const std::vector<Tensor>& statistics() const { return statistics_; }
  int count() const { return end_of(tensors_); }  // without the statistics

  [[gnu::always_inline]] auto operator[](this auto& self, const Tensor& tensor) {
    return view(self.values_.data() + tensor.offset, tensor.rows, tensor.columns, tensor.stride);
  }

  // The tensor with this role in the dense layer at this depth.
  const Tensor& find(int depth, Role role) const {
    return *std::ranges::find_if(
        tensors_, [&](const Tensor& each) { return each.depth == depth && each.role == role; });
  }
  auto weights(this auto& self, int depth) { return self[self.find(depth, Role::weight)]; }
  auto biases(this auto& self, int depth) { return self[self.find(depth, Role::bias)]; }

  // These include the padding.
  auto all(this auto& self) { return std::span(self.values_); }
  auto all_weights(this auto& self) { return self.all().first(self.weight_room_); }
  auto all_learnt(this auto& self) { return self.all().first(self.learnt_room_); }

  // The parameter at a position in logical order.
  auto& at(this auto& self, int index) {
    check_index("no-such-parameter", index, self.count());
    const Tensor& tensor = *std::ranges::find_if(
        self.tensors_, [&](const Tensor& each) { return index < each.first + each.size(); });
    const int place = index - tensor.first;
    return self
        .values_[tensor.offset + place / tensor.columns * tensor.stride + place % tensor.columns];
  }

  std::vector<T> logical() const {
    std::vector<T> list(length());
    for (const auto* group : {&tensors_, &statistics_}) {
      for (const Tensor& tensor : *group) in_list(list.data(), tensor) = (*this)[tensor];
    }
    return list;
  }

  // A list that ends before the statistics leaves them as they are.
  void assign_logical(std::span<const T> list) {
    if (std::ssize(list) != length()) check_count("weight-count", list.size(), count());
    for (const auto* group : {&tensors_, &statistics_}) {
      for (const Tensor& tensor : *group) {
        if (tensor.first < std::ssize(list)) (*this)[tensor] = in_list(list.data(), tensor);
      }
    }
  }

 private:
  static int end_of(const std::vector<Tensor>& tensors) {
    return tensors.empty() ? 0 : tensors.back().first + tensors.back().size();
  }
  int length() const { return std::max(count(), end_of(statistics_)); }

  static auto in_list(auto* list, const Tensor& tensor) {
    return view(list + tensor.first, tensor.rows, tensor.columns, tensor.columns);
  }

  std::vector<Tensor> tensors_;
  std::vector<Tensor> statistics_;
  Buffer<T> values_;
  int weight_room_ = 0;
  int learnt_room_ = 0;
};

}  // namespace glassnet

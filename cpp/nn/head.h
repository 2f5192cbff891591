// The end of the network: the last layer's activation, and the loss that judges it. They are one
// unit because cross-entropy is computed from the logits, where it cannot overflow.
#pragma once

#include <array>

#include "base/matrix.h"

namespace glassnet {

enum class Output { softmax, sigmoid, tanh, linear };
constexpr auto names(Output) { return std::array{"softmax", "sigmoid", "tanh", "linear"}; }

enum class Loss { cross_entropy, squared, absolute };
constexpr auto names(Loss) { return std::array{"cross-entropy", "squared", "absolute"}; }

// An example's target is one number. For regression it is the wanted output. For classes it is the
// class: its unit should give 1 and the others 0 (−1 for tanh), and a lone unit stands for class 1.
struct Head {
  Output output = Output::linear;
  Loss loss = Loss::squared;
  bool classifies = false;

  bool operator==(const Head&) const = default;

  // Shapes are [examples × outputs]. `targets` is padded to a whole vector.
  template <class T>
  void predict(const MatrixView<const T>& logits, const MatrixView<T>& outputs) const;
  template <class T>
  double total_loss(MatrixView<const T> logits, MatrixView<const T> outputs,
                    const T* targets) const;
  // deltas = scale · ∂loss/∂logits
  template <class T>
  void differentiate(const MatrixView<const T>& outputs, const T* targets, T scale,
                     const MatrixView<T>& deltas) const;

  // What a unit should give for a class that is not its own.
  float off_value() const { return output == Output::tanh ? -1 : 0; }
  int predicted_class(std::span<const float> outputs) const;
};

}  // namespace glassnet

// Backpropagation one step further than training takes it: to the pixels. Training changes weights
// to suit an image; with this, an image can be changed to suit the weights.
#pragma once

#include "nn/pass.h"

namespace glassnet {

class PixelGradient {
 public:
  // The network must outlive it.
  explicit PixelGradient(const Network<float>& network);

  // Sends images forwards, one to a row, with pixels from 0 to 1.
  void show(const Matrix<float>& images);

  // What the activation at this depth is given: z, [images × units]. At the output, the logits.
  ConstView<float> sums(int depth) const { return view_of(pass_.level(depth).z->value.view()); }

  // Once after each `show`: from ∂f/∂z at this depth to ∂f/∂pixels, for any f of z.
  Matrix<float> back_from(int depth, const Matrix<float>& by_sums);

 private:
  const Network<float>& network_;
  Pass<float> pass_;
  Parameters<float> unwanted_;  // layers work out their parameters' gradient too
};

}  // namespace glassnet

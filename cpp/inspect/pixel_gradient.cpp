#include "inspect/pixel_gradient.h"

#include "nn/backpropagation.h"

namespace glassnet {

PixelGradient::PixelGradient(const Network<float>& network)
    : network_(network), pass_(network.architecture), unwanted_(network.parameters.zeros()) {}

void PixelGradient::show(const Matrix<float>& images) {
  pass_.rows = images.rows();
  pass_.inputs().view() = view_of(images);
  forward(network_, pass_, {.keeps_slopes = true});
}

Matrix<float> PixelGradient::back_from(int depth, const Matrix<float>& by_sums) {
  // The layers above pass zeros down, which clears what a skip connection would add.
  pass_.logits().gradient.view().setZero();
  Node<float>& z = *pass_.level(depth).z;
  bool is_reached = false;
  for (int i = std::ssize(pass_.layers) - 1; i >= 0; --i) {
    if (!is_reached && pass_.ends[i].output == &z) {
      z.gradient.view() = view_of(by_sums);
      is_reached = true;
    }
    if (i == 0) break;
    backward(std::span(pass_.layers).subspan(i, 1), network_.parameters, unwanted_);
  }

  // The step that training leaves out: ∂f/∂x = δ · Wᵀ.
  const ConstView<float> delta = view_of(pass_.level(0).sums->gradient.view());
  const ConstView<float> weights = network_.parameters.weights(0);
  Matrix<float> by_pixels(delta.rows(), weights.rows());
  for (int pixel = 0; pixel < weights.rows(); ++pixel) {
    for (int row = 0; row < delta.rows(); ++row) {
      by_pixels(row, pixel) = delta.row(row).dot(weights.row(pixel));
    }
  }
  return by_pixels;
}

}  // namespace glassnet

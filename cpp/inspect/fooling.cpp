#include "inspect/fooling.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/error.h"
#include "data/dataset.h"
#include "inspect/pixel_gradient.h"

namespace glassnet {
namespace {

constexpr int steps_at_each_strength = 4;

// ∂/∂z of the target's log-odds, z[target] − log Σ exp z[rival]. Unlike that of its probability,
// this gradient does not vanish where the network is sure.
Matrix<float> log_odds_gradient(const ConstView<float>& logits, int target) {
  Matrix<float> gradient(1, logits.cols());
  if (logits.cols() == 1) return gradient.setConstant(target == 1 ? 1 : -1);
  std::vector<float> rivals = as_list(logits);
  rivals[target] = -std::numeric_limits<float>::infinity();
  const float most = std::ranges::max(rivals);
  float total = 0;
  for (float& rival : rivals) total += rival = std::exp(double{rival - most});
  for (int unit = 0; unit < logits.cols(); ++unit) gradient(0, unit) = -rivals[unit] / total;
  gradient(0, target) = 1;
  return gradient;
}

}  // namespace

std::vector<std::uint8_t> fool(const Network<float>& network, const DigitImage& image, int target,
                               int strongest) {
  const Architecture& shape = network.architecture;
  check_index("no-such-class", target, shape.head.classes(shape.outputs()));
  const int output = shape.hidden_layers();
  PixelGradient gradient(network);
  Matrix<float> inputs(1, image.size());
  DigitImage changed = image;
  std::vector<std::uint8_t> images(image.begin(), image.end());

  for (int strength = 1; strength <= strongest; ++strength) {
    const int reach = 255 * strength / 100;  // in shades
    for (int step = 0; step < steps_at_each_strength; ++step) {
      for (int pixel = 0; pixel < inputs.cols(); ++pixel) {
        inputs(0, pixel) = changed[pixel] * shade_scale;
      }
      gradient.show(inputs);
      const Matrix<float> slopes =
          gradient.back_from(output, log_odds_gradient(gradient.sums(output), target));
      // Long steps first, so that a pixel can change sides, and then short ones, so that it
      // settles.
      const int stride = std::max(reach >> (step + 1), 2);
      for (int pixel = 0; pixel < inputs.cols(); ++pixel) {
        const int sign = int{slopes(0, pixel) > 0} - int{slopes(0, pixel) < 0};
        changed[pixel] =
            std::clamp(changed[pixel] + sign * stride, std::max(image[pixel] - reach, 0),
                       std::min(image[pixel] + reach, 255));
      }
    }
    images.insert(images.end(), changed.begin(), changed.end());
  }
  return images;
}

}  // namespace glassnet

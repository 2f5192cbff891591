#include "nn/initializer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace glassnet {

float draw_weight(Initializer initializer, int inputs, int units, Random& random) {
  switch (initializer) {
    case Initializer::he: return random.normal() * std::sqrt(2.0 / inputs);
    case Initializer::xavier: return random.normal() * std::sqrt(2.0 / (inputs + units));
    case Initializer::normal: return random.normal();
    case Initializer::uniform: return random.uniform();
    case Initializer::centered: return random.uniform(-0.5, 0.5);
    case Initializer::zeros: return 0;
  }
  std::unreachable();
}

void initialize(Parameters<float>& parameters, Initializer initializer, float bias,
                Random& random) {
  for (int layer = 0; layer < parameters.layer_count(); ++layer) {
    const MatrixView<float> weights = parameters.weights(layer);
    for (int input = 0; input < weights.rows; ++input) {
      std::generate_n(weights.row(input), weights.columns, [&] {
        return draw_weight(initializer, weights.rows, weights.columns, random);
      });
    }
    std::fill_n(parameters.biases(layer), weights.columns, bias);
  }
}

}  // namespace glassnet

#include "inspect/unit_portrait.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/error.h"
#include "data/dataset.h"
#include "inspect/digit_reader.h"
#include "inspect/pixel_gradient.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

constexpr float usual_length = 9;  // ‖x‖ of a typical digit of MNIST
constexpr int climbing_steps = 16;

void check_unit(const Architecture& shape, int depth, int unit) {
  check_index("no-such-unit", depth, shape.hidden_layers() + 1);
  check_index("no-such-unit", unit, shape.units(depth));
}

// The place of the highest value, which is then struck out.
int take_highest(std::vector<float>& values) {
  const auto highest = std::ranges::max_element(values);
  *highest = -std::numeric_limits<float>::infinity();
  return highest - values.begin();
}

// Each pixel's mean with its neighbours, weighted 1 4 1 both ways. The border is left at 0.
std::vector<float> smoothed(const float* pixels) {
  std::vector<float> means(ImageSet::pixels);
  for (int y = 1; y < digit_side - 1; ++y) {
    for (int x = 1; x < digit_side - 1; ++x) {
      const auto across = [&](int row) {
        const float* middle = pixels + row * digit_side + x;
        return middle[-1] + 4 * middle[0] + middle[1];
      };
      means[y * digit_side + x] = (across(y - 1) + 4 * across(y) + across(y + 1)) / 36;
    }
  }
  return means;
}

// Frank and Wolfe's ascent, among images no longer, as vectors, than a digit: each step mixes in
// the one that points most nearly along the gradient. Smoothing favours strokes over specks.
Matrix<float> favourite_images(const Network<float>& network, int depth,
                               std::span<const int> units) {
  const int count = units.size();
  PixelGradient gradient(network);
  Matrix<float> images(count, ImageSet::pixels);
  images.setConstant(0.1F);
  Matrix<float> wanted(count, network.architecture.units(depth));
  wanted.setZero();
  for (int row = 0; row < count; ++row) wanted(row, units[row]) = 1;

  for (int step = 0; step < climbing_steps; ++step) {
    gradient.show(images);
    const Matrix<float> slopes = gradient.back_from(depth, wanted);
    const float share = 2.0F / (step + 2);
    for (int row = 0; row < count; ++row) {
      std::vector<float> gains = smoothed(&slopes(row, 0));
      float squares = std::numeric_limits<float>::min();
      for (float& gain : gains) {
        gain = std::max(gain, 0.0F);  // there is no negative ink
        squares += gain * gain;
      }
      const float scale = usual_length / std::sqrt(squares);
      for (int pixel = 0; pixel < ImageSet::pixels; ++pixel) {
        images(row, pixel) += share * (std::min(scale * gains[pixel], 1.0F) - images(row, pixel));
      }
    }
  }
  return images;
}

std::vector<std::vector<float>> pictures_of(const Network<float>& network, int depth,
                                            std::span<const int> units) {
  std::vector<std::vector<float>> pictures;
  const Matrix<float> images =
      depth > 0 ? favourite_images(network, depth, units) : Matrix<float>();
  for (const int unit : units) {
    pictures.push_back(
        depth > 0 ? as_list(rows_of(view_of(images), pictures.size()))
                  : as_shares_of_largest(view_of(network.parameters.weights(0).col(unit))));
  }
  return pictures;
}

}  // namespace

UnitPortrait portray_unit(const Network<float>& network, int depth, int unit, int connections) {
  check_unit(network.architecture, depth, unit);
  UnitPortrait portrait{pictures_of(network, depth, {&unit, 1})[0]};
  const bool is_hidden = network.architecture.is_hidden(depth);
  if (!is_hidden && depth == 0) return portrait;  // its picture shows all that it has

  const std::vector<float> weights =
      is_hidden ? as_list(rows_of(network.parameters.weights(depth + 1), unit))
                : as_list(network.parameters.weights(depth).col(unit));
  std::vector<float> sizes = weights;
  for (float& size : sizes) size = std::abs(size);
  std::vector<int> units;
  // No pass has room for fewer than 16.
  while (std::ssize(units) < std::min({connections, int(weights.size()), 16})) {
    const int next = take_highest(sizes);
    const auto is_lower = [&](int other) { return weights[other] < weights[next]; };
    units.insert(std::ranges::find_if(units, is_lower), next);
  }
  if (units.empty()) return portrait;
  for (std::vector<float>& picture : pictures_of(network, depth + (is_hidden ? 1 : -1), units)) {
    const int other = units[portrait.connections.size()];
    portrait.connections.push_back({other, weights[other], std::move(picture)});
  }
  return portrait;
}

std::vector<Excitement> extreme_examples(const Network<float>& network, int depth, int unit,
                                         const ImageSet& images, int count) {
  check_unit(network.architecture, depth, unit);
  Pass<float> pass(network.architecture, InputForm::sparse);
  std::vector<float> sums;
  while (std::ssize(sums) < images.count()) {
    pass.rows = std::min<int>(pass.capacity, images.count() - sums.size());
    pass.inputs().lists().clear();
    for (int row = 0; row < pass.rows; ++row) {
      pass.inputs().lists().add_dense_row<std::uint8_t>(images.image(sums.size() + row).dense(),
                                                        shade_scale);
    }
    forward(network, pass);
    for (int row = 0; row < pass.rows; ++row) {
      sums.push_back(pass.level(depth).z->value.view()(row, unit));
    }
  }

  count = std::min(count, images.count() / 2);
  std::vector<Excitement> examples(2 * count);
  for (const int sign : {1, -1}) {
    std::vector<float> left = sums;
    for (float& sum : left) sum *= sign;
    for (int rank = 0; rank < count; ++rank) {
      const int index = take_highest(left);
      const DigitImage image = images.image(index).dense();
      examples[sign > 0 ? rank : 2 * count - 1 - rank] = {
          {image.begin(), image.end()}, images.label(index), sums[index]};
    }
  }
  return examples;
}

}  // namespace glassnet

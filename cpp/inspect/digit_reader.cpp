#include "inspect/digit_reader.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>
#include <utility>

#include "base/error.h"
#include "data/dataset.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

void divide_by_largest(std::span<float> values) {
  float largest = std::numeric_limits<float>::min();
  for (const float value : values) largest = std::max(largest, std::abs(value));
  for (float& value : values) value /= largest;
}

// Only a softmax gives shares of 1 by itself. Other outputs are cut to their range and then shared.
std::vector<float> as_probabilities(std::span<const float> outputs, const Head& head) {
  std::vector<float> shares;
  for (const float output : outputs) {
    const float height = (output - head.off_value()) / (1 - head.off_value());
    shares.push_back(std::clamp(height, std::numeric_limits<float>::min(), 1.0F));
  }
  if (shares.size() == 1) return {1 - shares[0], shares[0]};
  const float total = std::accumulate(shares.begin(), shares.end(), 0.0F);
  for (float& share : shares) share /= total;
  return shares;
}

}  // namespace

DigitReader::DigitReader(Network<float> network) : network_(std::move(network)) {
  const Architecture& shape = network_.architecture;
  if (shape.inputs() != ImageSet::pixels || !shape.head.classifies) {
    throw Error("not-an-image-network");
  }
  pass_ = Pass<float>(shape, InputForm::sparse);
}

void DigitReader::add_to_pass(const DigitImage& image) {
  if (pass_.rows++ == 0) pass_.input.sparse.clear();
  pass_.input.sparse.add_dense_row<std::uint8_t>(image, shade_scale);
}

Reading DigitReader::read(const DigitImage& image) {
  pass_.rows = 0;
  add_to_pass(image);
  forward(network_, pass_);
  const Architecture& shape = network_.architecture;
  const float* outputs = pass_.outputs().data;
  Reading reading{as_probabilities({outputs, outputs + shape.outputs()}, shape.head), {}};
  for (int layer = 0; layer < shape.hidden_layers(); ++layer) {
    const float* values = pass_.layers[layer].output.dense.view().data;
    divide_by_largest(reading.activations.emplace_back(values, values + shape.units(layer)));
  }
  return reading;
}

// From the logits, because a probability that has rounded to 1 no longer shows any change.
float DigitReader::log_odds(int row, int label) const {
  const MatrixView<const float> logits = pass_.logits();
  if (logits.columns == 1) return label == 1 ? logits(row, 0) : -logits(row, 0);
  float rival = std::numeric_limits<float>::lowest();
  for (int other = 0; other < logits.columns; ++other) {
    if (other != label) rival = std::max(rival, logits(row, other));
  }
  float rivals = 0;
  for (int other = 0; other < logits.columns; ++other) {
    if (other != label) rivals += std::exp(logits(row, other) - rival);
  }
  return logits(row, label) - rival - std::log(rivals);
}

std::vector<float> DigitReader::evidence(const DigitImage& image, int label) {
  if (label < 0 || label >= std::max(network_.architecture.outputs(), 2)) throw Error("bad-shape");
  read(image);
  const float whole = log_odds(0, label);
  std::vector<int> inked;
  for (int pixel = 0; pixel < ImageSet::pixels; ++pixel) {
    if (image[pixel] != 0) inked.push_back(pixel);
  }
  std::vector<float> falls(image.size());
  for (std::span<const int> left = inked; !left.empty(); left = left.subspan(pass_.rows)) {
    pass_.rows = 0;
    for (const int pixel : left.first(std::min<std::size_t>(left.size(), pass_.capacity))) {
      DigitImage rubbed = image;
      rubbed[pixel] = 0;
      add_to_pass(rubbed);
    }
    forward(network_, pass_);
    for (int row = 0; row < pass_.rows; ++row) falls[left[row]] = whole - log_odds(row, label);
  }
  return falls;
}

std::vector<float> DigitReader::weight_image(int unit) const {
  const auto weights = network_.parameters.weights(0);
  if (unit < 0 || unit >= weights.columns) throw Error("bad-shape");
  std::vector<float> image(weights.rows);
  for (int pixel = 0; pixel < weights.rows; ++pixel) image[pixel] = weights(pixel, unit);
  divide_by_largest(image);
  return image;
}

}  // namespace glassnet

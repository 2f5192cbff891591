#include "inspect/digit_reader.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "base/error.h"
#include "data/dataset.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

// Only a softmax gives shares of 1 by itself. Other outputs are cut to their range and then shared.
std::vector<float> as_probabilities(const ConstView<float>& outputs, const Head& head) {
  std::vector<float> shares = head.scores(as_list(outputs));
  float total = 0;
  for (float& share : shares) {
    const float height = (share - head.off_value()) / (1 - head.off_value());
    total += share = std::clamp(height, std::numeric_limits<float>::min(), 1.0F);
  }
  for (float& share : shares) share /= total;
  return shares;
}

}  // namespace

std::vector<float> as_shares_of_largest(const ConstView<float>& matrix) {
  std::vector<float> list = as_list(matrix);
  Eigen::Map<Eigen::ArrayXf> values(list.data(), list.size());
  values /= std::max(values.abs().maxCoeff(), std::numeric_limits<float>::min());
  return list;
}

DigitReader::DigitReader(Network<float> network) : network_(std::move(network)) {
  const Architecture& shape = network_.architecture;
  if (shape.inputs() != ImageSet::pixels || !shape.head.classifies) {
    throw Error("not-an-image-network");
  }
  refit(pass_, shape, InputForm::sparse);
}

void DigitReader::add_to_pass(const DigitImage& image) {
  if (pass_->rows++ == 0) pass_->inputs().lists().clear();
  pass_->inputs().lists().add_dense_row<std::uint8_t>(image, shade_scale);
}

Reading DigitReader::read(const DigitImage& image) {
  pass_->rows = 0;
  add_to_pass(image);
  forward(network_, *pass_);
  const Architecture& shape = network_.architecture;
  Reading reading{as_probabilities(pass_->output_of(shape.hidden_layers()).view(), shape.head)};
  for (int depth = 0; shape.is_hidden(depth); ++depth) {
    reading.activations.push_back(as_shares_of_largest(pass_->output_of(depth).view()));
  }
  return reading;
}

// From the logits, because a probability that has rounded to 1 no longer shows any change.
float DigitReader::log_odds(int row, int label) const {
  std::vector<float> rivals = as_list(pass_->logits().value.view().row(row));
  if (rivals.size() == 1) rivals.insert(rivals.begin(), 0);  // a lone logit is the odds of class 1
  const float own = rivals[label];
  rivals.erase(rivals.begin() + label);
  const float most = std::ranges::max(rivals);
  double sum = 0;
  for (const float rival : rivals) sum += std::exp(double{rival - most});
  return own - most - std::log(sum);
}

std::vector<float> DigitReader::evidence(const DigitImage& image, int label) {
  const Architecture& shape = network_.architecture;
  check_index("no-such-class", label, shape.head.classes(shape.outputs()));
  read(image);
  const float whole = log_odds(0, label);
  std::vector<int> inked;
  for (int pixel = 0; pixel < ImageSet::pixels; ++pixel) {
    if (image[pixel] != 0) inked.push_back(pixel);
  }
  std::vector<float> falls(image.size());
  for (std::span<const int> left = inked; !left.empty(); left = left.subspan(pass_->rows)) {
    pass_->rows = 0;
    for (const int pixel : left.first(std::min<std::size_t>(left.size(), pass_->capacity))) {
      DigitImage rubbed = image;
      rubbed[pixel] = 0;
      add_to_pass(rubbed);
    }
    forward(network_, *pass_);
    for (int row = 0; row < pass_->rows; ++row) falls[left[row]] = whole - log_odds(row, label);
  }
  return falls;
}

std::vector<float> DigitReader::weight_image(int unit) const {
  check_index("no-such-unit", unit, network_.architecture.units(0));
  return as_shares_of_largest(view_of(network_.parameters.weights(0).col(unit)));
}

}  // namespace glassnet

// Answers for single images from its own copy of a network, so that the pad never waits for
// training and never disturbs it.
#pragma once

#include <vector>

#include "data/digits/digit_image.h"
#include "nn/network.h"
#include "nn/pass.h"

namespace glassnet {

struct Reading {
  std::vector<float> probabilities;             // of each class
  std::vector<std::vector<float>> activations;  // of each hidden layer, as shares of its largest
};

// Row after row, from −1 to 1.
std::vector<float> as_shares_of_largest(const ConstView<float>& matrix);

class DigitReader {
 public:
  // Throws "not-an-image-network" unless the network classifies 28×28 images.
  explicit DigitReader(Network<float> network);

  const Network<float>& network() const { return network_; }

  Reading read(const DigitImage& image);

  // For each pixel, how far the log-odds of `label` fall when that pixel alone is rubbed out: above
  // 0 its ink argues for the label, and below 0 against.
  std::vector<float> evidence(const DigitImage& image, int label);

  // The weights into a unit of the first layer, as an image from −1 to 1.
  std::vector<float> weight_image(int unit) const;

 private:
  void add_to_pass(const DigitImage& image);
  float log_odds(int row, int label) const;

  Network<float> network_;
  std::unique_ptr<Pass<float>> pass_;
};

}  // namespace glassnet

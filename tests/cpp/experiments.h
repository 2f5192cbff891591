// Experiments for the tests to start from.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/names.h"
#include "train/run.h"

namespace glassnet {

inline void set_hidden(Experiment& experiment, const std::vector<int>& widths,
                       std::string_view activation) {
  experiment.network.hidden = widths;
  experiment.network.activations.assign(widths.size(), named<Activation>(activation));
  experiment.network.norms.clear();
  experiment.training.dropout.assign(widths.size(), 0);
}

// 2-8-1 with tanh and SGD, on 80 training rows in batches of 10.
inline Experiment moons_experiment() {
  Experiment experiment;
  experiment.data.recipe = {.name = "moons", .count = 100, .noise = 0.1};
  experiment.data.sizes.test_percent = 20;
  experiment.training.batch = 10;
  set_hidden(experiment, {8}, "tanh");
  return experiment;
}

// Images in which a fifth of the pixels, chosen at random, have ink.
inline std::shared_ptr<ImageSet> speckled_images(int count, Random& random) {
  std::vector<std::uint8_t> pixels(count * ImageSet::pixels);
  for (std::uint8_t& pixel : pixels) pixel = random.below(5) == 0 ? random.below(256) : 0;
  std::vector<std::uint8_t> labels(count);
  for (std::uint8_t& label : labels) label = random.below(3);
  return std::make_shared<ImageSet>(pixels, labels);
}

template <class T>
T one_of(std::initializer_list<T> choices, Random& random) {
  return choices.begin()[random.below(choices.size())];
}

template <class Enum>
Enum any(Random& random) {
  return static_cast<Enum>(random.below(names(Enum{}).size()));
}

inline Training random_training(std::size_t hidden_layers, Random& random) {
  Training training{.rule = {.optimizer = any<Optimizer>(random),
                             .momentum = 0.9,
                             .decay = 0.01,
                             .penalty = any<Penalty>(random),
                             .lambda = one_of({0.0, 0.001}, random),
                             .clip = one_of({0.0, 0.0, 1.0}, random)},
                    .rate = {0.003, any<Schedule>(random), 0.9, 3},
                    .batch = one_of({0, 7, 32, 150}, random),
                    .shuffle = random.below(4) > 0,
                    .dropout = std::vector<double>(hidden_layers)};
  for (double& rate : training.dropout) rate = one_of({0.0, 0.2}, random);
  return training;
}

// Any mix of options. Its widths and batches fall on both sides of each choice of kernel.
inline Experiment random_experiment(Random& random) {
  Experiment experiment = moons_experiment();
  experiment.seed = random.bits();
  DataSpec& data = experiment.data;
  NetworkSpec& network = experiment.network;

  const int count = one_of({11, 60, 200}, random);
  data.classes = one_of({2, 3}, random);
  data.recipe = {.name = "spiral", .count = count, .noise = 0.1, .classes = data.classes};
  data.scaling = Scaling::standard;
  network.one_unit_for_two_classes = random.below(2) == 0;
  network.output = any<Output>(random);
  const bool has_logits = network.output == Output::softmax ||
                          (network.output == Output::sigmoid && random.below(2) == 0);
  network.loss = has_logits ? Loss::cross_entropy : Loss::squared;
  if (const int kind = random.below(6); kind == 0) {
    data.source = Source::images;
    data.images = {speckled_images(count, random)};
    data.classes = 3;
  } else if (kind == 1) {
    data.task = Task::regression;
    data.recipe.name = "hills";
    network.output = Output::linear;
    network.loss = one_of({Loss::squared, Loss::absolute}, random);
  }

  const int usual_width = one_of({1, 3, 4, 8, 13, 50}, random);
  network.hidden.resize(random.below(4));
  network.activations.clear();
  for (int& width : network.hidden) {
    width = one_of({usual_width, usual_width, 5}, random);
    network.activations.push_back(
        one_of({named<Activation>("relu"), any<Activation>(random)}, random));
  }
  network.skip = random.below(2) == 0;
  network.bias = 0.1;
  experiment.training = random_training(network.hidden.size(), random);
  network.norms.resize(random.below(3) == 0 ? network.hidden.size() : 0);
  for (Norm& norm : network.norms) norm = any<Norm>(random);
  return experiment;
}

inline std::uint32_t fingerprint_of(const Run& run) {
  return fingerprint(run.state().network.parameters);
}

// The text of the Error that `action` throws, or nothing.
std::string error_from(auto action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace glassnet

// A run is a pure function of an Experiment. Links, files, undo and the timeline all replay one.
// The page has defaults of its own, and fills in every field.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "data/data_spec.h"
#include "data/digits/distortion.h"
#include "nn/architecture.h"
#include "nn/initializer.h"
#include "nn/optimizer.h"
#include "train/schedule.h"

namespace glassnet {

struct NetworkSpec {
  std::vector<int> hidden;
  std::vector<Activation> activations;  // one for each hidden layer
  std::vector<Norm> norms;              // likewise, or empty for none
  bool skip = false;
  Output output = Output::softmax;
  Loss loss = Loss::cross_entropy;
  bool one_unit_for_two_classes = true;  // a softmax of that one unit is a sigmoid
  int outputs = 1;                       // where there are no targets to say how many
  Initializer initializer = Initializer::he;
  float bias = 0;
  std::vector<float> parameters;  // in logical order; if empty, the initialiser draws them
};

// Everything here can change in the middle of a run.
struct Training {
  UpdateRule rule;
  LearningRate rate;
  int batch = 0;  // 0 for all the training rows
  bool shuffle = true;
  std::vector<double> dropout;  // one rate for each hidden layer
};

// With a patience above 0, training ends once the validation loss has not fallen for that many
// epochs, or at `last_epoch`, and the best weights come back.
struct EarlyStopping {
  int patience = 0;
  int last_epoch = 0;
};

struct AddPoint {
  int x, y;  // on the frame's grid
  int label;
};
struct ErasePoint {
  int index;
  bool added;  // whether `index` counts the added points or the data's own rows
};
struct SetParameter {
  int index;  // in logical order
  float value;
};
struct SwitchUnit {
  int layer, unit;
  bool on;
};

// A change applies once `step` batches are done, before the next.
struct Change {
  std::int64_t step = 0;
  std::variant<AddPoint, ErasePoint, SetParameter, SwitchUnit, Training> action;
};

struct Experiment {
  DataSpec data;
  NetworkSpec network;
  Training training;
  EarlyStopping early_stopping;
  Distortion distortion;
  std::uint32_t seed = 0;
  std::vector<Change> changes;  // in order of step
};

// Each use of chance has a stream of its own, so that turning one on leaves the others alone.
namespace seeds {
constexpr std::uint32_t weights(std::uint32_t seed) { return seed; }
constexpr std::uint32_t order(std::uint32_t seed) { return seed + 1; }
constexpr std::uint32_t dropout(std::uint32_t seed, int layer) { return seed + 2 + layer; }
constexpr std::uint32_t new_class(std::uint32_t seed, int label) { return seed + 100 + label; }
constexpr std::uint32_t distortion(std::uint32_t seed, int epoch) { return seed + 1000 + epoch; }
}  // namespace seeds

}  // namespace glassnet

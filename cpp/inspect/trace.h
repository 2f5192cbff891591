// One example's way forwards and backwards through the network, with the batch that it is part of.
// The numbers are those that the training code leaves in a Pass. Only the single products are
// worked out here, since the kernels keep nothing but their sums.
#pragma once

#include <vector>

#include "inspect/next_step.h"

namespace glassnet {

// What to trace, and which of its numbers to spell out.
struct Focus {
  int row = -1;              // of the data; with −1, the example is
  int position = 0;          // this one of the next batch
  std::vector<float> typed;  // if not empty, these columns are the example, in the user's units
  std::vector<float> typed_target;
  Address address;  // an `input` of −1 picks the one with the largest product
  int terms = 8;    // the most that a sum lists
  int window = 6;   // the most rows and columns that a matrix shows
};

struct Term {
  int index = 0;
  float left = 0;
  float right = 0;
  float product = 0;
};

// total = the terms' products + rest + extra
struct Sum {
  std::vector<Term> terms;  // the largest, in order of index
  int others = 0;           // how many are left out
  float rest = 0;           // what those add up to
  float extra = 0;          // a bias, or what comes back through a skip connection
  float total = 0;
};

// A layer that the page shows by its formulas, with one number for each unit.
struct Step {
  std::string_view kind;
  std::string_view formula;
  std::string_view derivative;
  bool follows_activation = false;
  std::vector<float> input;
  std::vector<float> output;
  std::vector<float> output_gradient;
  std::vector<float> input_gradient;
};

// A normalisation, with one number for each unit. Its output u is the `pre_activation`.
struct Normalised {
  bool is_running = false;  // whether μ and σ² are the running averages
  std::vector<float> sums;  // z
  std::vector<float> mean;
  std::vector<float> variance;
  std::vector<float> standard;  // ẑ
  std::vector<float> gamma;
  std::vector<float> beta;
  std::vector<float> output_gradient;  // ∂loss/∂u
  std::vector<float> mean_g;           // as in nn/layers/normalisation.h
  std::vector<float> mean_gz;
};

// One number for each unit at a depth. An example without a target has only the first four.
struct UnitValues {
  std::vector<float> pre_activation;   // z
  std::vector<float> activated;        // f(z)
  std::vector<float> factor;           // dropout's, and 0 for a unit that is switched off
  std::vector<float> output;           // a = factor · f(z), plus a skip connection's input
  std::vector<float> slope;            // ∂a/∂z
  std::vector<float> output_gradient;  // ∂loss/∂a; empty where cross-entropy cancels the slope
  std::vector<float> delta;            // ∂loss/∂z
  std::vector<Step> steps;
  Normalised normalised;  // empty without a normalisation
};

// The focused layer's matrices, cut down to the listed rows, inputs and units, row after row.
struct Matrices {
  std::vector<int> rows;  // positions in `Trace::rows`
  std::vector<int> inputs;
  std::vector<int> units;
  std::vector<float> input;            // X [rows × inputs]
  std::vector<float> weights;          // W [inputs × units]
  std::vector<float> biases;           // b [units]
  std::vector<float> pre_activation;   // Z [rows × units]
  std::vector<float> delta;            // δ [rows × units]
  std::vector<float> weight_gradient;  // Xᵀ · δ / rows
  std::vector<float> input_gradient;   // δ · Wᵀ; empty for the first layer
};

struct Trace {
  // The first chunk of the next batch, with the dropout that it will get, if the example is in it.
  // Otherwise the example alone, which is −1 if typed. Empty if there is no data.
  std::vector<int> rows;
  int position = 0;  // of the example in `rows`
  int batch = 0;     // the size of the whole next batch, or 0 if the example is alone
  Address address;   // the focus, with its input chosen

  std::vector<float> raw;     // the example's columns, in the user's units
  std::vector<float> target;  // likewise
  std::vector<float> inputs;
  std::vector<UnitValues> layers;
  std::vector<float> wanted;  // of each output
  float loss = 0;

  Sum forward;   // z of the unit, over the layer's inputs
  Sum backward;  // ∂loss/∂input, over the layer's units
  Sum gradient;  // rows · ∂(mean loss)/∂weight, over the rows
  Matrices matrices;
};

Trace trace(const Run& run, const Focus& focus);

}  // namespace glassnet

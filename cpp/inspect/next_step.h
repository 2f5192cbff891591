// The step that a run would take next, worked out on copies so that the run is left as it was.
#pragma once

#include <vector>

#include "train/run.h"

namespace glassnet {

// The rows of the next batch, in order. With no targets to train on, all the rows.
std::vector<int> next_batch(const Run& run);

// Gives a pass the statistics of that whole batch, so that it can go through a part of it.
void share_next_moments(const Run& run, Pass<float>& pass);

State after_step(const Run& run);

// In the dense layer at depth `layer`: a weight, or with `input` equal to the layer's number of
// inputs, a bias.
struct Address {
  int layer = 0;
  int input = 0;
  int unit = 0;
};

// Its position in logical order. Throws if the network has no such parameter.
int index_of(const Parameters<float>& parameters, const Address& address);

// What the next step does to one parameter. Whatever the optimiser does not keep is 0.
struct Update {
  int batch = 0;  // examples
  double rate = 0;
  float before = 0;
  float gradient = 0;   // of the batch's mean loss, dropout and distortion included
  float penalized = 0;  // the same with the penalty's share
  float clipped = 0;    // and after clipping: what the optimiser is given
  float mean_before = 0;
  float mean = 0;
  float square_before = 0;
  float square = 0;
  int optimizer_steps = 0;  // Adam's count, this step included
  float after = 0;
};

Update next_update(const Run& run, const Address& address);

}  // namespace glassnet

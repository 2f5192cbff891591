// Small experiments beside a run, which give a diagnosis its evidence.
#pragma once

#include "train/run.h"

namespace glassnet {

// A quality is an accuracy, or for regression a root mean squared error. This is that of always
// giving the same answer on the training rows: the commonest class, or the mean.
double constant_quality(const Run& run);

// The quality of predicting each of a sample of training rows from its nearest neighbours among the
// others, which can follow any curve. NaN for images.
double neighbour_quality(const Run& run);

// The share by which the loss of `inspected_rows` falls in one step at this rate.
double descent_gain(const Run& run, double rate);

// How many of a layer's units have exactly the weights and bias of an earlier one.
int count_copies(const Parameters<float>& parameters, int layer);

// The root mean square of each input of unscaled rows, and for regression that of the target too.
std::vector<double> input_sizes(const Run& run);

}  // namespace glassnet

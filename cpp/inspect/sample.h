// The fixed sample of training rows on which a network's insides are measured, and ways to send it.
#pragma once

#include <memory>
#include <vector>

#include "train/run.h"

namespace glassnet {

// Four chunks' worth: up to 512 rows, and fewer for a very large network.
std::vector<int> inspected_rows(const Run& run);

// Sends the rows forwards a chunk at a time, with slopes and without dropout:
//
//   for (Chunks chunks(run, network, rows); Pass<float>* pass = chunks.next();) …
class Chunks {
 public:
  // With `as_batch`, batch normalisation takes the rows for one batch, as in training.
  Chunks(const Run& run, const Network<float>& network, std::span<const int> rows,
         bool as_batch = false);

  Pass<float>* next();  // null after the last

 private:
  const Run& run_;
  const Network<float>& network_;
  std::span<const int> left_;
  Statistics statistics_ = Statistics::running;
  std::unique_ptr<Pass<float>> own_pass_;  // where the run's spare one will not do
};

// Adds the signal's rows at the bottom.
void append(Matrix<float>& matrix, const Signal<float>& signal);

// The gradient of the rows' mean loss. It is all zeros where there are no targets.
Parameters<float> mean_gradient(const Run& run, std::span<const int> rows);

// f(z) and f′(z), for numbers that are in no pass.
struct Activated {
  std::vector<float> values;
  std::vector<float> slopes;
};
Activated activated(Activation f, const std::vector<float>& z);

}  // namespace glassnet

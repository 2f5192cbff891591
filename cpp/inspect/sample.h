// The fixed sample of training rows on which a network's insides are measured.
#pragma once

#include <functional>
#include <vector>

#include "train/run.h"

namespace glassnet {

// Four chunks' worth: up to 512 rows, and fewer for a very large network.
std::vector<int> inspected_rows(const Run& run);

// Sends the rows forwards a chunk at a time, with slopes and without dropout, and shows each chunk
// to `visit`. The network must have the run's architecture.
void visit_chunks(const Run& run, const Network<float>& network, std::span<const int> rows,
                  const std::function<void(Pass<float>&)>& visit);

// The gradient of the rows' mean loss. It is all zeros where there are no targets.
Parameters<float> mean_gradient(const Run& run, std::span<const int> rows);

}  // namespace glassnet

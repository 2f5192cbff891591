// Batch normalisation needs means over the whole batch, on the way forwards and on the way back.
// Most batches therefore go through as one chunk. One that is too large for that goes through
// several times, and each sweep gathers the means of one layer: first μ and σ² from the first layer
// to the last, and then the gradients' from the last to the first. That costs time, and no memory.
#pragma once

#include "base/limits.h"
#include "nn/pass.h"

namespace glassnet {

// The most that a pass may grow to, so as to hold a whole batch.
inline constexpr std::int64_t whole_batch_bytes = 64 * limits::megabyte;

// The capacity for a pass that trains on batches of up to this many examples.
int capacity_for_batch(const Architecture& architecture, int examples);

// How many sweeps a batch of several chunks needs, before the one that trains.
int count_sweeps(const Architecture& architecture);

// Adds the chunk in the pass to the means of this sweep, which has seen `done` examples before it.
// `scale` is as for `backward`, and `scratch` is left with parts of a gradient.
void gather(const Network<float>& network, Pass<float>& pass, const Mode& mode, int sweep, int done,
            float scale, Parameters<float>& scratch);

// Lets another pass of the same network use the means, as Statistics::gathered.
void share_moments(const Pass<float>& from, Pass<float>& to);

// Moves the running statistics towards those of the batch that has just gone through.
void remember_batch(const Pass<float>& pass, int examples, Parameters<float>& parameters);

}  // namespace glassnet

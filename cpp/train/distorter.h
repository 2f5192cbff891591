// Gives training its distorted images. They depend on the rows and the random draws alone, and not
// on the weights, so another thread can make them ahead of time, as errands. Whatever has not come
// back when it is wanted is made on the spot, and the result is the same.
#pragma once

#include <optional>
#include <vector>

#include "train/state.h"

namespace glassnet {

struct DistortionErrand {
  int ticket = 0;
  std::vector<int> rows;
  std::vector<std::uint8_t> draws;  // `distortion_draws` for each row
};

PackedImages run_errand(const DistortionErrand& errand, const Dataset& data,
                        const Distortion& distortion);

class Distorter {
 public:
  Distorter(const Experiment& experiment, const Dataset& data)
      : experiment_(experiment), data_(data) {}

  void load(std::span<const int> rows, Random& random, Pass<float>& pass);

  // Enough new errands to stay ahead of a run that has loaded `done` rows of its batch.
  std::vector<DistortionErrand> errands(const State& state, int done);
  void deliver(int ticket, PackedImages images);

 private:
  struct Awaited {
    DistortionErrand errand;
    std::optional<ImageSet> images;
    std::size_t used = 0;
  };
  // Where the run will be once it has used all the errands.
  struct Forecast {
    Streams streams;
    std::vector<int> order;
    int epoch = 0;
    std::size_t cursor = 0;
  };

  std::optional<SparseImage> take(int row, std::span<const std::uint8_t> draws);

  const Experiment& experiment_;
  const Dataset& data_;
  std::vector<Awaited> awaited_;
  Forecast forecast_;
  int tickets_ = 0;

  // Room for one chunk.
  std::vector<std::uint8_t> draws_;
  std::vector<std::optional<SparseImage>> taken_;
  std::vector<SparseImage> images_;
  std::vector<ListedPixel> ink_;
};

}  // namespace glassnet

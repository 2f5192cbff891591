// Where a run's examples come from, and how they are split and scaled.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "data/encoder.h"
#include "data/generators.h"
#include "data/image_set.h"
#include "data/splits.h"

namespace glassnet {

// An autoencoder's targets are its inputs. The rows' own targets then only colour its pictures.
enum class Task { classification, regression, autoencoder, none };
constexpr auto names(Task) {
  return std::array{"classification", "regression", "autoencoder", "none"};
}

enum class Source { generator, rows, images };
constexpr auto names(Source) { return std::array{"generator", "rows", "images"}; }

enum class TestRows {
  random,  // as scikit-learn's train_test_split picks them
  last,    // the last rows
  fresh,   // a second draw from the generator, as large as the first
};
constexpr auto names(TestRows) { return std::array{"random", "last", "fresh"}; }

using ImageSets = std::vector<std::shared_ptr<ImageSet>>;

struct DataSpec {
  Source source = Source::generator;
  Task task = Task::classification;
  int classes = 2;
  std::uint32_t seed = 0;

  Recipe recipe;  // for Source::generator

  Rows rows;         // for Source::rows
  float extent = 0;  // if not 0, the plot reaches this far from the origin, whatever the rows

  ImageSets images;        // for Source::images
  ImageSets test_images;   // if empty, test rows are picked from `images`
  ImageSets extra_images;  // always trained on, whatever the limits
  bool permute = false;    // one fixed shuffle of every image's pixels

  TestRows test_rows = TestRows::random;
  SplitSizes sizes;

  std::vector<Feature> features;
  Scaling scaling = Scaling::none;
  bool scale_on_all_rows = false;
  // If given, for each input and then each target, in place of those fitted to the rows.
  std::vector<Scale> scales;
};

}  // namespace glassnet

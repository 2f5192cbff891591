// A run's examples, ready for the network. Rows keep their numbers for good: those that the user
// adds come after those that it started with.
#pragma once

#include <span>
#include <vector>

#include "data/data_spec.h"
#include "data/digits/distortion.h"
#include "data/frame.h"
#include "nn/pass.h"

namespace glassnet {

class Dataset {
 public:
  explicit Dataset(DataSpec spec);

  // About how much memory the data takes, known before it is built.
  static std::int64_t estimate_bytes(const DataSpec& spec);
  static int count_inputs(const DataSpec& spec);

  const DataSpec& spec() const { return spec_; }
  Task task() const { return spec_.task; }
  bool has_images() const { return spec_.source == Source::images; }
  InputForm form() const { return has_images() ? InputForm::sparse : InputForm::dense; }
  const Splits& first_splits() const { return first_splits_; }
  const Encoder& encoder() const { return encoder_; }
  const Frame& frame() const { return frame_; }

  // In the user's units. For images it has only the targets.
  const Rows& rows() const { return spec_.rows; }
  const SparseImage& image(int row) const { return images_[row]; }

  // Adds a point at a position on the frame's grid. On a curve, y is the target. On a surface,
  // label 0 is the lowest target and any other the highest.
  void add_point(int x, int y, int label);
  void keep_rows(int count);

  // Puts these rows' inputs and targets into the pass, which must have room for them.
  template <class T>
  void load(const std::span<const int>& rows, Pass<T>& pass) const;
  // For rows that need not be in the data, in the user's units. They get no targets.
  void load_raw(const ConstView<float>& raw, Pass<float>& pass) const;
  // Brings images into the cache. In a shuffled order they lie far apart in memory.
  void fetch_ahead(std::span<const int> rows) const;
  // With these images in place of the rows' own.
  void load_distorted(std::span<const int> rows, std::span<const SparseImage> images,
                      Pass<float>& pass) const;
  // Appends an image to a pass's inputs, with its pixels in the order that the network takes.
  template <class T>
  void load_image(const DigitImage& image, SparseMatrix<T>& lists) const;

 private:
  void gather_images();
  void prepare_rows();
  void fit_encoder(const ConstView<float>& values, const ConstView<float>& targets);
  void encode_from(int first_row);
  template <class T>
  void load_targets(std::span<const int> rows, Pass<T>& pass) const;
  template <class T>
  void load_inputs_as_targets(std::span<const int> rows, Signal<T>& targets) const;

  DataSpec spec_;
  Splits first_splits_;
  Frame frame_;
  Encoder encoder_;
  std::vector<float> inputs_;   // encoded and padded, row after row
  std::vector<float> targets_;  // likewise, for regression
  std::vector<int> labels_;     // for classification
  std::vector<SparseImage> images_;
};

// An image's shades run from 0 to 255, and the network's inputs from 0 to 1.
inline constexpr float shade_scale = 1.0F / 255;

}  // namespace glassnet

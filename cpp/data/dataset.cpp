#include "data/dataset.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/error.h"
#include "data/gaps.h"

namespace glassnet {
namespace {

// Splits rows 0 to count − 1. If `given_test` is not 0, that many at the end are the test rows.
Splits split(const DataSpec& spec, int count, int given_test) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  const std::span<const int> rows = order;
  const int tested = given_test > 0 ? given_test : held_out(count, spec.sizes.test_percent);
  if (given_test == 0 && spec.test_rows == TestRows::random) {
    Random(spec.seed).shuffle(order);
    return split_rows(rows.subspan(tested), rows.first(tested), spec.sizes);
  }
  return split_rows(rows.first(count - tested), rows.last(tested), spec.sizes);
}

// Stands in for the rows of an empty plot when the scales are fitted.
Rows spread_over(const Frame& frame) {
  constexpr int last = 8;
  Rows rows{static_cast<int>(frame.columns.size())};
  for (int across = 0; across <= last; ++across) {
    for (int up = 0; up <= last; ++up) {
      for (int column = 0; const Axis& axis : frame.columns) {
        rows.values.push_back(axis.at(float(column++ == 0 ? across : up) / last));
      }
      rows.targets.push_back(frame.target.at(float(up) / last));
    }
  }
  return rows;
}

void check_rows(const DataSpec& spec) {
  const Rows& rows = spec.rows;
  const int target_columns =
      spec.task == Task::classification ? 1 : std::max(rows.target_columns, 1);
  check_count("target-count", rows.target_columns, target_columns);
  check_count("target-count", rows.targets.size(), rows.count() * target_columns);
  check_count("value-count", rows.values.size(), std::int64_t{rows.columns} * rows.count());
  if (!spec.features.empty()) check_count("feature-columns", rows.columns, 2);
  if (spec.task != Task::classification) return;
  for (const float target : rows.targets) {
    if (target >= 0 && target < spec.classes && target == std::floor(target)) continue;
    throw Error("bad-class", {{"count", spec.classes}});
  }
}

}  // namespace

int Dataset::count_inputs(const DataSpec& spec) {
  if (spec.source == Source::images) return ImageSet::pixels;
  if (!spec.features.empty()) return spec.features.size();
  return spec.source == Source::generator ? spec.recipe.dimensions : spec.rows.columns;
}

std::int64_t Dataset::estimate_bytes(const DataSpec& spec) {
  std::int64_t bytes = 0;
  for (const ImageSets* sets : {&spec.images, &spec.test_images, &spec.extra_images}) {
    for (const auto& set : *sets) bytes += set->bytes();
  }
  const int draws = spec.test_rows == TestRows::fresh ? 2 : 1;
  const std::int64_t count = spec.rows.count() + spec.recipe.count * draws;
  // The rows, their encoding, and the copies made to pass them in and to fit the scales.
  const int columns = padded(count_inputs(spec)) + spec.rows.target_columns - 1;
  return bytes + 5 * count * columns * std::int64_t{sizeof(float)};
}

Dataset::Dataset(DataSpec spec) : spec_(std::move(spec)) {
  if (spec_.source != Source::rows) spec_.rows = {};
  if (has_images()) {
    gather_images();
  } else {
    prepare_rows();
  }
  encode_from(0);
}

void Dataset::gather_images() {
  const auto gather = [&](const ImageSets& sets) {
    const int before = images_.size();
    for (const auto& set : sets) {
      for (int index = 0; index < set->count(); ++index) {
        images_.push_back(set->image(index));
        spec_.rows.targets.push_back(set->label(index));
      }
    }
    return static_cast<int>(images_.size()) - before;
  };
  const int main_count = gather(spec_.images);
  const int test_count = gather(spec_.test_images);
  first_splits_ = split(spec_, main_count + test_count, test_count);
  for (int extra = gather(spec_.extra_images); extra > 0; --extra) first_splits_.add(Split::train);
  check_rows(spec_);
  if (task() == Task::regression) encoder_.targets.resize(1);
  if (!spec_.permute) return;
  // NumPy's RandomState(784).permutation(784), whatever the run's seeds.
  encoder_.pixel_order.resize(ImageSet::pixels);
  std::iota(encoder_.pixel_order.begin(), encoder_.pixel_order.end(), 0);
  Random(ImageSet::pixels).shuffle(encoder_.pixel_order);
}

void Dataset::prepare_rows() {
  Rows& rows = spec_.rows;
  int given_test = 0;
  if (spec_.source == Source::generator) {
    Random random(spec_.seed);
    rows = generate(spec_.recipe, random);
    if (spec_.test_rows == TestRows::fresh) {
      const Rows fresh = generate(spec_.recipe, random);
      given_test = fresh.count();
      rows.values.insert(rows.values.end(), fresh.values.begin(), fresh.values.end());
      rows.targets.insert(rows.targets.end(), fresh.targets.begin(), fresh.targets.end());
    }
    check_count("generator-columns", spec_.recipe.dimensions, rows.columns);
  }
  if (rows.columns < 1) throw Error("no-columns");
  check_rows(spec_);
  first_splits_ = split(spec_, rows.count(), given_test);
  const std::vector<int>& train = first_splits_.rows(Split::train);
  fill_gaps(rows, train);
  frame_ = spec_.extent > 0 ? fixed_frame(rows.columns, spec_.extent)
                            : frame_around(rows, spec_.source == Source::generator);

  if (spec_.scale_on_all_rows ? rows.count() == 0 : train.empty()) {
    const Rows spread = spread_over(frame_);
    fit_encoder(spread.value_matrix(), spread.target_matrix());
  } else if (spec_.scale_on_all_rows) {
    fit_encoder(rows.value_matrix(), rows.target_matrix());
  } else {
    fit_encoder(view_of(pick_rows(rows.value_matrix(), train)),
                view_of(pick_rows(rows.target_matrix(), train)));
  }
}

void Dataset::fit_encoder(const ConstView<float>& values, const ConstView<float>& targets) {
  const int inputs = count_inputs(spec_);
  encoder_ = {rows().columns, spec_.features, std::vector<Scale>(inputs)};
  std::vector<float> features(spec_.features.empty() ? 0 : values.rows() * inputs);
  if (!features.empty()) encoder_.encode(values, as_rows(features, inputs));
  encoder_.scales =
      fit_scales(spec_.scaling, features.empty() ? values : view_of(as_rows(features, inputs)));
  if (task() == Task::regression) encoder_.targets = fit_scales(spec_.scaling, targets);
  encoder_.targets.resize(rows().target_columns);
  if (const auto& given = spec_.scales; std::ssize(given) == inputs + rows().target_columns) {
    encoder_.scales.assign(given.begin(), given.begin() + inputs);
    if (task() == Task::regression) encoder_.targets.assign(given.begin() + inputs, given.end());
  }
  if (task() == Task::autoencoder) encoder_.targets = encoder_.scales;
}

void Dataset::encode_from(int first_row) {
  const int count = rows().count();
  const auto part_of = [&](std::vector<float>& table, int row, int size, int columns) {
    table.resize(count * stride_for(columns));
    return view(&table[row * stride_for(columns)], size, columns, stride_for(columns));
  };
  // A few rows at a time, which stay in cache while the encoder goes through their columns.
  constexpr int block = 32;
  for (int row = first_row; row < count; row += block) {
    const int size = std::min(block, count - row);
    if (!has_images()) {
      encoder_.encode(rows_of(rows().value_matrix(), row, size),
                      part_of(inputs_, row, size, encoder_.inputs()));
    }
    if (task() == Task::regression) {
      encoder_.encode_targets(rows_of(rows().target_matrix(), row, size),
                              part_of(targets_, row, size, rows().target_columns));
    }
  }
  if (task() != Task::classification) return;
  labels_.resize(count);
  for (int row = first_row; row < count; ++row) labels_[row] = rows().label(row);
}

void Dataset::load_raw(const ConstView<float>& raw, Pass<float>& pass) const {
  if (has_images()) throw Error("images-have-no-columns");
  pass.rows = raw.rows();
  encoder_.encode(raw, pass.inputs().view());
}

void Dataset::add_point(int x, int y, int label) {
  const bool is_curve = rows().columns == 1 && task() == Task::regression;
  const bool is_plane = rows().columns == 2 && task() != Task::none;
  if (!(is_curve || is_plane) || rows().target_columns > 1) throw Error("no-plot");
  const float across = frame_.columns[0].at(float(x) / grid_top);
  if (is_curve) {
    spec_.rows.add({across}, frame_.target.at(float(y) / grid_top));
  } else {
    const float height = label == 0 ? frame_.target.low : frame_.target.high;
    spec_.rows.add({across, frame_.columns[1].at(float(y) / grid_top)},
                   task() == Task::regression ? height : float(label));
  }
  encode_from(rows().count() - 1);
}

void Dataset::keep_rows(int count) {
  spec_.rows.values.resize(count * rows().columns);
  spec_.rows.targets.resize(count * rows().target_columns);
}

}  // namespace glassnet

#include "train/distorter.h"

#include <algorithm>

#include "base/error.h"
#include "kernels/team.h"

namespace glassnet {
namespace {

// Messages are read only between slices of training, so the errands must cover a few slices.
constexpr int rows_in_errand = 2048;
constexpr int errands_ahead = 10;

constexpr int work_of_distorting = 30'000;  // as multiply-adds

std::span<const std::uint8_t> draws_at(std::span<const std::uint8_t> draws, std::size_t index) {
  return draws.subspan(index * distortion_draws, distortion_draws);
}

}  // namespace

PackedImages run_errand(const DistortionErrand& errand, const Dataset& data,
                        const Distortion& distortion) {
  check_count("value-count", errand.draws.size(), errand.rows.size() * distortion_draws);
  std::vector<std::uint8_t> pixels;
  pixels.reserve(errand.rows.size() * ImageSet::pixels);
  for (std::size_t index = 0; const int row : errand.rows) {
    check_index("no-such-row", row, data.has_images() ? data.rows().count() : 0);
    const DigitImage image =
        distort(data.image(row).dense(), distortion, draws_at(errand.draws, index++));
    pixels.insert(pixels.end(), image.begin(), image.end());
  }
  return pack_images(pixels, std::vector<std::uint8_t>(errand.rows.size()));
}

void Distorter::load(std::span<const int> rows, Random& random, Pass<float>& pass) {
  const int count = rows.size();
  draws_.resize(count * distortion_draws);
  taken_.resize(count);
  images_.resize(count);
  ink_.resize(count * longest_list);
  draw_distortions(random, draws_);

  while (!awaited_.empty() && awaited_.front().used == awaited_.front().errand.rows.size()) {
    awaited_.erase(awaited_.begin());
  }
  for (int i = 0; i < count; ++i) taken_[i] = take(rows[i], draws_at(draws_, i));
  in_ranges(count, 1, count * work_of_distorting, [&](int first, int end) {
    if (!taken_[first]) data_.fetch_ahead(rows.subspan(first, end - first));
    for (int i = first; i < end; ++i) {
      if (taken_[i]) {
        images_[i] = *taken_[i];
        continue;
      }
      const DigitImage image =
          distort(data_.image(rows[i]).dense(), experiment_.distortion, draws_at(draws_, i));
      ListedPixel* const room = &ink_[i * longest_list];
      images_[i] = {{room, list_ink(image, room)}};
    }
  });
  data_.load_distorted(rows, images_, pass);
}

// A rewind or an edit shows as a row or draws that are not the ones foreseen.
std::optional<SparseImage> Distorter::take(int row, std::span<const std::uint8_t> draws) {
  for (auto& [errand, images, used] : awaited_) {
    if (used == errand.rows.size()) continue;
    if (errand.rows[used] != row || !std::ranges::equal(draws_at(errand.draws, used), draws)) break;
    ++used;
    return images ? images->image(used - 1) : std::optional<SparseImage>();
  }
  for (Awaited& each : awaited_) each.used = each.errand.rows.size();
  return {};
}

std::vector<DistortionErrand> Distorter::errands(const State& state, int done) {
  const std::vector<int>& rows = state.splits.rows(Split::train);
  if (!data_.has_images() || !experiment_.distortion.any() || rows.empty()) return {};
  auto& [streams, order, epoch, cursor] = forecast_;
  if (awaited_.empty() || awaited_.back().used == awaited_.back().errand.rows.size()) {
    awaited_.clear();
    forecast_ = {state.streams, state.order, state.position.epoch,
                 std::size_t(state.cursor + done)};
    if (cursor == 0) forecast_ = {state.streams, {}, state.position.epoch - 1, 0};
  }
  std::vector<DistortionErrand> made;
  while (awaited_.size() < errands_ahead) {
    DistortionErrand errand{++tickets_, {}, {}};
    errand.draws.resize(rows_in_errand * distortion_draws);
    for (std::span<std::uint8_t> room = errand.draws; !room.empty();) {
      if (cursor == order.size()) {
        begin_epoch(experiment_, state, ++epoch, order, streams);
        cursor = 0;
      }
      errand.rows.push_back(order[cursor++]);
      draw_distortions(streams.distortion, room.first(distortion_draws));
      room = room.subspan(distortion_draws);
    }
    awaited_.push_back({errand, {}, 0});
    made.push_back(std::move(errand));
  }
  return made;
}

void Distorter::deliver(int ticket, PackedImages images) {
  for (Awaited& each : awaited_) {
    if (each.errand.ticket != ticket) continue;
    check_count("value-count", images.labels.size(), each.errand.rows.size());
    each.images.emplace(std::move(images));
    return;
  }
}

}  // namespace glassnet

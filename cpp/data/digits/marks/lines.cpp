#include "data/digits/marks/lines.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "base/limits.h"

namespace glassnet {
namespace {

// Shares of a digit's height.
constexpr double shortest_upright = 0.45;  // a lower piece cannot found a line
constexpr double least_leading = 0.2;      // between two short lines
constexpr double deepest_overlap = 0.35;   // of two long ones
constexpr double shortest_underline = 1.6;

constexpr double least_stacked = 0.6;  // the share of the narrower that lies over the wider

// The places of the values, from that of the smallest. A heap takes far less code than std::sort.
std::vector<int> order_by(const std::vector<float>& values) {
  std::vector<int> places(values.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::partial_sort(places, places.end(), {},
                            [&](int place) { return std::pair(values[place], place); });
  return places;
}

// The length that half of all length lies in pieces above, so that specks count for little.
double typical(std::vector<float> lengths) {
  double left = std::accumulate(lengths.begin(), lengths.end(), 0.0) / 2;
  for (const int i : order_by(lengths)) {
    left -= lengths[i];
    if (left <= 0) return lengths[i];
  }
  return 0;
}

// Stacks must come in the order of their left edges.
void pile_on(std::vector<Stack>& stacks, Stack next) {
  while (!stacks.empty()) {
    const Bounds& last = stacks.back().box;
    if (-gap_across(last, next.box) < least_stacked * std::min(last.width(), next.box.width()))
      break;
    stacks.back().absorb(next);
    next = std::move(stacks.back());
    stacks.pop_back();
  }
  stacks.push_back(std::move(next));
}

// A line as it grows to the right.
struct Band {
  Stack all;
  std::vector<Stack> uprights;

  void extend(const Stack& upright) {
    all.absorb(upright);
    pile_on(uprights, upright);
    check_marks(uprights.size() / 3);  // no mark has more side by side
  }
  // How far a box is from the nearest of the uprights. Above and below counts for more than beside.
  double distance_to(const Bounds& box, const Bounds** nearest = nullptr) const {
    double least = std::numeric_limits<double>::infinity();
    for (const Stack& upright : uprights) {
      const double distance = std::max(gap_across(upright.box, box), 0.0) / 8 +
                              std::abs(upright.box.middle_y() - box.middle_y());
      if (distance >= least) continue;
      least = distance;
      if (nearest) *nearest = &upright.box;
    }
    return least;
  }
};

// The band at whose right end a box stands level, if any.
Band* band_beside(std::vector<Band>& bands, const Bounds& box) {
  Band* best = nullptr;
  double most = 0.3;
  for (Band& band : bands) {
    const Bounds& last = band.uprights.back().box;
    const double level = -gap_down(last, box) / std::min(last.height(), box.height());
    if (level > most) {
      most = level;
      best = &band;
    }
  }
  return best;
}

// The two rings of an 8, or a roof and its house, are not two lines. Long lines may even overlap.
bool are_one_line(const Band& a, const Band& b, double size) {
  const bool are_long = std::min(a.uprights.size(), b.uprights.size()) > 2;
  const double leading = size * (are_long ? -deepest_overlap : least_leading);
  for (const Stack& first : a.uprights) {
    for (const Stack& second : b.uprights) {
      const bool are_near = gap_across(first.box, second.box) < 2 * size;
      if (are_near && gap_down(first.box, second.box) < leading) return true;
    }
  }
  return false;
}

std::vector<Band> from_the_top(const std::vector<Band>& bands, double size) {
  std::vector<float> middles;
  middles.reserve(bands.size());
  for (const Band& band : bands) middles.push_back(band.all.box.middle_y());
  std::vector<Band> sorted;
  for (const int i : order_by(middles)) {
    if (sorted.empty() || !are_one_line(sorted.back(), bands[i], size)) sorted.emplace_back();
    sorted.back().all.absorb(bands[i].all);
    for (const Stack& upright : bands[i].uprights) sorted.back().uprights.push_back(upright);
  }
  return sorted;
}

bool underlines(const Bounds& box, const Bounds& digit, double size) {
  return box.width() > shortest_underline * size && box.height() < box.width() / 4 &&
         box.middle_y() > digit.bottom;
}

TextLine stacked(const std::vector<int>& members, std::span<const Bounds> pieces) {
  std::vector<float> lefts;
  lefts.reserve(members.size());
  for (const int piece : members) lefts.push_back(pieces[piece].left);
  TextLine line;
  for (const int i : order_by(lefts)) pile_on(line.stacks, {pieces[members[i]], {members[i]}});
  std::vector<float> heights;
  double widest = 1e-30;
  for (const Stack& stack : line.stacks) {
    heights.push_back(stack.box.height());
    widest = std::max(widest, stack.box.width());
  }
  line.height = std::max(typical(heights), widest / 4);  // a lone − has no height of its own
  return line;
}

}  // namespace

void check_marks(std::size_t count) {
  if (count > limits::marks) throw Error("too-many-marks", {{"limit", limits::marks}});
}

std::vector<TextLine> find_lines(std::span<const Bounds> pieces) {
  if (pieces.empty()) return {};
  std::vector<float> sides;
  std::vector<float> lefts;
  for (const Bounds& box : pieces) {
    sides.push_back(std::min(box.longer_side(), 4 * box.height() + box.width() / 16));
    lefts.push_back(box.left);
  }
  const double size = typical(sides);
  std::vector<Band> bands;
  std::vector<int> low;
  for (const int piece : order_by(lefts)) {
    const Bounds& box = pieces[piece];
    if (box.height() <= std::max(shortest_upright * size, box.width() / 3)) {
      low.push_back(piece);
      continue;
    }
    Band* const band = band_beside(bands, box);
    (band ? *band : bands.emplace_back()).extend({box, {piece}});
    check_marks(bands.size());
  }
  if (bands.empty()) return {stacked(low, pieces)};

  bands = from_the_top(bands, size);
  for (const int piece : low) {
    const Bounds& box = pieces[piece];
    Band& band = *std::ranges::min_element(bands, {}, [&](auto& b) { return b.distance_to(box); });
    const Bounds* nearest = nullptr;
    band.distance_to(box, &nearest);
    if (band.uprights.size() < 2 || !underlines(box, *nearest, size))
      band.all.pieces.push_back(piece);
  }
  std::vector<TextLine> lines;
  lines.reserve(bands.size());
  for (const Band& band : bands) lines.push_back(stacked(band.all.pieces, pieces));
  return lines;
}

}  // namespace glassnet

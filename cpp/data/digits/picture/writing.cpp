#include "data/digits/picture/writing.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "data/digits/picture/redraw.h"
#include "data/digits/symbols.h"

namespace glassnet {
namespace {

constexpr int cuts_tried = 12;
constexpr std::size_t most_blots = 6 * limits::marks;  // that are searched around

double gap_between(const Bounds& a, const Bounds& b) {
  return std::max({gap_across(a, b), gap_down(a, b), 0.0});
}

// The blot at a lower level that has grown from `core`.
std::vector<Blot>::iterator grown_from(const Blot& core, std::vector<Blot>& blots) {
  return std::ranges::find_if(blots, [&](const Blot& blot) {
    return std::ranges::find(blot.pixels, core.pixels.front()) != blot.pixels.end();
  });
}

// A piece must be the larger, the farther it lies: the cap of a 5 passes, and a speck does not.
bool belongs_to(const Blot& stroke, const Blot& piece) {
  const double size = stroke.bounds.longer_side();
  const double gap = gap_between(stroke.bounds, piece.bounds) / size;
  const double length = piece.bounds.longer_side() / size;
  const bool comes_from_outside =
      piece.on_edge > 0 && stroke.on_edge == 0 && (gap > 0.05 || length > 1);
  return !comes_from_outside && piece.edge_share() < 0.25 && gap < 0.3 && length > 0.08 + gap;
}

// The part of a blot between two columns.
Blot slice_of(const Blot& blot, int columns, double left, double right) {
  Blot slice{.level = blot.level};
  for (const int pixel : blot.pixels) {
    const int x = pixel % columns;
    const int y = pixel / columns;
    if (x < left || x >= right) continue;
    slice.pixels.push_back(pixel);
    slice.bounds.include(Bounds(x, y, x + 1, y + 1));
  }
  return slice;
}

}  // namespace

std::vector<Blot> written_blots(const Plane& ink, const Blot& boldest) {
  std::vector<Blot> blots;
  Blot first;
  // A stroke's edge is at about half its strength, unless that would let in the paper's own marks.
  const float strength = quantile(ink, boldest.pixels, 0.75);
  // A page is written unevenly, so on clean paper the level goes lower for the faint digits.
  const float grain = 2.5F * quantile(as_list(ink), 0.85);
  const float lowest = std::clamp(grain / strength, 0.2F, 0.42F);
  for (const float share : {lowest, 0.42F, 0.55F, 0.7F}) {
    blots = find_blots(ink, std::min(share * strength, boldest.level));
    first = std::exchange(*grown_from(boldest, blots), {});
    if (first.on_edge == 0 || boldest.on_edge > 0) break;
  }
  const double size = first.bounds.longer_side();
  const double pen = first.pen_width();
  const auto is_from_same_pen = [&](const Blot& blot) {
    return (blot.on_edge == 0 || (first.on_edge > 0 && blot.edge_share() < 0.15)) &&
           blot.sharpness() > 0.3 * first.sharpness() && blot.pen_width() < 3 * pen &&
           blot.pixels.size() > 0.7 * pen * pen &&
           quantile(ink, blot.pixels, 0.9) > 0.35 * strength;
  };
  std::vector<Blot> written = {first};
  for (Blot& blot : blots) {
    if (blot.pixels.empty() || blot.bounds.longer_side() < 0.3 * size) continue;
    if (is_from_same_pen(blot)) written.push_back(std::exchange(blot, {}));
  }
  // Then the dots and loose ends near those.
  for (std::size_t next = 0; next < std::min(written.size(), most_blots); ++next) {
    for (Blot& piece : blots) {
      if (piece.pixels.empty()) continue;
      const Blot& stroke = written[next];
      const bool is_near =
          gap_between(stroke.bounds, piece.bounds) < 0.6 * stroke.bounds.longer_side();
      if (belongs_to(stroke, piece) || (is_near && is_from_same_pen(piece))) {
        written.push_back(std::exchange(piece, {}));
      }
    }
  }
  return written;
}

std::vector<Blot> cut_apart(std::vector<Blot> blots, const Plane& ink, const Judge& judge) {
  struct Shares {
    float digit = 0, several = 0;
  };
  const auto shares_of = [&](const Blot& blot) {
    Shares shares;
    for (int symbol = 0; const float probability : judge(redraw(ink, blot))) {
      if (symbol < symbols::plus) shares.digit = std::max(shares.digit, probability);
      if (symbol++ == symbols::several) shares.several = probability;
    }
    return shares;
  };
  for (std::size_t i = 0; i < blots.size() && blots.size() < limits::marks; ++i) {
    const Blot whole = blots[i];
    const Bounds& box = whole.bounds;
    if (box.height() < 12 || box.width() < 0.7 * box.height()) continue;
    if (shares_of(whole).several < 0.5) continue;
    // One digit comes off the left, and the rest has its turn later.
    float best = 0.3F;
    Blot rest;
    for (int cut = 0; cut < cuts_tried; ++cut) {
      const double x = box.left + (0.2 + 0.9 * cut / cuts_tried) * box.height();
      if (x > box.right - 0.2 * box.height()) break;
      Blot left = slice_of(whole, ink.cols(), box.left, x);
      Blot right = slice_of(whole, ink.cols(), x, box.right);
      if (std::min(left.bounds.height(), right.bounds.height()) < 0.6 * box.height()) continue;
      const Shares after = shares_of(right);
      const float score = shares_of(left).digit * (after.digit + after.several / 2);
      if (score <= best) continue;
      best = score;
      blots[i] = std::move(left);
      rest = std::move(right);
    }
    if (!rest.pixels.empty()) blots.push_back(std::move(rest));
  }
  return blots;
}

}  // namespace glassnet

// Of all the ways to cut a line between its stacks, the cheapest wins. A cost is roughly the
// negative logarithm of a probability: each mark pays for reading badly, and each gap for its fate.
#include "data/digits/marks.h"

#include <algorithm>
#include <cmath>

#include "base/power.h"
#include "data/digits/marks/lines.h"
#include "data/digits/symbols.h"

namespace glassnet {
namespace {

// Lengths are shares of a digit's height.
constexpr double widest_inner_gap = 0.6;
constexpr double largest_speck = 0.27;
constexpr double trace_step = 0.03;
constexpr int most_stacks = 6;            // in one mark
constexpr std::size_t most_traced = 400;  // points of one stack

constexpr double touching = 0.017;  // between inks
constexpr double shortest_digit = 0.85;
constexpr double tallest_sign = 0.7;
constexpr double usual_stagger = 0.1;
constexpr double widest_mark = 0.8;

// Costs, found by a search on rows of real pen strokes. A slope is the cost of a whole digit's
// height.
constexpr double none_cost = 1.4;
constexpr double most_cost = 6;  // of a mark that reads as nothing at all
constexpr double speck_cost = 4;
constexpr double sign_cost = 1.2;
constexpr double touching_cost = 3.5;
constexpr double mark_cost = 0.35;
constexpr double ink_gap_slope = 8;
constexpr double box_gap_slope = 8;
constexpr double width_slope = 4.5;
constexpr double stagger_slope = 16;
constexpr double misfit_slope = 20;

double excess(double value, double limit) { return std::max(value - limit, 0.0); }

std::vector<PenPoint> points_of(const Stack& stack, const Pieces& pieces, double step) {
  std::vector<PenPoint> points;
  const std::size_t stride = stack.pieces.size() / most_traced + 1;
  for (std::size_t i = 0; i < stack.pieces.size(); i += stride) {
    const std::vector<PenPoint> traced = pieces.trace(stack.pieces[i], step);
    points.insert(points.end(), traced.begin(), traced.end());
  }
  return points;
}

double distance_between(std::span<const PenPoint> a, std::span<const PenPoint> b) {
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < a.size(); i += a.size() / most_traced + 1) {
    for (std::size_t j = 0; j < b.size(); j += b.size() / most_traced + 1) {
      const double across = a[i].x - b[j].x;
      const double down = a[i].y - b[j].y;
      least = std::min(least, across * across + down * down);
    }
  }
  return std::sqrt(least);
}

// How far one stands wholly lower than the other, as the stem of an open 4 does beside its hook.
double stagger(const Bounds& a, const Bounds& b) {
  return std::max(std::min(b.top - a.top, b.bottom - a.bottom), 0.0);
}

// What a cut before each stack costs. It is below 0 where the gap is so wide that joining costs
// more.
std::vector<double> cut_costs(const TextLine& line, const Pieces& pieces) {
  std::vector<double> costs;
  std::vector<PenPoint> before;
  for (std::size_t i = 0; i < line.stacks.size(); ++i) {
    std::vector<PenPoint> points = points_of(line.stacks[i], pieces, trace_step * line.height);
    double cost = 0;
    if (i > 0) {
      const double ink_gap = distance_between(before, points) / line.height;
      const double box_gap = gap_across(line.stacks[i - 1].box, line.stacks[i].box) / line.height;
      const double step = stagger(line.stacks[i - 1].box, line.stacks[i].box) / line.height;
      cost = mark_cost + stagger_slope * excess(step, usual_stagger) * (box_gap < 0.25) +
             touching_cost * std::exp(-ink_gap / touching) - ink_gap_slope * ink_gap -
             box_gap_slope * box_gap;
    }
    costs.push_back(cost);
    before = std::move(points);
  }
  return costs;
}

// Where a digit's middle would be: between the nearest tall stacks on either side.
double middle_near(const TextLine& line, const Bounds& box) {
  double sum = 0;
  double weights = 1e-300;
  for (const Stack& stack : line.stacks) {
    const double apart = 1 + std::abs(stack.box.middle_x() - box.middle_x()) / line.height;
    const double weight = whole_power(stack.box.height() / line.height / apart, 3);
    sum += weight * stack.box.middle_y();
    weights += weight;
  }
  return sum / weights;
}

struct Candidate {
  Bounds box;
  DigitImage image;
  double cost;
};

Candidate weigh(const Stack& mark, const TextLine& line, const Pieces& pieces, const Judge& judge) {
  const Bounds& box = mark.box;
  // Fitted to the image, a decimal point would become a scribble as large as a digit.
  if (box.longer_side() < largest_speck * line.height) {
    return {box, draw_strokes(std::vector<Stroke>{{{0, 0}}}), speck_cost};
  }
  const DigitImage image = pieces.draw(mark.pieces);
  const double height = box.height() / line.height;
  const double off_middle = std::abs(box.middle_y() - middle_near(line, box)) / line.height;
  const double as_digit = misfit_slope * excess(shortest_digit, height);
  const double as_sign =
      sign_cost + misfit_slope * (excess(off_middle, 0.25) + excess(height, tallest_sign));
  // A doodle or a letter usually comes alone.
  const bool is_alone =
      box.left <= line.stacks.front().box.left && box.right >= line.stacks.back().box.right;
  const double as_none = is_alone ? 0 : none_cost;
  double likelihood = std::exp(-most_cost);
  for (int symbol = 0; const float probability : judge(image)) {
    const double cost = symbol < symbols::plus   ? as_digit
                        : symbol < symbols::none ? as_sign
                                                 : as_none;
    if (symbol++ != symbols::several) likelihood += probability * std::exp(-cost);
  }
  return {box, image,
          width_slope * excess(box.width() / line.height, widest_mark) - std::log(likelihood)};
}

std::vector<Candidate> cheapest_marks(const TextLine& line, const Pieces& pieces,
                                      const Judge& judge) {
  // The cheapest way to read the stacks before each place, by its last mark.
  struct Way {
    double cost = std::numeric_limits<double>::infinity();
    int first = 0;
    Candidate mark;
  };
  const int count = line.stacks.size();
  const std::vector<double> cuts = cut_costs(line, pieces);
  std::vector<Way> ways(count + 1);
  ways[0].cost = 0;
  for (int first = 0; first < count; ++first) {
    Stack mark = line.stacks[first];
    for (int end = first + 1;; ++end) {
      const Candidate candidate = weigh(mark, line, pieces, judge);
      const double cost = ways[first].cost + cuts[first] + candidate.cost;
      if (cost < ways[end].cost) ways[end] = {cost, first, candidate};
      if (end == count || end - first == most_stacks) break;
      if (gap_across(mark.box, line.stacks[end].box) > widest_inner_gap * line.height) break;
      mark.absorb(line.stacks[end]);
    }
  }
  std::vector<Candidate> marks;
  for (int end = count; end > 0; end = ways[end].first) marks.insert(marks.begin(), ways[end].mark);
  return marks;
}

std::vector<PenPoint> evenly_along(const Stroke& stroke, double step) {
  std::vector<PenPoint> points = {stroke.front()};
  for (const PenPoint to : stroke) {
    const PenPoint from = points.back();
    const int steps = std::min(std::hypot(to.x - from.x, to.y - from.y) / step, 100.0);
    for (int i = 1; i <= steps && points.size() < 100 * most_traced; ++i) {
      const float share = static_cast<float>(i) / steps;
      points.push_back({from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)});
    }
  }
  points.push_back(stroke.back());
  return points;
}

}  // namespace

std::vector<Mark> split_into_marks(const Pieces& pieces, const Judge& judge) {
  const std::vector<TextLine> lines = find_lines(pieces.boxes);
  std::size_t stacks = 0;
  for (const TextLine& line : lines) stacks += line.stacks.size();
  check_marks(stacks / most_stacks);
  std::vector<Mark> marks;
  for (int number = 0; const TextLine& line : lines) {
    for (const Candidate& mark : cheapest_marks(line, pieces, judge)) {
      marks.push_back({mark.box, number, {mark.image.begin(), mark.image.end()}});
    }
    check_marks(marks.size());
    ++number;
  }
  return marks;
}

std::vector<Mark> split_strokes(std::span<const Stroke> strokes, const Judge& judge) {
  std::vector<Stroke> drawn;
  Pieces pieces;
  for (Stroke stroke : strokes) {
    std::erase_if(stroke, [](PenPoint point) { return !is_finite(point); });
    if (stroke.empty()) continue;
    pieces.boxes.push_back(bounds_of({&stroke, 1}));
    drawn.push_back(std::move(stroke));
  }
  pieces.draw = [&](std::span<const int> chosen) {
    std::vector<Stroke> mark;
    for (const int piece : chosen) mark.push_back(drawn[piece]);
    return draw_mark(std::move(mark));
  };
  pieces.trace = [&](int piece, double step) { return evenly_along(drawn[piece], step); };
  return split_into_marks(pieces, judge);
}

}  // namespace glassnet

#include "data/digits/handwriting.h"

#include <algorithm>
#include <cmath>

namespace glassnet {
namespace {

// Lengths are in the units of a form, which is 100 tall.
constexpr PenPoint form_middle = {30, 50};
constexpr float most_wobble = 7;  // of each waypoint
constexpr float most_drift = 6;   // of a whole stroke, after the pen has lifted
constexpr float most_hook = 14;
constexpr float segment_length = 12;
constexpr double hook_chance = 0.1;  // at each end of a stroke
constexpr double rounded_corner_chance = 0.25;

PenPoint operator+(PenPoint a, PenPoint b) { return {a.x + b.x, a.y + b.y}; }
PenPoint operator-(PenPoint a, PenPoint b) { return {a.x - b.x, a.y - b.y}; }
PenPoint operator*(float factor, PenPoint a) { return {factor * a.x, factor * a.y}; }
float length(PenPoint a) { return std::sqrt(a.x * a.x + a.y * a.y); }

// Between -most and most, and usually near 0. Unlike a normal draw it has no wild values, which
// would turn one digit into another.
float vary(float most, Random& random) {
  const float first = random.uniform();
  return most * (first - random.uniform());
}

PenPoint random_offset(float most, Random& random) {
  return {vary(most, random), vary(most, random)};
}

// The habits of one writer, which shape every stroke of a digit alike.
class Hand {
 public:
  explicit Hand(Random& random)
      : width_(std::exp(vary(0.7F, random))),
        taper_(vary(0.35F, random)),
        waist_(vary(0.45F, random)),
        bow_(vary(0.25F, random)),
        slant_(0.1F + vary(0.5F, random)),
        climb_(0.04F + vary(0.3F, random)) {}

  PenPoint shape(PenPoint point) const {
    const auto [x, y] = (1 / form_middle.y) * (point - form_middle);  // y is from -1 to 1
    const float middleness = 1 - y * y;
    return form_middle.y * PenPoint{x * width_ * (1 + taper_ * y) + bow_ * middleness - slant_ * y,
                                    y + waist_ * middleness - climb_ * x};
  }

 private:
  float width_;  // a factor
  float taper_;  // widens the bottom and narrows the top
  float waist_;  // lowers the middle
  float bow_;    // bends the middle to the right
  float slant_;  // leans the top to the right
  float climb_;  // raises the right side
};

// A pen that moves while it lands or lifts leaves a short tick.
void add_hooks(Route& route, Random& random) {
  if (random.uniform() < hook_chance) {
    route.front().corner = true;
    route.insert(route.begin(), {route.front().point + random_offset(most_hook, random)});
  }
  if (random.uniform() < hook_chance) {
    route.back().corner = true;
    route.push_back({route.back().point + random_offset(most_hook, random)});
  }
}

// The direction of the pen at waypoint `i`, as a unit vector; zero where it comes to a stop.
PenPoint heading(const Route& route, std::size_t i) {
  if (i == 0 || i + 1 == route.size() || route[i].corner) return {0, 0};
  const PenPoint chord = route[i + 1].point - route[i - 1].point;
  return (1 / std::max(length(chord), 1.0F)) * chord;
}

// Joins the waypoints with cubic Bézier curves that share their headings where they meet.
Stroke trace(const Route& route) {
  Stroke stroke = {route.front().point};
  for (std::size_t i = 0; i + 1 < route.size(); ++i) {
    const PenPoint start = route[i].point;
    const PenPoint end = route[i + 1].point;
    const float distance = length(end - start);
    const PenPoint leaving = start + distance / 3 * heading(route, i);
    const PenPoint arriving = end - distance / 3 * heading(route, i + 1);
    const int segments = 1 + static_cast<int>(distance / segment_length);
    for (int segment = 1; segment <= segments; ++segment) {
      const float t = static_cast<float>(segment) / segments;
      const float s = 1 - t;
      stroke.push_back(s * s * s * start + 3 * s * s * t * leaving + 3 * s * t * t * arriving +
                       t * t * t * end);
    }
  }
  return stroke;
}

}  // namespace

std::vector<Stroke> write_form(Forms forms, Random& random) {
  const Hand hand(random);
  const float wobble = most_wobble * random.uniform(0.3, 1);
  std::vector<Stroke> strokes;
  for (Route& route : choose_form(forms, random)) {
    const PenPoint drift = random_offset(most_drift, random);
    for (Waypoint& waypoint : route) {
      waypoint.point = hand.shape(waypoint.point + drift + random_offset(wobble, random));
      if (waypoint.corner) waypoint.corner = random.uniform() >= rounded_corner_chance;
    }
    add_hooks(route, random);
    strokes.push_back(trace(route));
  }
  return strokes;
}

std::vector<Stroke> write_digit(int digit, Random& random) {
  return write_form(digit_forms(digit), random);
}

DigitImage generate_digit(int digit, Random& random) {
  const float pen_width = usual_pen_width + vary(1, random);
  return draw_strokes(write_digit(digit, random), pen_width);
}

ImageSet generate_images(int count, const std::function<LabelledImage(int index)>& make) {
  std::vector<std::uint8_t> images(count * ImageSet::pixels);
  std::vector<std::uint8_t> labels(count);
  for (int i = 0; i < count; ++i) {
    const auto [image, label] = make(i);
    std::ranges::copy(image, &images[i * ImageSet::pixels]);
    labels[i] = label;
  }
  return {images, labels};
}

ImageSet generate_digits(int count, std::uint32_t seed) {
  Random random(seed);
  return generate_images(
      count, [&](int i) { return LabelledImage{generate_digit(i % 10, random), i % 10}; });
}

}  // namespace glassnet

#include "data/digits/reader_examples.h"

#include <algorithm>
#include <cmath>

#include "data/digits/handwriting.h"
#include "data/digits/symbols.h"

namespace glassnet {
namespace {

using Strokes = std::vector<Stroke>;

// Adds `more`, scaled about 0, turned by an angle in radians, and then moved.
void add_strokes(Strokes& strokes, const Strokes& more, float scale, float turn, PenPoint move) {
  const float cosine = scale * std::cos(turn);
  const float sine = scale * std::sin(turn);
  for (Stroke stroke : more) {
    for (auto& [x, y] : stroke) {
      std::tie(x, y) = std::pair(move.x + cosine * x - sine * y, move.y + sine * x + cosine * y);
    }
    strokes.push_back(std::move(stroke));
  }
}

// The pen strays as it goes, so that loops fail to close or overshoot, and it lands and lifts early
// or late. No distortion of an image can do that.
Strokes loosened(Strokes strokes, Random& random) {
  constexpr double most_stray = 7;
  for (Stroke& stroke : strokes) {
    const int count = stroke.size();
    const double reach = most_stray * std::min(count / 16.0, 1.0);
    for (float PenPoint::* axis : {&PenPoint::x, &PenPoint::y}) {
      const float lean = random.uniform(-reach, reach);
      const float bow = random.uniform(-reach, reach);
      const float wave = random.uniform(-reach, reach);
      for (int i = 0; i < count; ++i) {
        const float t = 2.0F * i / count - 1;
        stroke[i].*axis += lean * t + bow * (1 - t * t) + 2 * wave * t * (1 - t * t);
      }
    }
    stroke.resize(count - random.below(count / 14 + 1));
    stroke.erase(stroke.begin(), stroke.begin() + random.below(count / 14 + 1));
  }
  return strokes;
}

// A narrow hand on a narrow form would close every loop, and leave a 1 with another digit's label.
Strokes legible_digit(int digit, Forms forms, Random& random) {
  constexpr double narrowest = 0.35;
  for (;;) {
    const Strokes strokes = write_form(forms, random);
    Strokes upright = strokes;
    double width = bounds_of(strokes).width();
    for (int step = 0; step < 2; ++step) {
      for (Stroke& stroke : upright) {
        for (auto& [x, y] : stroke) x += 0.2F * y;
      }
      width = std::min(width, bounds_of(upright).width());
    }
    if (digit == 1 || width > narrowest * bounds_of(strokes).height()) return strokes;
  }
}

Strokes any_symbol(Random& random) {
  const int symbol = random.below(random.below(2) == 0 ? symbols::plus : symbols::none);
  return symbol < symbols::plus ? write_digit(symbol, random)
                                : write_form(reader_forms(symbol), random);
}

// What a missed cut would show the reader: a digit with a neighbour or two.
Strokes several_symbols(Random& random) {
  Strokes strokes = write_digit(random.below(4) == 0 ? 1 : random.below(10), random);
  for (int more = 1 + random.below(6) / 5; more > 0; --more) {
    Strokes other;
    const float scale = random.uniform(0.8, 1.1);
    add_strokes(other, any_symbol(random), scale, 0, {});
    const Bounds first = bounds_of(strokes);
    const Bounds second = bounds_of(other);
    const double gap = random.uniform(-8, 24);
    const float across =
        random.below(2) == 0 ? first.right + gap - second.left : first.left - gap - second.right;
    add_strokes(strokes, other, 1, 0, PenPoint(across, random.uniform(-14, 14)));
  }
  return strokes;
}

// A body with parts in and around it, as most doodles are.
Strokes doodle(Random& random) {
  Strokes strokes;
  const Strokes body = write_form(doodle_parts(), random);
  add_strokes(strokes, body, 1, random.uniform(-3.2, 3.2), {});
  for (int parts = 2 + random.below(5); parts > 0; --parts) {
    const Strokes part = write_form(doodle_parts(), random);
    const float scale = random.uniform(0.2, 0.8);
    const float turn = random.uniform(-3.2, 3.2);
    const float across = random.uniform(-50, 50);
    add_strokes(strokes, part, scale, turn, PenPoint(across, random.uniform(-45, 45)));
  }
  return strokes;
}

Strokes scribble(Random& random) {
  Stroke stroke = {{0, 0}};
  float heading = random.uniform(-3.2, 3.2);
  float curl = 0;
  for (int steps = 45 + random.below(60); steps > 0; --steps) {
    if (random.below(6) == 0) curl = random.uniform(-0.7, 0.7);
    heading += random.below(9) == 0 ? random.uniform(2, 4.3) : curl;
    const auto [x, y] = stroke.back();  // it is drawn back towards the middle
    stroke.push_back({0.96F * x + std::cos(heading), 0.96F * y + std::sin(heading)});
  }
  return {stroke};
}

// Every hundred examples hold these kinds, in this order.
std::pair<int, Strokes> example(int index, Random& random) {
  const int place = index % 100;
  const int digit = index % 10;
  if (place < 30) return {digit, legible_digit(digit, digit_forms(digit), random)};
  if (place < 60) return {digit, legible_digit(digit, reader_forms(digit), random)};
  if (place < 65) {
    const int sign = symbols::plus + index % 5;
    return {sign, write_form(reader_forms(sign), random)};
  }
  if (place < 86) return {symbols::none, write_form(reader_forms(symbols::none), random)};
  if (place < 95) return {symbols::several, several_symbols(random)};
  if (place < 98) return {symbols::none, doodle(random)};
  const bool is_dot = place == 98 && index % 500 < 100;
  return {symbols::none, is_dot ? Strokes{{{0, 0}}} : scribble(random)};
}

}  // namespace

ImageSet generate_marks(int count, std::uint32_t seed) {
  Random random(seed);
  return generate_images(count, [&](int index) {
    const float pen_width = random.uniform(1.7, 2.6);
    const auto [label, strokes] = example(index, random);
    const Strokes loose = loosened(strokes, random);
    const bool is_photographed = random.below(4) == 0;  // those are not widened
    return LabelledImage{
        is_photographed ? draw_strokes(loose, pen_width + 0.3F) : draw_mark(loose, pen_width),
        label};
  });
}

}  // namespace glassnet

#include "data/digits/strokes.h"

#include <algorithm>
#include <cmath>

namespace glassnet {
namespace {

constexpr float shortest_segment = 0.25F;  // pixels; finer detail does not show
constexpr double farthest = 1e4;           // pixels off the image; keeps squares within a float
constexpr int block = 8;                   // pixels of a row that are worked on together

// Keeps each pixel's distance to the pen's path. Ink that depends only on that distance has round
// ends and joins, and gets no darker where the pen lingers or crosses itself.
class Canvas {
 public:
  explicit Canvas(float pen_width) : reach_(pen_width / 2 + 0.5F) {
    squared_distance_.fill(reach_ * reach_);
  }

  void draw_segment(PenPoint from, PenPoint to) {
    const float run = to.x - from.x;
    const float rise = to.y - from.y;
    const float inverse_square = 1 / std::max(run * run + rise * rise, 1e-12F);
    const int left = pixels_before(std::min(from.x, to.x) - reach_);
    const int right = pixels_before(std::max(from.x, to.x) + reach_);
    const int bottom = pixels_before(std::max(from.y, to.y) + reach_);
    for (int row = pixels_before(std::min(from.y, to.y) - reach_); row < bottom; ++row) {
      const float y = row + 0.5F - from.y;
      for (int start = left; start < right; start += block) {
        float* nearest = &squared_distance_[row * stride + start];
        for (int i = 0; i < block; ++i) {
          const float x = (start + i) + 0.5F - from.x;
          const float along = std::clamp((x * run + y * rise) * inverse_square, 0.0F, 1.0F);
          const float gap_x = x - along * run;
          const float gap_y = y - along * rise;
          nearest[i] = std::min(gap_x * gap_x + gap_y * gap_y, nearest[i]);
        }
      }
    }
  }

  // Ink fades over the one pixel that the pen's edge crosses.
  DigitImage image() const {
    DigitImage image;
    for (int y = 0; y < digit_side; ++y) {
      for (int x = 0; x < digit_side; ++x) {
        const float cover = reach_ - std::sqrt(squared_distance_[y * stride + x]);
        image[y * digit_side + x] = static_cast<int>(255 * std::clamp(cover, 0.0F, 1.0F));
      }
    }
    return image;
  }

 private:
  static constexpr int stride = digit_side + block;  // a block may run past the end of a row

  // How many pixels of a row or column have their centres before this position.
  static int pixels_before(float position) {
    const float centres = position + 0.5F;
    return std::clamp(static_cast<int>(centres), 0, digit_side);
  }

  float reach_;  // the distance from the path at which the ink ends
  std::array<float, digit_side * stride> squared_distance_;
};

DigitImage draw(std::span<const Stroke> strokes, const Placement& placement, float pen_width) {
  const auto place = [&](PenPoint point) {
    return PenPoint(std::clamp(placement.image_x(point.x), -farthest, farthest),
                    std::clamp(placement.image_y(point.y), -farthest, farthest));
  };
  Canvas canvas(pen_width);
  for (const Stroke& stroke : strokes) {
    const auto first = std::ranges::find_if(stroke, is_finite);
    if (first == stroke.end()) continue;
    PenPoint from = place(*first);
    PenPoint to = from;
    for (const PenPoint point : stroke) {
      if (!is_finite(point)) continue;
      if (std::abs(to.x - from.x) + std::abs(to.y - from.y) >= shortest_segment) {
        canvas.draw_segment(from, to);
        from = to;
      }
      to = place(point);
    }
    canvas.draw_segment(from, to);
  }
  return canvas.image();
}

}  // namespace

bool is_finite(PenPoint point) { return std::isfinite(point.x) && std::isfinite(point.y); }

Bounds bounds_of(std::span<const Stroke> strokes) {
  Bounds bounds;
  for (const Stroke& stroke : strokes) {
    for (const PenPoint point : stroke) {
      if (is_finite(point)) bounds.include({point.x, point.y, point.x, point.y});
    }
  }
  return bounds;
}

DigitImage draw_strokes(std::span<const Stroke> strokes, float pen_width) {
  return centre_by_mass(draw(strokes, fit(bounds_of(strokes), pen_width), pen_width));
}

DigitImage draw_mark(std::vector<Stroke> strokes, float pen_width) {
  constexpr double usual_shape = 0.72;  // width over height
  constexpr double most_widening = 1.35;
  const Bounds bounds = bounds_of(strokes);
  const double narrowness = bounds.width() > 0 ? usual_shape * bounds.height() / bounds.width() : 1;
  const float widening = std::clamp(std::sqrt(narrowness), 1.0, most_widening);
  for (Stroke& stroke : strokes) {
    for (PenPoint& point : stroke) point.y /= widening;
  }
  return draw_strokes(strokes, pen_width);
}

DigitImage draw_strokes_in_place(std::span<const Stroke> strokes) {
  return draw(strokes, {.scale = digit_side, .middle_x = 0.5, .middle_y = 0.5}, usual_pen_width);
}

}  // namespace glassnet

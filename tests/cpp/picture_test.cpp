// Each picture is painted here from a formula, and must come out like the strokes that it shows.
#include "data/digits/picture.h"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "data/digits/strokes.h"
#include "experiments.h"
#include "ink.h"

namespace glassnet {
namespace {

constexpr int width = 240;
constexpr int height = 180;

struct Shade {
  double light, opacity = 1;
};
using Painter = std::function<Shade(int x, int y, bool is_ink)>;

// A square 4 in two strokes that do not touch, 60 pixels tall and off centre.
const std::vector<Stroke> four = {{{140, 30}, {140, 62}, {168, 62}}, {{178, 30}, {178, 90}}};

bool is_inked(int x, int y, int reach) {
  return std::ranges::any_of(four, [&](const Stroke& stroke) {
    for (std::size_t i = 1; i < stroke.size(); ++i) {
      const bool is_across = x >= stroke[i - 1].x - reach && x < stroke[i].x + reach;
      if (is_across && y >= stroke[i - 1].y - reach && y < stroke[i].y + reach) return true;
    }
    return false;
  });
}

// Centring moves by whole pixels, so two good images may lie a pixel apart.
double mismatch(const DigitImage& image) {
  double least = 2;
  for (const int shift : {0, 1, 27, 28, 29, 783, 757, 756, 755}) {
    DigitImage shifted = image;
    std::ranges::rotate(shifted, shifted.begin() + shift);
    least = std::min(least, difference(shifted, draw_strokes(four)));
  }
  return least;
}

const Judge knows_the_four = [](const DigitImage& image) {
  return std::vector<float>{mismatch(image) < 0.5 ? 1 : 0.01F};
};

std::vector<Mark> split_painted(const Painter& paint, int reach = 2) {
  std::vector<std::uint8_t> rgba;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Shade shade = paint(x, y, is_inked(x, y, reach));
      rgba.insert(rgba.end(), 3, 255 * shade.light);
      rgba.push_back(255 * shade.opacity);
    }
  }
  return split_picture(rgba, width, height, knows_the_four);
}

DigitImage image_of(const Mark& mark) {
  DigitImage image;
  std::ranges::copy(mark.image, image.begin());
  return image;
}

// Blank unless there is just one mark.
DigitImage read_painted(const Painter& paint, int reach = 2) {
  const std::vector<Mark> marks = split_painted(paint, reach);
  return marks.size() == 1 ? image_of(marks[0]) : DigitImage{};
}

TEST(Picture, EveryKindOfPaperGivesTheSameDigit) {
  Random random(1);
  const std::vector<std::pair<const char*, Painter>> painters = {
      {"dark on light", [](int, int, bool ink) { return Shade{ink ? 0.0 : 1}; }},
      {"light on dark", [](int, int, bool ink) { return Shade{ink ? 1 : 0.1}; }},
      {"black on nothing", [](int, int, bool ink) { return Shade{0, ink ? 1.0 : 0}; }},
      {"white on nothing", [](int, int, bool ink) { return Shade{1, ink ? 1.0 : 0}; }},
      {"pencil on grainy grey",
       [&](int, int, bool ink) { return Shade{(ink ? 0.35 : 0.55) + random.uniform(0, 0.03)}; }},
      {"light from one side",
       [](int x, int, bool ink) { return Shade{(ink ? 0.4 : 1) * (0.2 + 0.8 * x / width)}; }},
      {"a shadow's edge",
       [](int x, int y, bool ink) { return Shade{(ink ? 0.3 : 1) * (x + y > 220 ? 0.5 : 0.9)}; }},
      {"ruled", [](int, int y, bool ink) { return Shade{ink ? 0.2 : (y % 25 == 0 ? 0.6 : 0.9)}; }},
      {"specks",
       [](int x, int y, bool ink) { return Shade{ink || (x % 97 < 2 && y % 71 < 2) ? 0.1 : 0.9}; }},
      {"a table beside the page",
       [](int x, int, bool ink) { return Shade{ink || x < 40 ? 0.15 : 0.85}; }},
      {"in a box",
       [](int x, int y, bool ink) {
         const int out = std::max(std::abs(x - 160), std::abs(y - 60));
         return Shade{ink || (out > 46 && out < 50) ? 0.0 : 1};
       }},
      {"on a tilted sheet",
       [](int x, int y, bool ink) {
         const int across = x - 150;
         const int down = y - 72;
         const bool is_sheet =
             std::max(std::abs(5 * across + down), std::abs(5 * down - across)) < 290;
         return Shade{ink ? 0.1 : (is_sheet ? 0.85 : 0.3)};
       }},
  };
  for (const auto& [name, painter] : painters) {
    EXPECT_LT(mismatch(read_painted(painter)), 0.35) << name;
  }
}

TEST(Picture, AHairlineIsWidenedToMnistsPen) {
  EXPECT_LT(mismatch(read_painted([](int, int, bool ink) { return Shade{ink ? 0.0 : 1}; }, 1)),
            0.35);
}

TEST(Picture, MarksComeLineByLineWithTheirBoxes) {
  const std::vector<Mark> marks = split_painted([](int x, int y, bool ink) {
    const bool is_faint = is_inked(x + 100, y, 2) || is_inked(x + 90, y - 82, 2);
    return Shade{ink ? 0.1 : (is_faint ? 0.55 : 1)};
  });
  std::vector<std::array<double, 3>> found;
  for (const Mark& mark : marks) {
    found.push_back({mark.box.left, mark.box.top, static_cast<double>(mark.line)});
    EXPECT_LT(mismatch(image_of(mark)), 0.35);
  }
  EXPECT_EQ(found, (std::vector<std::array<double, 3>>{{38, 28, 0}, {138, 28, 0}, {48, 110, 1}}));
}

TEST(Picture, ABoldMarkMayTouchEverySide) {
  for (const bool is_dark : {true, false}) {
    const std::vector<Mark> marks = split_painted([&](int x, int y, bool) {
      const bool is_cross = std::abs(x - 120) < 35 || std::abs(y - 90) < 30;
      return Shade{is_cross == is_dark ? 0.0 : 1};
    });
    ASSERT_EQ(marks.size(), 1);
    EXPECT_EQ(marks[0].box.area(), width * height);
    EXPECT_EQ(image_of(marks[0])[14 * digit_side + 14], 255);
  }
}

TEST(Picture, CleanPaperIsBlank) {
  EXPECT_TRUE(split_painted([](int, int, bool) { return Shade{1}; }).empty());
  EXPECT_TRUE(split_painted([](int, int, bool) { return Shade{0, 0}; }).empty());
  EXPECT_TRUE(split_painted([](int x, int, bool) { return Shade{0.3 + 0.002 * x}; }).empty());
}

TEST(Picture, NoiseOfAnyShapeGivesFittedImagesOrTooManyMarks) {
  Random random(2);
  for (int trial = 0; trial < 100; ++trial) {
    const int across = one_of({1, 2, 7, 28, 70, 450}, random);
    const int down = one_of({1, 3, 28, 66}, random);
    std::vector<std::uint8_t> rgba(4 * across * down, 255);
    const int rarity = one_of({1, 3, 40}, random);
    for (std::uint8_t& byte : rgba) byte = random.below(rarity) == 0 ? random.below(256) : byte;
    try {
      for (const Mark& mark : split_picture(rgba, across, down, knows_the_four)) {
        ASSERT_LE(measure(image_of(mark)).longer_side, 24) << trial;
      }
    } catch (const Error& error) {
      ASSERT_STREQ(error.code(), "too-many-marks") << trial;
    }
  }
}

TEST(Picture, TheLimitComesBeforeAnyWork) {
  EXPECT_EQ(error_from([] { split_picture({}, 10'000, 5001, knows_the_four); }),
            "picture-too-large pixels=50010000 limit=50000000");
  EXPECT_EQ(error_from([] { split_picture({}, 2, 2, knows_the_four); }),
            "pixel-count expected=16 actual=0");
}

}  // namespace
}  // namespace glassnet

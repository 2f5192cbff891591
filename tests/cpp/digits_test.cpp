#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "data/digits/distortion.h"
#include "data/digits/handwriting.h"
#include "experiments.h"
#include "ink.h"
#include "inspect/digit_reader.h"

namespace glassnet {
namespace {

const std::vector<Stroke> seven = {{{0, 0}, {60, 0}, {20, 100}}};

std::vector<Stroke> moved(std::vector<Stroke> strokes, float scale, PenPoint shift) {
  for (Stroke& stroke : strokes) {
    for (PenPoint& point : stroke) point = {point.x * scale + shift.x, point.y * scale + shift.y};
  }
  return strokes;
}

TEST(Strokes, AStemHasTheAreaOfARectangleWithRoundEnds) {
  const std::vector<Stroke> stem = {{{5, 0}, {5, 1}}};
  const double area = 2.4 * (20 - 2.4) + std::numbers::pi * 1.2 * 1.2;
  EXPECT_NEAR(measure(draw_strokes(stem)).mass, area, 1);
}

TEST(Strokes, PositionAndSizeDoNotMatter) {
  for (const float scale : {0.001F, 1.0F, 5000.0F}) {
    const auto elsewhere = moved(seven, scale, {-300 * scale, 70 * scale});
    EXPECT_LT(difference(draw_strokes(elsewhere), draw_strokes(seven)), 0.001) << scale;
  }
}

TEST(Strokes, SpeedDoesNotMatter) {
  std::vector<Stroke> slow(1);
  for (int i = 0; i <= 600; ++i) slow[0].emplace_back(i / 10.0F, 0);
  slow[0].insert(slow[0].end(), 50, {60, 0});
  for (int i = 0; i <= 1000; ++i) slow[0].emplace_back(60 - i * 0.04F, i / 10.0F);
  EXPECT_LT(difference(draw_strokes(slow), draw_strokes(seven)), 0.02);
}

TEST(Strokes, NothingIsBlankAndOnePointIsADot) {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  EXPECT_EQ(draw_strokes({}), DigitImage{});
  EXPECT_EQ(draw_strokes(std::vector<Stroke>{{}, {{nan, 1}}}), DigitImage{});
  EXPECT_NEAR(measure(draw_strokes(std::vector<Stroke>{{{3, 3}}})).mass, 4.5, 0.6);
}

TEST(Strokes, InPlaceACornerStaysInItsCorner) {
  const Ink ink = measure(draw_strokes_in_place(moved(seven, 0.002F, {0.75F, 0.05F})));
  EXPECT_GT(ink.x, 21);
  EXPECT_LT(ink.y, 7);
}

TEST(Handwriting, EveryDigitIsInMnistsForm) {
  const ImageSet digits = generate_digits(3000, 1);
  for (int i = 0; i < digits.count(); ++i) {
    const Ink ink = measure(digits.image(i).dense());
    ASSERT_EQ(digits.label(i), i % 10);
    ASSERT_NEAR(ink.longer_side, 20, 1) << i;
    // The move stops short where it would push ink off the image.
    ASSERT_LT(std::hypot(ink.x - 14, ink.y - 14), ink.touches_edge ? 3 : 0.71) << i;
  }
}

TEST(Handwriting, TheSeedAloneDecidesTheDigits) {
  const auto fifth = [](int count, int seed) {
    return generate_digits(count, seed).image(4).dense();
  };
  EXPECT_EQ(fifth(5, 1), fifth(50, 1));
  EXPECT_NE(fifth(5, 1), fifth(5, 2));
}

TEST(Distortion, TheFaintestStrengthChangesOnlyFaintInk) {
  Random random(1);
  const DigitImage image = draw_strokes(seven);
  EXPECT_EQ(distort(image, {}, random), image);
  EXPECT_LT(difference(distort(image, {1e-6F, 1e-6F, 1e-6F}, random), image), 0.04);
}

TEST(Distortion, AtFullStrengthADigitChangesAndKeepsItsInkNearTheMiddle) {
  Random random(2);
  for (const Distortion distortion : {Distortion{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}}) {
    double change = 0;
    for (int i = 0; i < 300; ++i) {
      const DigitImage image = generate_digit(i % 10, random);
      const DigitImage distorted = distort(image, distortion, random);
      const Ink ink = measure(distorted);
      ASSERT_LT(std::abs(std::log(ink.mass / measure(image).mass)), std::log(5)) << i;
      ASSERT_LT(std::hypot(ink.x - 14, ink.y - 14), 7) << i;
      change += difference(distorted, image) / 300;
    }
    EXPECT_GT(change, 0.15);
  }
}

TEST(Distortion, PaperStaysPaper) {
  Random random(3);
  EXPECT_EQ(distort({}, {1, 1, 1}, random), DigitImage{});
}

// Pixel 0 adds 2 to the logit of class 0, and pixel 1 adds 1 to that of class 1.
Network<float> two_pixel_network() {
  Network<float> network({.widths = {784, 2},
                          .activations = {},
                          .head = {Output::softmax, Loss::cross_entropy, true}});
  network.parameters.weights(0)(0, 0) = 2;
  network.parameters.weights(0)(1, 1) = 1;
  return network;
}

TEST(DigitReader, ProbabilitiesAndEvidenceMatchArithmetic) {
  DigitReader reader(two_pixel_network());
  DigitImage image;
  image.fill(255);  // more inked pixels than one pass holds
  EXPECT_NEAR(reader.read(image).probabilities[0], 1 / (1 + std::exp(-1.0)), 1e-6);
  std::vector<float> expected(784);
  expected[0] = 2;
  expected[1] = -1;
  const std::vector<float> evidence = reader.evidence(image, 0);
  for (int i = 0; i < 784; ++i) ASSERT_NEAR(evidence[i], expected[i], 1e-5) << i;
  EXPECT_EQ(reader.weight_image(0)[0], 1);
}

TEST(DigitReader, EveryOutputGivesProbabilitiesThatSumToOne) {
  for (const Output output : {Output::sigmoid, Output::tanh, Output::linear}) {
    Network<float> network = two_pixel_network();
    network.architecture.head = {output, Loss::squared, true};
    const std::vector<float> shares = DigitReader(network).read({255}).probabilities;
    EXPECT_NEAR(shares[0] + shares[1], 1, 1e-6);
    EXPECT_GT(shares[0], shares[1]);
  }
}

TEST(DigitReader, ANetworkOnPointsIsRefused) {
  const glassnet::Run run(moons_experiment());
  EXPECT_EQ(error_from([&] { DigitReader{run.state().network}; }), "not-an-image-network");
}

}  // namespace
}  // namespace glassnet

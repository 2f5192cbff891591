#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "experiments.h"
#include "inspect/fooling.h"
#include "inspect/pixel_gradient.h"
#include "inspect/unit_portrait.h"

namespace glassnet {
namespace {

constexpr Head softmax_head{Output::softmax, Loss::cross_entropy, true};

Network<float> random_image_network(const Architecture& shape) {
  Network<float> network(shape);
  Random random(7);
  for (int i = 0; i < network.parameters.count(); ++i) {
    network.parameters.at(i) = random.uniform(-1, 1) * (i < 784 * shape.units(0) ? 0.1 : 1);
  }
  return network;
}

void expect_finite_differences(const Architecture& shape) {
  const Network<float> network = random_image_network(shape);
  PixelGradient gradient(network);
  Matrix<float> image(1, 784);
  for (int pixel = 0; pixel < 784; ++pixel) image(0, pixel) = pixel % 7 / 7.0F;
  // From the top down, so that anything left in the pass by a higher depth would show.
  for (int depth = shape.hidden_layers(); depth >= 0; --depth) {
    Matrix<float> wanted = Matrix<float>::Zero(1, shape.units(depth));
    wanted(0, 1) = 1;
    gradient.show(image);
    const Matrix<float> slopes = gradient.back_from(depth, wanted);
    for (const int pixel : {0, 391, 783}) {
      const auto sum_with = [&](float change) {
        Matrix<float> changed = image;
        changed(0, pixel) += change;
        gradient.show(changed);
        return gradient.sums(depth)(0, 1);
      };
      EXPECT_NEAR(slopes(0, pixel), (sum_with(0.05F) - sum_with(-0.05F)) / 0.1F, 5e-4) << depth;
    }
  }
}

TEST(PixelGradient, MatchesFiniteDifferencesAtEveryDepth) {
  Architecture shape{.widths = {784, 6, 6, 6, 3},
                     .activations = std::vector(3, named<Activation>("tanh")),
                     .head = softmax_head};
  expect_finite_differences(shape);
  shape.skip = true;
  shape.switch_unit(1, 2, false);
  expect_finite_differences(shape);
  shape.norms = {Norm::layer, Norm::batch, Norm::layer};
  expect_finite_differences(shape);
}

// Hidden unit 0 adds up the top half of the image, and unit 1 the bottom half. Each votes for its
// own class with a weight of 1, and against the other with one of −½.
Network<float> halves_network() {
  Network<float> network(
      {.widths = {784, 2, 2}, .activations = {named<Activation>("relu")}, .head = softmax_head});
  for (int pixel = 0; pixel < 784; ++pixel) network.parameters.weights(0)(pixel, pixel / 392) = 1;
  network.parameters.weights(1) << 1, -0.5, -0.5, 1;
  return network;
}

TEST(UnitPortrait, AFirstUnitShowsItsWeightsAndWhereTheyLead) {
  const UnitPortrait portrait = portray_unit(halves_network(), 0, 1, 10);
  EXPECT_EQ(portrait.picture[391], 0);
  EXPECT_EQ(portrait.picture[392], 1);
  ASSERT_EQ(portrait.connections.size(), 2);
  EXPECT_EQ(portrait.connections[0].unit, 1);
  EXPECT_EQ(portrait.connections[0].weight, 1);
  EXPECT_EQ(portrait.connections[1].weight, -0.5);
  EXPECT_EQ(portray_unit(halves_network(), 0, 1, 1).connections.at(0).weight, 1);
  EXPECT_EQ(error_from([] { portray_unit(halves_network(), 0, 2, 1); }),
            "no-such-unit index=2 count=2");
  EXPECT_EQ(error_from([] { portray_unit(halves_network(), 2, 0, 1); }),
            "no-such-unit index=2 count=2");
}

TEST(UnitPortrait, ADeeperUnitsFavouriteHasItsInkWhereThatHelps) {
  const std::vector<float> picture = portray_unit(halves_network(), 1, 0, 0).picture;
  // A length of 9, spread evenly over about 13 rows of 26 pixels.
  EXPECT_NEAR(picture[6 * 28 + 14], 9 / std::sqrt(13 * 26), 0.02);
  for (int pixel = 15 * 28; pixel < 784; ++pixel) ASSERT_EQ(picture[pixel], 0);
}

TEST(UnitPortrait, ExamplesAreRankedByTheirSums) {
  // Image i has 37·i mod 300 inked pixels at the top. There are more than one pass holds.
  std::vector<std::uint8_t> pixels(300 * 784);
  for (int i = 0; i < 300; ++i) std::fill_n(&pixels[i * 784], 37 * i % 300, 255);
  const ImageSet images(pixels, std::vector<std::uint8_t>(300));
  const std::vector<Excitement> found = extreme_examples(halves_network(), 0, 0, images, 2);
  ASSERT_EQ(found.size(), 4);
  for (int place = 0; const int inked : {299, 298, 1, 0}) {
    EXPECT_NEAR(found[place].sum, inked, 1e-3);
    EXPECT_EQ(std::ranges::count(found[place++].image, 255), inked);
  }
}

TEST(Fooling, EachPixelMovesAsFarAsItMayTheWayThatHelps) {
  DigitImage image;
  image.fill(100);
  image[0] = 10;
  image[783] = 250;
  const std::vector<std::uint8_t> images = fool(halves_network(), image, 1, 10);
  ASSERT_EQ(images.size(), 11 * 784);
  EXPECT_TRUE(std::equal(image.begin(), image.end(), images.begin()));
  const std::uint8_t* last = &images[10 * 784];  // 10% of 255 is 25 whole shades
  EXPECT_EQ(last[1], 75);
  EXPECT_EQ(last[782], 125);
  EXPECT_EQ(last[0], 0);
  EXPECT_EQ(last[783], 255);
  EXPECT_EQ(error_from([&] { fool(halves_network(), image, 2, 1); }),
            "no-such-class index=2 count=2");
}

}  // namespace
}  // namespace glassnet

// Expected values are those of numpy.random.RandomState(42).
#include "base/random.h"

#include <gtest/gtest.h>

#include <numeric>
#include <random>
#include <vector>

namespace glassnet {
namespace {

TEST(Random, BitsAreTheMersenneTwistersOneAtATimeOrMany) {
  Random random(42);
  std::mt19937 standard(42);
  for (const int count : {1, 3, 618, 624, 0, 1500}) {
    std::vector<std::uint32_t> draws(count);
    random.fill(draws);
    draws.push_back(random.bits());
    for (const std::uint32_t draw : draws) ASSERT_EQ(draw, standard());
  }
}

TEST(Random, ALongShuffleDrawsWhatFisherAndYatesWould) {
  std::vector<int> items(1000);
  std::iota(items.begin(), items.end(), 0);
  std::vector<int> expected = items;
  Random random(1);
  Random twin(1);
  random.shuffle(items);
  for (int i = 999; i > 0; --i) std::swap(expected[i], expected[twin.below(i + 1)]);
  EXPECT_EQ(items, expected);
  EXPECT_EQ(random.bits(), twin.bits());
}

TEST(Random, UniformDrawsAreNumPys) {
  Random random(42);
  EXPECT_DOUBLE_EQ(random.uniform(), 0.3745401188473625);
  EXPECT_DOUBLE_EQ(random.uniform(), 0.9507143064099162);
}

TEST(Random, NormalDrawsAreNumPysIncludingTheSpareValue) {
  Random random(42);
  EXPECT_DOUBLE_EQ(random.normal(), 0.4967141530112327);
  EXPECT_DOUBLE_EQ(random.normal(), -0.13826430117118466);
  EXPECT_DOUBLE_EQ(random.normal(), 0.6476885381006925);
}

TEST(Random, WholeNumbersAreNumPys) {
  Random random(42);
  for (const unsigned expected : {6, 3, 7, 4, 6, 9}) EXPECT_EQ(random.below(10), expected);
}

TEST(Random, ShufflesAreNumPys) {
  std::vector<int> items(10);
  std::iota(items.begin(), items.end(), 0);
  Random(42).shuffle(items);
  EXPECT_EQ(items, (std::vector{8, 1, 5, 0, 7, 2, 9, 4, 3, 6}));
}

}  // namespace
}  // namespace glassnet

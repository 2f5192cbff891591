#include "data/idx.h"

#include <gtest/gtest.h>

#include "experiments.h"

namespace glassnet {
namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes idx(const std::vector<std::uint32_t>& dimensions, int body_size, std::uint8_t value = 1) {
  Bytes file{0, 0, 8, static_cast<std::uint8_t>(dimensions.size())};
  for (const std::uint32_t size : dimensions) {
    for (int shift = 24; shift >= 0; shift -= 8) file.push_back(size >> shift);
  }
  file.resize(file.size() + body_size, value);
  return file;
}

std::string error_of(const Bytes& images, const Bytes& labels) {
  return error_from([&] { read_idx(images, labels); });
}

TEST(ImageSet, KeepsPixelsAnyDistanceApart) {
  for (const int first : {0, 1, 255, 256}) {
    for (int second = first; second < ImageSet::pixels; ++second) {
      DigitImage image{};
      image[first] = 7;
      image[second] = 200;
      ASSERT_EQ(ImageSet(image, Bytes{0}).image(0).dense(), image) << first << " and " << second;
    }
  }
}

TEST(Idx, EveryPixelAndLabelComesBack) {
  Random random(1);
  Bytes images = idx({3, 28, 28}, 3 * 784, 0);
  for (int i = 0; i < 784; ++i) {  // speckled, blank and full
    images[16 + i] = random.below(2) * random.below(256);
    images[16 + 2 * 784 + i] = 255;
  }
  const ImageSet set = read_idx(images, idx({3}, 3, 6));
  ASSERT_EQ(set.count(), 3);
  EXPECT_EQ(set.classes(), 7);
  for (int index = 0; index < 3; ++index) {
    EXPECT_TRUE(std::ranges::equal(set.image(index).dense(),
                                   std::span(images).subspan(16 + index * 784, 784)));
  }
}

TEST(Idx, EachFaultHasItsOwnError) {
  const Bytes images = idx({2, 28, 28}, 2 * 784);
  const Bytes labels = idx({2}, 2);
  EXPECT_EQ(error_of(labels, images), "idx-not-idx dimensions=3");
  EXPECT_EQ(error_of(images, {}), "idx-no-header dimensions=1");
  EXPECT_EQ(error_of(idx({2, 8, 9}, 144), labels), "idx-image-size height=8 width=9");
  EXPECT_EQ(error_of(idx({2, 28, 28}, 1567), labels),
            "idx-truncated dimensions=3 claimed=2 held=1");
  EXPECT_EQ(error_of(idx({UINT32_MAX, 28, 28}, 784), labels),
            "idx-truncated dimensions=3 claimed=4294967295 held=1");
  EXPECT_EQ(error_of(images, idx({2}, 3)), "idx-surplus dimensions=1 claimed=2 held=3");
  EXPECT_EQ(error_of(images, idx({3}, 3)), "idx-counts-differ images=2 labels=3");
  EXPECT_EQ(error_of(idx({0, 28, 28}, 0), idx({0}, 0)), "idx-empty");
  EXPECT_EQ(error_of(images, idx({2}, 2, 64)), "idx-too-many-classes count=65 limit=64");
  EXPECT_EQ(error_of(images, idx({250'001}, 250'001)), "too-many-images count=250001 limit=250000");
}

TEST(Idx, ADamagedFileIsReadWholeOrRefused) {
  Random random(2);
  int refused = 0;
  constexpr int trials = 2000;
  for (int trial = 0; trial < trials; ++trial) {
    std::array files{idx({2, 28, 28}, 2 * 784), idx({2}, 2)};
    Bytes& file = files[random.below(2)];
    file[random.below(std::min<int>(file.size(), 24))] = one_of({0U, 1U, random.bits()}, random);
    if (random.below(3) == 0) file.resize(random.below(file.size() + 20));
    const auto read = [&] { EXPECT_EQ(read_idx(files[0], files[1]).count(), 2); };
    refused += static_cast<int>(!error_from(read).empty());
  }
  EXPECT_GT(refused, trials / 4);
  EXPECT_LT(refused, trials);
}

}  // namespace
}  // namespace glassnet

// An imaginary writer. MNIST was written in the United States, and lacks forms that much of the
// world uses, such as the 1 with an upstroke. Generated digits fill that gap in the training data.
#pragma once

#include <functional>
#include <vector>

#include "base/random.h"
#include "data/digits/digit_image.h"
#include "data/digits/forms.h"
#include "data/digits/strokes.h"
#include "data/image_set.h"

namespace glassnet {

// One of the forms in a random hand, about 100 units tall and centred on 0.
std::vector<Stroke> write_form(Forms forms, Random& random);

// The same for a digit from 0 to 9.
std::vector<Stroke> write_digit(int digit, Random& random);

// The same in MNIST's form, with a pen of random width.
DigitImage generate_digit(int digit, Random& random);

struct LabelledImage {
  DigitImage image;
  int label;
};

ImageSet generate_images(int count, const std::function<LabelledImage(int index)>& make);

// The digits 0 to 9 in turn. A longer set begins with a shorter one of the same seed.
ImageSet generate_digits(int count, std::uint32_t seed);

}  // namespace glassnet

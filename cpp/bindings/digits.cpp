// Strokes and pictures into images, images for training, and the reader that answers the pad.
#include "bindings/wire.h"
#include "data/digits/handwriting.h"
#include "data/digits/picture.h"
#include "inspect/digit_reader.h"
#include "train/run.h"

namespace glassnet {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Floats = std::vector<float>;
using FlatStrokes = std::vector<Floats>;  // each stroke is x, y, x, y, …

Bytes to_bytes(const DigitImage& image) { return {image.begin(), image.end()}; }

DigitImage to_image(const Bytes& bytes) {
  DigitImage image;
  if (bytes.size() != image.size()) throw Error("bad-shape");
  std::ranges::copy(bytes, image.begin());
  return image;
}

Bytes draw(const FlatStrokes& flat_strokes, bool fitted) {
  std::vector<Stroke> strokes;
  for (const Floats& flat : flat_strokes) {
    Stroke& stroke = strokes.emplace_back();
    for (std::size_t i = 0; i + 1 < flat.size(); i += 2) stroke.push_back({flat[i], flat[i + 1]});
  }
  return to_bytes(fitted ? draw_strokes(strokes) : draw_strokes_in_place(strokes));
}

FlatStrokes write(int digit, std::uint32_t seed) {
  Random random(seed);
  FlatStrokes flat_strokes;
  for (const Stroke& stroke : write_digit(digit, random)) {
    Floats& flat = flat_strokes.emplace_back();
    for (const PenPoint point : stroke) flat.insert(flat.end(), {point.x, point.y});
  }
  return flat_strokes;
}

Bytes picture(const Bytes& rgba, int width, int height) {
  return to_bytes(read_picture(rgba, width, height));
}

std::shared_ptr<ImageSet> image_set(const Bytes& images, const Bytes& labels) {
  return std::make_shared<ImageSet>(images, labels);
}

std::shared_ptr<ImageSet> generated(int count, std::uint32_t seed) {
  return std::make_shared<ImageSet>(generate_digits(count, seed));
}

Bytes image_at(const Run& run, unsigned row) {
  if (!run.data().has_images() || row >= run.data().rows().targets.size()) throw Error("bad-shape");
  return to_bytes(run.data().image(row).dense());
}

Bytes distorted(const Bytes& image, const Distortion& distortion, std::uint32_t seed) {
  Random random(seed);
  return to_bytes(distort(to_image(image), distortion, random));
}

DigitReader* make_reader(const Architecture& shape, const Floats& parameters,
                         const std::vector<Floats>& switches) {
  Network<float> network(shape);
  network.parameters.assign_logical(parameters);
  if (!switches.empty()) network.switches = switches;
  return new DigitReader(std::move(network));
}

Reading read(DigitReader& reader, const Bytes& image) { return reader.read(to_image(image)); }

Floats evidence(DigitReader& reader, const Bytes& image, int label) {
  return reader.evidence(to_image(image), label);
}

EMSCRIPTEN_BINDINGS(digits) {
  using emscripten::function;
  constexpr emscripten::nonnull<emscripten::ret_val> never_null;
  function("drawStrokes(strokes, fitted)", &draw);
  function("writeDigit(digit, seed)", &write);
  function("readPicture(rgba, width, height)", &picture);
  function("imageSet(images, labels)", &image_set, never_null);
  function("generateDigits(count, seed)", &generated, never_null);
  function("imageAt(run, row)", &image_at);
  function("distortImage(image, distortion, seed)", &distorted);

  emscripten::value_object<Reading>("Reading")
      .field("probabilities", &Reading::probabilities)
      .field("activations", &Reading::activations);
  emscripten::class_<DigitReader>("DigitReader")
      .constructor(&make_reader, emscripten::allow_raw_pointers())
      .function("read(image)", &read)
      .function("evidence(image, label)", &evidence)
      .function("weightImage(unit)", &DigitReader::weight_image);
}

}  // namespace
}  // namespace glassnet

#include "inspect/autoencoder.h"

#include <algorithm>
#include <iterator>

#include "base/error.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

// The run's spare pass, cut in two where the code leaves its layer.
class Halves {
 public:
  explicit Halves(const Run& run)
      : run_(run), network_(run.state().network), pass_(run.spare_pass()) {
    const Architecture& shape = network_.architecture;
    const auto hidden = std::span(shape.widths).subspan(1, shape.hidden_layers());
    const int depth = hidden.empty() ? -1 : std::ranges::min_element(hidden) - hidden.begin();
    const std::vector<LayerInfo> layers = layers_of(shape);
    cut_ = std::ranges::upper_bound(layers, depth, {}, &LayerInfo::depth) - layers.begin();
    code_ = &pass_.level(depth + 1).x->value;
  }

  Pass<float>& pass() { return pass_; }
  Signal<float>& code() { return *code_; }

  // Loads as many rows as fit, and takes them off the list.
  void load(std::span<const int>& rows) {
    const auto chunk = rows.first(std::min<std::size_t>(rows.size(), pass_.capacity));
    for (const int row : chunk) check_index("no-such-row", row, run_.data().rows().count());
    run_.data().load(chunk, pass_);
    rows = rows.subspan(chunk.size());
  }

  void encode_into(std::vector<float>& codes) {
    if (cut_ == 0) return;
    forward(std::span(pass_.layers).first(cut_), network_.parameters, {});
    std::ranges::copy(as_list(code_->view()), std::back_inserter(codes));
  }

  void decode_into(std::vector<float>& outputs) {
    forward(std::span(pass_.layers).subspan(cut_), network_.parameters, {});
    network_.architecture.head.predict(pass_.logits().value, pass_.outputs);
    std::vector<float> values = as_list(pass_.outputs.view());
    const View<float> rows = as_rows(values, pass_.outputs.columns());
    run_.data().encoder().decode(view_of(rows), rows);
    std::ranges::copy(values, std::back_inserter(outputs));
  }

 private:
  const Run& run_;
  const Network<float>& network_;
  Pass<float>& pass_;
  int cut_ = 0;  // the number of layers that encode
  Signal<float>* code_ = nullptr;
};

}  // namespace

Reconstruction reconstruct_rows(const Run& run, const std::vector<int>& rows) {
  Halves halves(run);
  Reconstruction made;
  for (std::span<const int> left = rows; !left.empty();) {
    halves.load(left);
    halves.encode_into(made.codes);
    halves.decode_into(made.outputs);
  }
  return made;
}

Reconstruction reconstruct_image(const Run& run, const std::vector<std::uint8_t>& image) {
  if (!run.data().has_images()) throw Error("not-an-image-network");
  check_count("pixel-count", image.size(), ImageSet::pixels);
  Halves halves(run);
  halves.pass().rows = 1;
  SparseMatrix<float>& lists = halves.pass().inputs().lists();
  lists.clear();
  DigitImage pixels;
  std::ranges::copy(image, pixels.begin());
  run.data().load_image(pixels, lists);
  Reconstruction made;
  halves.encode_into(made.codes);
  halves.decode_into(made.outputs);
  return made;
}

std::vector<float> encode_rows(const Run& run, const std::vector<int>& rows) {
  Halves halves(run);
  std::vector<float> codes;
  for (std::span<const int> left = rows; !left.empty();) {
    halves.load(left);
    halves.encode_into(codes);
  }
  return codes;
}

std::vector<float> decode_codes(const Run& run, const std::vector<float>& codes) {
  if (run.state().network.architecture.hidden_layers() == 0) return {};
  Halves halves(run);
  Pass<float>& pass = halves.pass();
  const ConstView<float> all = as_rows(codes, halves.code().columns());
  check_count("value-count", codes.size(), all.size());
  std::vector<float> outputs;
  for (int first = 0; first < all.rows(); first += pass.rows) {
    pass.rows = std::min<int>(pass.capacity, all.rows() - first);
    halves.code().view() = rows_of(all, first, pass.rows);
    halves.decode_into(outputs);
  }
  return outputs;
}

}  // namespace glassnet

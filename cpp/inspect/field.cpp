#include "inspect/field.h"

#include <algorithm>
#include <utility>

#include "nn/backpropagation.h"

namespace glassnet {
namespace {

// Sends a grid's cells forwards, a chunk at a time.
class Sweep {
 public:
  Sweep(const Run& run, const Grid& grid)
      : run_(run),
        axes_(run.data().frame().columns),
        x_column_(grid.x_column),
        y_column_(grid.height > 1 ? grid.y_column : grid.x_column),  // x then overwrites it
        xs_(steps(x_column_, grid.width)),
        ys_(steps(y_column_, grid.height)),
        raw_(run.spare_pass().capacity * axes_.size()) {
    for (std::size_t i = 0; i < raw_.size(); ++i) raw_[i] = axes_[i % axes_.size()].median;
  }

  int first() const { return first_; }  // the cell in the chunk's first row

  // Null after the last.
  [[gnu::noinline]] const Pass<float>* next() {
    Pass<float>& pass = run_.spare_pass();
    const int width = xs_.size();
    const int columns = axes_.size();
    first_ = end_;
    end_ = std::min<int>(first_ + pass.capacity, width * ys_.size());
    if (first_ == end_) return nullptr;
    float* row = raw_.data();
    for (int left = end_ - first_, x = first_ % width, y = first_ / width; left > 0; --left) {
      row[y_column_] = ys_[y];
      row[x_column_] = xs_[x];
      row += columns;
      if (++x == width) x = 0, ++y;
    }
    run_.data().load_raw(rows_of(as_rows(std::as_const(raw_), columns), 0, end_ - first_), pass);
    forward(run_.state().network, pass);
    return &pass;
  }

 private:
  [[gnu::noinline]] std::vector<float> steps(int column, int count) const {
    check_index("no-such-column", column, axes_.size());
    std::vector<float> values(count);
    for (int i = 0; i < count; ++i) values[i] = axes_[column].at(i / std::max(count - 1.0F, 1.0F));
    return values;
  }

  const Run& run_;
  const std::vector<Axis>& axes_;
  int x_column_, y_column_;
  std::vector<float> xs_, ys_, raw_;
  int first_ = 0;
  int end_ = 0;
};

// Copies a chunk's outputs into [rows × outputs], in the user's units.
[[gnu::noinline]] void copy_outputs(const Run& run, const Pass<float>& pass, int first,
                                    std::vector<float>& to) {
  const int units = pass.outputs.columns();
  View<float> chunk = view(&to[first * units], pass.rows, units, units);
  for (int unit = 0; unit < units; ++unit) {
    const Scale scale = run.data().encoder().target(unit);
    chunk.col(unit) = pass.outputs.view().col(unit).array() * (1 / scale.factor) + scale.offset;
  }
}

// Copies a chunk of [cells × units] into [units × cells].
[[gnu::noinline]] void copy_by_unit(const Signal<float>& chunk, int first, int cells,
                                    std::vector<float>& to,
                                    int widest = std::numeric_limits<int>::max()) {
  const int units = std::min(chunk.columns(), widest);
  to.resize(units * cells);
  view(to.data() + first, units, chunk.rows(), cells) = chunk.view().leftCols(units).transpose();
}

}  // namespace

std::vector<float> decision_field(const Run& run, const Grid& grid) {
  std::vector<float> field(grid.cells() * run.state().network.architecture.outputs());
  for (Sweep sweep(run, grid); const Pass<float>* pass = sweep.next();) {
    copy_outputs(run, *pass, sweep.first(), field);
  }
  return field;
}

std::vector<std::vector<float>> unit_fields(const Run& run, const Grid& grid, int widest) {
  std::vector<std::vector<float>> fields(run.state().network.architecture.widths.size());
  for (Sweep sweep(run, grid); const Pass<float>* pass = sweep.next();) {
    for (int depth = -1; std::vector<float>& field : fields) {
      copy_by_unit(pass->output_of(depth++), sweep.first(), grid.cells(), field, widest);
    }
  }
  return fields;
}

std::vector<float> curve_pieces(const Run& run, const Grid& grid, int output) {
  const Network<float>& network = run.state().network;
  check_index("no-such-column", output, network.architecture.outputs());
  const int last = network.architecture.hidden_layers();
  std::vector<float> pieces;
  for (Sweep sweep(run, grid); const Pass<float>* pass = sweep.next();) {
    copy_by_unit(pass->output_of(last - 1), sweep.first(), grid.cells(), pieces);
  }
  const ConstView<float> weights = network.parameters.weights(last);
  for (int i = 0; float& piece : pieces) {
    piece *= weights(i++ / grid.cells(), output) / run.data().encoder().target(output).factor;
  }
  return pieces;
}

std::vector<float> predict_rows(const Run& run, std::span<const float> values) {
  if (run.data().has_images()) throw Error("images-have-no-columns");
  const ConstView<float> raw = as_rows(values, run.data().rows().columns);
  check_count("value-count", values.size(), raw.size());
  Pass<float>& pass = run.spare_pass();
  std::vector<float> outputs(raw.rows() * pass.outputs.columns());
  for (int first = 0; first < raw.rows(); first += pass.rows) {
    run.data().load_raw(rows_of(raw, first, std::min<int>(pass.capacity, raw.rows() - first)),
                        pass);
    forward(run.state().network, pass);
    copy_outputs(run, pass, first, outputs);
  }
  return outputs;
}

}  // namespace glassnet

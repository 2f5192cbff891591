#include "inspect/field.h"

#include <algorithm>

#include "nn/backpropagation.h"

namespace glassnet {
namespace {

// Sends `count` rows through the network a chunk at a time. raw(first, rows) points to a chunk's
// rows, and visit(pass, first) looks at the result.
void predict_in_chunks(const Run& run, int count, auto raw, auto visit) {
  if (run.data().has_images()) throw Error("bad-shape");
  Pass<float>& pass = run.spare_pass();
  for (int first = 0; first < count; first += pass.rows) {
    pass.rows = std::min(pass.capacity, count - first);
    run.data().encoder().encode(raw(first, pass.rows), pass.input.dense.top(pass.rows));
    forward(run.state().network, pass);
    visit(pass, first);
  }
}

void sweep(const Run& run, const Grid& grid, auto visit) {
  const std::vector<Axis>& axes = run.data().frame().columns;
  const int columns = axes.size();
  const auto steps = [&](int column, int count) {
    if (column < 0 || column >= columns) throw Error("bad-shape");
    std::vector<float> values(count);
    for (int i = 0; i < count; ++i) values[i] = axes[column].at(i / std::max(count - 1.0F, 1.0F));
    return values;
  };
  const int y_column = grid.height > 1 ? grid.y_column : grid.x_column;  // x then overwrites it
  const std::vector<float> xs = steps(grid.x_column, grid.width);
  const std::vector<float> ys = steps(y_column, grid.height);

  std::vector<float> raw(run.spare_pass().capacity * columns);
  for (std::size_t i = 0; i < raw.size(); ++i) raw[i] = axes[i % columns].median;
  const auto fill = [&, grid](int first, int rows) {
    int across = first % grid.width;
    int up = first / grid.width;
    for (float* row = raw.data(); rows > 0; --rows, row += columns) {
      row[y_column] = ys[up];
      row[grid.x_column] = xs[across];
      if (++across == grid.width) across = 0, ++up;
    }
    return raw.data();
  };
  predict_in_chunks(run, grid.cells(), fill, visit);
}

// A visitor that gathers the outputs, in the user's units.
auto collect_outputs(const Run& run, int count, std::vector<float>& result) {
  result.resize(count * run.state().network.architecture.outputs());
  const Scale scale = run.data().encoder().target;
  return [&result, offset = scale.offset, size = 1 / scale.factor](const Pass<float>& pass,
                                                                   int first) {
    const MatrixView<const float> outputs = pass.outputs();
    for (int unit = 0; unit < outputs.columns; ++unit) {
      float* to = &result[first * outputs.columns + unit];
      for (int row = 0; row < outputs.rows; ++row, to += outputs.columns) {
        *to = outputs(row, unit) * size + offset;
      }
    }
  };
}

// Copies a chunk of [cells × units] into [units × cells].
void copy_by_unit(MatrixView<const float> chunk, int first, int cells, std::vector<float>& to,
                  int widest = std::numeric_limits<int>::max()) {
  const int units = std::min(chunk.columns, widest);
  to.resize(units * cells);
  for (int unit = 0; unit < units; ++unit) {
    for (int row = 0; row < chunk.rows; ++row) to[unit * cells + first + row] = chunk(row, unit);
  }
}

}  // namespace

std::vector<float> decision_field(const Run& run, const Grid& grid) {
  std::vector<float> field;
  sweep(run, grid, collect_outputs(run, grid.cells(), field));
  return field;
}

std::vector<std::vector<float>> unit_fields(const Run& run, const Grid& grid, int widest) {
  const std::vector<int>& widths = run.state().network.architecture.widths;
  std::vector<std::vector<float>> fields(widths.size());
  sweep(run, grid, [&](const Pass<float>& pass, int first) {
    for (int column = 0; column < std::ssize(widths); ++column) {
      copy_by_unit(pass.input_of(column).dense.top(pass.rows), first, grid.cells(), fields[column],
                   widest);
    }
  });
  return fields;
}

std::vector<float> curve_pieces(const Run& run, const Grid& grid) {
  const Network<float>& network = run.state().network;
  const int last = network.architecture.hidden_layers();
  std::vector<float> pieces;
  sweep(run, grid, [&](const Pass<float>& pass, int first) {
    copy_by_unit(pass.input_of(last).dense.top(pass.rows), first, grid.cells(), pieces);
  });
  const MatrixView<const float> weights = network.parameters.weights(last);
  for (int i = 0; float& piece : pieces) {
    piece *= weights(i++ / grid.cells(), 0) / run.data().encoder().target.factor;
  }
  return pieces;
}

std::vector<float> predict_rows(const Run& run, std::span<const float> raw) {
  const int columns = run.data().rows().columns;
  if (columns == 0 || raw.size() % columns != 0) throw Error("bad-shape");
  const int count = raw.size() / columns;
  std::vector<float> outputs;
  predict_in_chunks(
      run, count, [&](int first, int) { return &raw[first * columns]; },
      collect_outputs(run, count, outputs));
  return outputs;
}

}  // namespace glassnet

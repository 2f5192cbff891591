// What a run's network makes of its data, and the data itself.
#include "bindings/wire.h"
#include "inspect/field.h"
#include "train/run.h"

namespace glassnet {
namespace {

using emscripten::value_object;

Evaluation* begin_evaluation(const Run& run, const std::vector<int>& rows, int limit) {
  if (!std::ranges::all_of(rows,
                           [&](unsigned row) { return row < run.data().rows().targets.size(); })) {
    throw Error("bad-shape");
  }
  return new Evaluation(sample_rows(rows, limit));
}

bool evaluate_chunk(Evaluation& evaluation, const Run& run) {
  if (!evaluation.is_done()) evaluation.evaluate_chunk(run.state(), run.data(), run.spare_pass());
  return evaluation.is_done();
}

Metrics metrics_of(const Evaluation& evaluation, const Run& run) {
  return evaluation.metrics(run.state(), run.data());
}

std::vector<float> column_of(const Run& run, int column) {
  const Rows& rows = run.data().rows();
  if (column < 0 || column >= rows.columns) throw Error("bad-shape");
  std::vector<float> values(rows.count());
  for (int row = 0; row < rows.count(); ++row) values[row] = rows.row(row)[column];
  return values;
}

std::vector<float> row_of(const Run& run, int row) {
  const Rows& rows = run.data().rows();
  if (row < 0 || row >= rows.count()) throw Error("bad-shape");
  return {rows.row(row).begin(), rows.row(row).end()};
}

std::vector<float> truth_of(const Run& run, int count) {
  std::vector<float> heights;
  for (int i = 0; i < count; ++i) {
    const float x = run.data().frame().columns.at(0).at(i / (count - 1.0F));
    if (const auto height = true_curve(run.data().spec().recipe, x)) heights.push_back(*height);
  }
  return heights;
}

Rows generate_rows(const Recipe& recipe, std::uint32_t seed) {
  Random random(seed);
  return generate(recipe, random);
}

void bind_data() {
  value_object<Axis>("Axis")
      .field("low", &Axis::low)
      .field("high", &Axis::high)
      .field("median", &Axis::median);
  register_list<Axis>("Axis[]");
  value_object<Frame>("Frame").field("columns", &Frame::columns).field("target", &Frame::target);
  value_object<Scale>("Scale").field("offset", &Scale::offset).field("factor", &Scale::factor);
  register_list<Scale>("Scale[]");
  value_object<Encoder>("Encoder")
      .field("columns", &Encoder::columns)
      .field("features", &Encoder::features)
      .field("scales", &Encoder::scales)
      .field("target", &Encoder::target);

  using emscripten::function;
  function("generateRows(recipe, seed)", &generate_rows);
  function("frameOf(run)", +[](const Run& run) { return run.data().frame(); });
  function("encoderOf(run)", +[](const Run& run) { return run.data().encoder(); });
  function("valuesOf(run)", +[](const Run& run) { return run.data().rows().values; });
  function("targetsOf(run)", +[](const Run& run) { return run.data().rows().targets; });
  function("firstRowCount(run)", +[](const Run& run) { return run.data().first_splits().size(); });
  function("rowOf(run, row)", &row_of);
  function("columnOf(run, column)", &column_of);
  function("truthOf(run, count)", &truth_of);
}

void bind_evaluation() {
  value_object<ClassScore>("ClassScore")
      .field("precision", &ClassScore::precision)
      .field("recall", &ClassScore::recall)
      .field("f1", &ClassScore::f1)
      .field("support", &ClassScore::support);
  register_list<ClassScore>("ClassScore[]");
  value_object<Metrics>("Metrics")
      .field("count", &Metrics::count)
      .field("loss", &Metrics::loss)
      .field("accuracy", &Metrics::accuracy)
      .field("confusion", &Metrics::confusion)
      .field("perClass", &Metrics::per_class)
      .field("macro", &Metrics::macro)
      .field("rmse", &Metrics::rmse)
      .field("mae", &Metrics::mae)
      .field("r2", &Metrics::r2);
  emscripten::class_<Evaluation>("Evaluation")
      .constructor(&begin_evaluation, emscripten::allow_raw_pointers())
      .function("advance(run)", &evaluate_chunk)
      .function("metrics(run)", &metrics_of)
      .function("rows", &Evaluation::rows)
      .function("predicted", &Evaluation::predicted)
      .function("confidence", &Evaluation::confidence);
}

EMSCRIPTEN_BINDINGS(results) {
  bind_data();
  bind_evaluation();
  value_object<Grid>("Grid")
      .field("width", &Grid::width)
      .field("height", &Grid::height)
      .field("xColumn", &Grid::x_column)
      .field("yColumn", &Grid::y_column);
  using emscripten::function;
  function("decisionField(run, grid)", &decision_field);
  function("unitFields(run, grid, widest)", &unit_fields);
  function("curvePieces(run, grid)", &curve_pieces);
  function(
      "predictRows(run, raw)",
      +[](const Run& run, const std::vector<float>& raw) { return predict_rows(run, raw); });
}

}  // namespace
}  // namespace glassnet

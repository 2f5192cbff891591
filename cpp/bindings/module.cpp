// All that the page and the command line can call. wire.h says how the values cross.
#include "bindings/errands.h"
#include "bindings/wire.h"
#include "data/digits/handwriting.h"
#include "data/digits/picture.h"
#include "data/digits/reader_examples.h"
#include "data/gaps.h"
#include "data/idx.h"
#include "inspect/autoencoder.h"
#include "inspect/diagnosis/diagnosis.h"
#include "inspect/digit_reader.h"
#include "inspect/exercise.h"
#include "inspect/field.h"
#include "inspect/fooling.h"
#include "inspect/gradient_check.h"
#include "inspect/hidden_space.h"
#include "inspect/importance.h"
#include "inspect/landscape/landscape.h"
#include "inspect/layer_health.h"
#include "inspect/network_info.h"
#include "inspect/sample.h"
#include "inspect/trace.h"
#include "inspect/unit_portrait.h"
#include "inspect/weight_map.h"
#include "train/saved_state.h"

namespace glassnet {

// An experiment's changes go in one at a time, through Run.
template <>
inline constexpr bool wire::stays_behind<std::vector<Change>> = true;

namespace {

using emscripten::function;
using wire::plain;

using Bytes = std::vector<std::uint8_t>;
using Values = std::vector<float>;
using FlatStrokes = std::vector<Values>;  // each stroke is x, y, x, y, …

Run* open_run(Experiment experiment) { return new Run(std::move(experiment)); }

// A link can hold thousands of changes, so their fields cross as bare numbers.
template <class Action, class... Fields>
void add_change(Run& run, double step, Fields... fields) {
  run.add_change({static_cast<std::int64_t>(step), Action{std::move(fields)...}});
}

std::vector<Record> history_from(const Run& run, std::size_t first) {
  return {run.history().begin() + std::min(first, run.history().size()), run.history().end()};
}

const std::vector<int>& rows_in(const Run& run, Split split) {
  if (split == Split::unused) throw Error("unknown-name");
  return run.state().splits.rows(split);
}

int row_in(const Run& run, Split split, int place) {
  check_index("no-such-row", place, rows_in(run, split).size());
  return rows_in(run, split)[place];
}

int count_of(const Run& run, Split split) { return rows_in(run, split).size(); }
double keep_trail(Run& run) { return run.keep_trail(); }
int history_length(const Run& run) { return run.history().size(); }
int applied_changes(const Run& run) { return run.state().applied_changes; }
int classes_of(const Run& run) { return run.state().classes; }
int parameter_count(const Run& run) { return run.state().network.parameters.count(); }
double rate_of(const Run& run) { return run.state().training.rate.at(run.state().position.epoch); }
unsigned fingerprint_of(const Run& run) { return fingerprint(run.state().network.parameters); }
Values parameters_of(const Run& run) { return run.state().network.parameters.logical(); }
const Position& position_of(const Run& run) { return run.state().position; }
const Architecture& architecture_of(const Run& run) { return run.state().network.architecture; }

Architecture first_architecture(const Run& run) {
  return architecture_for(run.experiment().network, run.data().spec(), run.data().spec().classes);
}

void bind_run() {
  const emscripten::class_<Run> run("Run");
  errands::bind(run);
  run.constructor(plain<&open_run>(), emscripten::allow_raw_pointers())
      .function("advance(goal, milliseconds)", plain<&Run::advance>())
      .function("ensureFinite", plain<&Run::ensure_finite>())
      .function("addPoint(step, x, y, label)", plain<&add_change<AddPoint, int, int, int>>())
      .function("erasePoint(step, index, added)", plain<&add_change<ErasePoint, int, bool>>())
      .function("setParameter(step, index, value)", plain<&add_change<SetParameter, int, float>>())
      .function("switchUnit(step, layer, unit, on)",
                plain<&add_change<SwitchUnit, int, int, bool>>())
      .function("setTraining(step, training)", plain<&add_change<Training, Training>>())
      .function("keepChanges(count)", plain<&Run::keep_changes>())
      .function("keepSparseHistory", &Run::keep_sparse_history)
      .function("keepTrail", &keep_trail)
      .function("fillTrail(retraced)", plain<&Run::fill_trail>())
      .function("save", plain<&save_state>())
      .function("load(state)", plain<&load_state>())
      .function("historyFrom(first)", plain<&history_from>())
      .function("historyLength", &history_length)
      .function("rowsOf(split)", plain<&rows_in>())
      .function("rowIn(split, place)", plain<&row_in>())
      .function("countOf(split)", plain<&count_of>())
      .function("position", plain<&position_of>())
      .function("architecture", plain<&architecture_of>())
      .function("firstArchitecture", plain<&first_architecture>())
      .function("parameters", plain<&parameters_of>())
      .function("parameterCount", &parameter_count)
      .function("fingerprint", plain<&fingerprint_of>())
      .function("appliedChanges", &applied_changes)
      .function("classes", &classes_of)
      .function("rate", &rate_of)
      .function("hasDiverged", &Run::has_diverged)
      .function("trainSeconds", &Run::train_seconds)
      .function("examplesTrained", &Run::examples_trained);
}

Rows generate_rows(const Recipe& recipe, std::uint32_t seed) {
  Random random(seed);
  return generate(recipe, random);
}

Values row_of(const Run& run, int row) {
  check_index("no-such-row", row, run.data().rows().count());
  return as_list(rows_of(run.data().rows().value_matrix(), row));
}

Values column_of(const Run& run, int column) {
  check_index("no-such-column", column, run.data().rows().columns);
  return as_list(run.data().rows().value_matrix().col(column));
}

Axis target_axis(const Run& run, int target) {
  check_index("no-such-column", target, run.data().rows().target_columns);
  const bool is_framed = target == 0;
  return is_framed ? run.data().frame().target
                   : axis_around(run.data().rows().target_matrix(), target);
}

Values medians_of(const Run& run) {
  return medians(run.data().rows(), run.data().first_splits().rows(Split::train));
}

Values truth_of(const Run& run, int count) {
  Values heights;
  for (int i = 0; i < count; ++i) {
    const float x = run.data().frame().columns.at(0).at(i / (count - 1.0F));
    if (const auto height = true_curve(run.data().spec().recipe, x)) heights.push_back(*height);
  }
  return heights;
}

const Frame& frame_of(const Run& run) { return run.data().frame(); }
const Encoder& encoder_of(const Run& run) { return run.data().encoder(); }
const Values& values_of(const Run& run) { return run.data().rows().values; }
const Values& targets_of(const Run& run) { return run.data().rows().targets; }
int target_count(const Run& run) { return run.data().rows().target_columns; }
int row_count(const Run& run) { return run.data().rows().count(); }
int first_row_count(const Run& run) { return run.data().first_splits().size(); }

void bind_data() {
  function("generateRows(recipe, seed)", plain<&generate_rows>());
  function("frameOf(run)", plain<&frame_of>());
  function("encoderOf(run)", plain<&encoder_of>());
  function("valuesOf(run)", plain<&values_of>());
  function("targetsOf(run)", plain<&targets_of>());
  function("targetCount(run)", &target_count);
  function("targetAxis(run, target)", plain<&target_axis>());
  function("mediansOf(run)", plain<&medians_of>());
  function("rowCount(run)", &row_count);
  function("firstRowCount(run)", &first_row_count);
  function("rowOf(run, row)", plain<&row_of>());
  function("columnOf(run, column)", plain<&column_of>());
  function("truthOf(run, count)", plain<&truth_of>());
}

Evaluation* begin_evaluation(const Run& run, const std::vector<int>& rows, int limit) {
  for (const int row : rows) check_index("no-such-row", row, run.data().rows().count());
  return new Evaluation(sample_rows(rows, limit));
}

bool evaluate_chunk(Evaluation& evaluation, const Run& run) {
  if (!evaluation.is_done()) evaluation.evaluate_chunk(run.state(), run.data(), run.spare_pass());
  return evaluation.is_done();
}

Metrics metrics_of(const Evaluation& evaluation, const Run& run) {
  return evaluation.metrics(run.state(), run.data());
}

Values predict(const Run& run, const Values& raw) { return predict_rows(run, raw); }

Values class_scores(const Run& run, const Values& outputs) {
  return run.state().network.architecture.head.scores(outputs);
}

void bind_inspection() {
  emscripten::class_<Evaluation>("Evaluation")
      .constructor(plain<&begin_evaluation>(), emscripten::allow_raw_pointers())
      .function("advance(run)", plain<&evaluate_chunk>())
      .function("metrics(run)", plain<&metrics_of>())
      .function("rows", plain<&Evaluation::rows>())
      .function("predicted", plain<&Evaluation::predicted>())
      .function("confidence", plain<&Evaluation::confidence>());
  function("describe(architecture)", plain<&describe>());
  function("predictRows(run, raw)", plain<&predict>());
  function("classScores(run, outputs)", plain<&class_scores>());
  function("decisionField(run, grid)", plain<&decision_field>());
  function("unitFields(run, grid, widest)", plain<&unit_fields>());
  function("curvePieces(run, grid, output)", plain<&curve_pieces>());
  function("trace(run, focus)", plain<&trace>());
  function("nextUpdate(run, address)", plain<&next_update>());
  function("baseline(run, split)", plain<&baseline>());
  function("importance(run, split, limit, first, columns)", plain<&importance>());
  function("activated(activation, z)", plain<&activated>());
  function("layerHealth(run)", plain<&layer_health>());
  function("checkGradient(run)", plain<&check_gradient>());
  function("solve(exercise, ways, differentiated)", plain<&solve>());
  function("diagnose(run)", plain<&diagnose>());
  function("weightMaps(run, widest, withGradients)", plain<&weight_maps>());
  function("incomingWeights(run, widest)", plain<&incoming_weights>());
  function("hiddenSpace(run, view)", plain<&hidden_space>());
  function("reconstructRows(run, rows)", plain<&reconstruct_rows>());
  function("reconstructImage(run, image)", plain<&reconstruct_image>());
  function("encodeRows(run, rows)", plain<&encode_rows>());
  function("decodeCodes(run, codes)", plain<&decode_codes>());
}

Bytes to_bytes(const DigitImage& image) { return {image.begin(), image.end()}; }

DigitImage to_image(const Bytes& bytes) {
  DigitImage image;
  check_count("pixel-count", bytes.size(), image.size());
  std::ranges::copy(bytes, image.begin());
  return image;
}

std::vector<Stroke> to_strokes(const FlatStrokes& flat_strokes) {
  std::vector<Stroke> strokes;
  for (const Values& flat : flat_strokes) {
    Stroke& stroke = strokes.emplace_back();
    for (std::size_t i = 0; i + 1 < flat.size(); i += 2) stroke.push_back({flat[i], flat[i + 1]});
  }
  return strokes;
}

Bytes draw(const FlatStrokes& flat_strokes, bool fitted) {
  const std::vector<Stroke> strokes = to_strokes(flat_strokes);
  return to_bytes(fitted ? draw_strokes(strokes) : draw_strokes_in_place(strokes));
}

FlatStrokes write(int digit, std::uint32_t seed) {
  Random random(seed);
  FlatStrokes flat_strokes;
  for (const Stroke& stroke : write_digit(digit, random)) {
    Values& flat = flat_strokes.emplace_back();
    for (const PenPoint point : stroke) flat.insert(flat.end(), {point.x, point.y});
  }
  return flat_strokes;
}

Judge judge_of(DigitReader& reader) {
  return [&reader](const DigitImage& image) { return reader.read(image).probabilities; };
}

std::vector<Mark> marks_in_strokes(DigitReader& reader, const FlatStrokes& strokes) {
  return split_strokes(to_strokes(strokes), judge_of(reader));
}

std::vector<Mark> marks_in_picture(DigitReader& reader, const Bytes& rgba, int width, int height,
                                   bool as_one) {
  return split_picture(rgba, width, height, as_one ? Judge() : judge_of(reader));
}

std::shared_ptr<ImageSet> image_set(const Bytes& images, const Bytes& labels) {
  return std::make_shared<ImageSet>(images, labels);
}

std::shared_ptr<ImageSet> images_from_idx(const Bytes& images, const Bytes& labels) {
  return std::make_shared<ImageSet>(read_idx(images, labels));
}

std::shared_ptr<ImageSet> generated(int count, std::uint32_t seed) {
  return std::make_shared<ImageSet>(generate_digits(count, seed));
}

std::shared_ptr<ImageSet> generated_marks(int count, std::uint32_t seed) {
  return std::make_shared<ImageSet>(generate_marks(count, seed));
}

Bytes image_at(const Run& run, int row) {
  check_index("no-such-row", row, run.data().has_images() ? run.data().rows().count() : 0);
  return to_bytes(run.data().image(row).dense());
}

Bytes distorted(const Bytes& image, const Distortion& distortion, std::uint32_t seed) {
  Random random(seed);
  return to_bytes(distort(to_image(image), distortion, random));
}

DigitReader* make_reader(const Architecture& architecture, const Values& parameters) {
  Network<float> network(architecture);
  network.parameters.assign_logical(parameters);
  return new DigitReader(std::move(network));
}

Reading read(DigitReader& reader, const Bytes& image) { return reader.read(to_image(image)); }

Values evidence(DigitReader& reader, const Bytes& image, int label) {
  return reader.evidence(to_image(image), label);
}

UnitPortrait portrait_in(const DigitReader& reader, int depth, int unit, int connections) {
  return portray_unit(reader.network(), depth, unit, connections);
}

std::vector<Excitement> extremes_in(const DigitReader& reader, int depth, int unit,
                                    const ImageSet& images, int count) {
  return extreme_examples(reader.network(), depth, unit, images, count);
}

Bytes fooled(const DigitReader& reader, const Bytes& image, int target, int strongest) {
  return fool(reader.network(), to_image(image), target, strongest);
}

void bind_digits() {
  emscripten::class_<ImageSet>("ImageSet")
      .smart_ptr<std::shared_ptr<ImageSet>>("ImageSet")
      .function("count", &ImageSet::count)
      .function("classes", &ImageSet::classes);
  constexpr emscripten::nonnull<emscripten::ret_val> never_null;
  function("imageSet(images, labels)", plain<&image_set>(), never_null);
  function("readIdx(images, labels)", plain<&images_from_idx>(), never_null);
  function("generateDigits(count, seed)", plain<&generated>(), never_null);
  function("generateMarks(count, seed)", plain<&generated_marks>(), never_null);
  function("drawStrokes(strokes, fitted)", plain<&draw>());
  function("writeDigit(digit, seed)", plain<&write>());
  function("imageAt(run, row)", plain<&image_at>());
  function("distortImage(image, distortion, seed)", plain<&distorted>());
  emscripten::class_<DigitReader>("DigitReader")
      .constructor(plain<&make_reader>(), emscripten::allow_raw_pointers())
      .function("splitStrokes(strokes)", plain<&marks_in_strokes>())
      .function("splitPicture(rgba, width, height, asOne)", plain<&marks_in_picture>())
      .function("read(image)", plain<&read>())
      .function("portrayUnit(depth, unit, connections)", plain<&portrait_in>())
      .function("extremeExamples(depth, unit, images, count)", plain<&extremes_in>())
      .function("fool(image, target, strongest)", plain<&fooled>())
      .function("evidence(image, label)", plain<&evidence>())
      .function("weightImage(unit)", plain<&DigitReader::weight_image>());
}

Landscape* open_landscape(const Run& run, const Plane& plane) { return new Landscape(run, plane); }

void bind_landscape() {
  emscripten::class_<Landscape>("Landscape")
      .constructor(plain<&open_landscape>(), emscripten::allow_raw_pointers())
      .function("extent", plain<&Landscape::extent>())
      .function("moveTo(across, up)", &Landscape::move_to)
      .function("moveAlongPath(index)", plain<&Landscape::move_along_path>())
      .function("moveToNextStep", plain<&Landscape::move_to_next_step>())
      .function("loss", &Landscape::loss)
      .function("penalty", &Landscape::penalty)
      .function("slopes", plain<&Landscape::slopes>())
      .function("parameters", plain<&Landscape::parameters>())
      .function("startRacing(training)", plain<&Landscape::start_racing>())
      .function("race", plain<&Landscape::race>())
      .function("tradeWith(run)", &Landscape::trade_with);
}

EMSCRIPTEN_BINDINGS(glassnet) {
  bind_run();
  bind_data();
  bind_inspection();
  bind_landscape();
  bind_digits();
  if (wire::is_declaring) function("declarations", +[] { return wire::declarations; });
}

}  // namespace
}  // namespace glassnet

// The values that go into a run.
#include "train/experiment.h"

#include "bindings/wire.h"
#include "data/idx.h"

namespace glassnet {
namespace {

using emscripten::value_object;

std::shared_ptr<ImageSet> images_from_idx(const std::vector<std::uint8_t>& images,
                                          const std::vector<std::uint8_t>& labels) {
  return std::make_shared<ImageSet>(read_idx(images, labels));
}

void bind_data() {
  register_names<Source>();
  register_names<Task>();
  register_names<TestRows>();
  register_names<Scaling>();
  register_names<Feature>();
  register_names<Split>();
  register_list<Feature>("string[]");

  emscripten::class_<ImageSet>("ImageSet")
      .smart_ptr<std::shared_ptr<ImageSet>>("ImageSet")
      .function("count", &ImageSet::count)
      .function("classes", &ImageSet::classes);
  register_list<std::shared_ptr<ImageSet>>("ImageSet[]");
  emscripten::function("readIdx(images, labels)", &images_from_idx,
                       emscripten::nonnull<emscripten::ret_val>());

  value_object<Recipe>("Recipe")
      .field("name", &Recipe::name)
      .field("count", &Recipe::count)
      .field("noise", &Recipe::noise)
      .field("classes", &Recipe::classes)
      .field("dimensions", &Recipe::dimensions);
  value_object<Rows>("Rows")
      .field("columns", &Rows::columns)
      .field("values", &Rows::values)
      .field("targets", &Rows::targets);
  value_object<SplitSizes>("SplitSizes")
      .field("testPercent", &SplitSizes::test_percent)
      .field("validationPercent", &SplitSizes::validation_percent)
      .field("trainLimit", &SplitSizes::train_limit)
      .field("testLimit", &SplitSizes::test_limit);
  value_object<DataSpec>("DataSpec")
      .field("source", &DataSpec::source)
      .field("task", &DataSpec::task)
      .field("classes", &DataSpec::classes)
      .field("seed", &DataSpec::seed)
      .field("recipe", &DataSpec::recipe)
      .field("rows", &DataSpec::rows)
      .field("extent", &DataSpec::extent)
      .field("images", &DataSpec::images)
      .field("testImages", &DataSpec::test_images)
      .field("extraImages", &DataSpec::extra_images)
      .field("testRows", &DataSpec::test_rows)
      .field("sizes", &DataSpec::sizes)
      .field("features", &DataSpec::features)
      .field("scaling", &DataSpec::scaling)
      .field("scaleOnAllRows", &DataSpec::scale_on_all_rows);
  value_object<Distortion>("Distortion")
      .field("affine", &Distortion::affine)
      .field("elastic", &Distortion::elastic)
      .field("thickness", &Distortion::thickness);
}

void bind_network() {
  register_names<Activation>();
  register_names<Output>();
  register_names<Loss>();
  register_names<Initializer>();
  register_list<Activation>("string[]");
  value_object<NetworkSpec>("NetworkSpec")
      .field("hidden", &NetworkSpec::hidden)
      .field("activations", &NetworkSpec::activations)
      .field("skip", &NetworkSpec::skip)
      .field("output", &NetworkSpec::output)
      .field("loss", &NetworkSpec::loss)
      .field("oneUnitForTwoClasses", &NetworkSpec::one_unit_for_two_classes)
      .field("outputs", &NetworkSpec::outputs)
      .field("initializer", &NetworkSpec::initializer)
      .field("bias", &NetworkSpec::bias)
      .field("parameters", &NetworkSpec::parameters);
}

void bind_training() {
  register_names<Optimizer>();
  register_names<Penalty>();
  register_names<Schedule>();
  value_object<UpdateRule>("UpdateRule")
      .field("optimizer", &UpdateRule::optimizer)
      .field("momentum", &UpdateRule::momentum)
      .field("decay", &UpdateRule::decay)
      .field("penalty", &UpdateRule::penalty)
      .field("lambda", &UpdateRule::lambda)
      .field("clip", &UpdateRule::clip);
  value_object<LearningRate>("LearningRate")
      .field("initial", &LearningRate::initial)
      .field("schedule", &LearningRate::schedule)
      .field("gamma", &LearningRate::gamma)
      .field("period", &LearningRate::period);
  value_object<Training>("Training")
      .field("rule", &Training::rule)
      .field("rate", &Training::rate)
      .field("batch", &Training::batch)
      .field("shuffle", &Training::shuffle)
      .field("dropout", &Training::dropout);
  value_object<EarlyStopping>("EarlyStopping")
      .field("patience", &EarlyStopping::patience)
      .field("lastEpoch", &EarlyStopping::last_epoch);
}

EMSCRIPTEN_BINDINGS(experiment) {
  register_list<std::uint8_t>("Uint8Array");
  register_list<int>("Int32Array");
  register_list<float>("Float32Array");
  register_list<double>("Float64Array");
  register_list<std::vector<float>>("Float32Array[]");
  bind_data();
  bind_network();
  bind_training();

  // Its changes go in one at a time, through Run.
  value_object<Experiment>("Experiment")
      .field("data", &Experiment::data)
      .field("network", &Experiment::network)
      .field("training", &Experiment::training)
      .field("earlyStopping", &Experiment::early_stopping)
      .field("distortion", &Experiment::distortion)
      .field("seed", &Experiment::seed);
  value_object<AddPoint>("AddPoint")
      .field("x", &AddPoint::x)
      .field("y", &AddPoint::y)
      .field("label", &AddPoint::label);
  value_object<ErasePoint>("ErasePoint")
      .field("index", &ErasePoint::index)
      .field("added", &ErasePoint::added);
  value_object<SetParameter>("SetParameter")
      .field("index", &SetParameter::index)
      .field("value", &SetParameter::value);
  value_object<SwitchUnit>("SwitchUnit")
      .field("layer", &SwitchUnit::layer)
      .field("unit", &SwitchUnit::unit)
      .field("on", &SwitchUnit::on);
}

}  // namespace
}  // namespace glassnet

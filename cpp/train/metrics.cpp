#include "train/metrics.h"

#include <cmath>

namespace glassnet {
namespace {

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

}  // namespace

Metrics score_classes(std::span<const float> actual, std::span<const float> predicted,
                      int classes) {
  Metrics metrics;
  metrics.count = actual.size();
  metrics.confusion.resize(classes * classes);
  View<int> confusion = as_rows(metrics.confusion, classes);
  for (int i = 0; i < metrics.count; ++i) ++confusion(int(actual[i]), int(predicted[i]));

  int correct = 0;
  int present = 0;
  ClassScore sum;
  for (int label = 0; label < classes; ++label) {
    const int support = confusion.row(label).sum();
    const int claimed = confusion.col(label).sum();
    const int hits = confusion(label, label);
    const ClassScore score{ratio(hits, claimed), ratio(hits, support),
                           ratio(2 * hits, support + claimed), support};
    metrics.per_class.push_back(score);
    correct += hits;
    present += static_cast<int>(support + claimed > 0);
    sum = {sum.precision + score.precision, sum.recall + score.recall, sum.f1 + score.f1, 0};
  }
  metrics.macro = {ratio(sum.precision, present), ratio(sum.recall, present),
                   ratio(sum.f1, present), metrics.count};
  if (metrics.count > 0) metrics.accuracy = ratio(correct, metrics.count);
  return metrics;
}

Metrics score_values(const ConstView<float>& actual, const ConstView<float>& predicted) {
  const int count = actual.rows();
  if (count == 0) return {};
  Metrics metrics{.count = count, .rmse = 0, .mae = 0, .r2 = 0};
  for (int target = 0; target < actual.cols(); ++target) {
    const auto y = actual.col(target).cast<double>().array();
    const auto errors = predicted.col(target).cast<double>().array() - y;
    const double squared_errors = errors.square().sum();
    const double variation = (y - y.mean()).square().sum();
    auto& [rmse, mae, r2] = metrics.per_target;
    rmse.push_back(std::sqrt(squared_errors / count));
    mae.push_back(errors.abs().mean());
    r2.push_back(variation > 0 ? 1 - squared_errors / variation : no_figure);
    metrics.rmse += rmse.back() / actual.cols();
    metrics.mae += mae.back() / actual.cols();
    metrics.r2 += r2.back() / actual.cols();
  }
  return metrics;
}

float ReconstructionErrors::add(std::span<const float> inputs, std::span<const float> outputs) {
  if (count_++ == 0) input_sums_.setZero(std::ssize(inputs));
  const Eigen::Map<const Eigen::ArrayXf> x(inputs.data(), std::ssize(inputs));
  const Eigen::Map<const Eigen::ArrayXf> a(outputs.data(), std::ssize(outputs));
  const double squared = (a - x).cast<double>().square().sum();
  squared_ += squared;
  absolute_ += (a - x).cast<double>().abs().sum();
  input_squares_ += x.cast<double>().square().sum();
  input_sums_ += x.cast<double>();
  return std::sqrt(squared / x.size());
}

double ReconstructionErrors::spread() const {
  const double variation = input_squares_ - input_sums_.square().sum() / count_;
  return std::sqrt(std::max(variation, 0.0) / count_ / input_sums_.size());
}

Metrics ReconstructionErrors::metrics() const {
  if (count_ == 0) return {};
  const double numbers = double(count_) * input_sums_.size();
  const double rmse = std::sqrt(squared_ / numbers);
  const double left = rmse / spread();
  return {.count = count_,
          .rmse = rmse,
          .mae = absolute_ / numbers,
          .r2 = spread() > 0 ? 1 - left * left : no_figure};
}

}  // namespace glassnet

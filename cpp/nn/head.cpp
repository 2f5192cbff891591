// Here the lanes hold four examples of one output unit, so a softmax needs no sum across lanes and
// a lone output unit wastes none.
#include "nn/head.h"

#include <algorithm>

#include "nn/kernels/functions.h"

namespace glassnet {
namespace {

template <class T>
auto gather(MatrixView<T> from, int row, int unit) {
  return Lanes<std::remove_const_t<T>>{from(row, unit), from(row + 1, unit), from(row + 2, unit),
                                       from(row + 3, unit)};
}

template <class T>
void scatter(MatrixView<T> to, int row, int unit, std::type_identity_t<Lanes<T>> values) {
  for (int lane = 0; lane < lane_count; ++lane) to(row + lane, unit) = values[lane];
}

template <class T>
Lanes<T> largest(MatrixView<const T> values, int row) {
  Lanes<T> most = gather(values, row, 0);
  for (int unit = 1; unit < values.columns; ++unit) most = max(most, gather(values, row, unit));
  return most;
}

template <class T>
Lanes<T> wanted(const Head& head, Lanes<T> targets, int unit, int units) {
  if (!head.classifies) return targets;
  const T label = units == 1 ? 1 : unit;
  return targets == label ? constant<T, 1.0> : Lanes<T>(head.off_value());
}

template <class T>
void softmax(MatrixView<const T> logits, MatrixView<T> outputs, int row) {
  const Lanes<T> most = largest(logits, row);
  Lanes<T> sum{};
  for (int unit = 0; unit < logits.columns; ++unit) {
    const Lanes<T> power = bounded_exp(gather(logits, row, unit) - most);
    scatter(outputs, row, unit, power);
    sum += power;
  }
  for (int unit = 0; unit < logits.columns; ++unit) {
    scatter(outputs, row, unit, gather(outputs, row, unit) / sum);
  }
}

}  // namespace

template <class T>
void Head::predict(const MatrixView<const T>& logits, const MatrixView<T>& outputs) const {
  const auto each_unit = [&](auto function) {
    for (int unit = 0; unit < logits.columns; ++unit) {
      for (int row = 0; row < logits.rows; row += lane_count) {
        scatter(outputs, row, unit, function(gather(logits, row, unit)));
      }
    }
  };
  switch (output) {
    case Output::softmax:
      for (int row = 0; row < logits.rows; row += lane_count) softmax(logits, outputs, row);
      return;
    case Output::sigmoid: return each_unit([](Lanes<T> z) { return sigmoid(z); });
    case Output::tanh: return each_unit([](Lanes<T> z) { return tanh(z); });
    case Output::linear: return each_unit([](Lanes<T> z) { return z; });
  }
}

template <class T>
double Head::total_loss(MatrixView<const T> logits, MatrixView<const T> outputs,
                        const T* targets) const {
  double total = 0;
  for (int row = 0; row < logits.rows; row += lane_count) {
    Lanes<T> sum{};
    // −log p(class) = (largest logit − its logit) − log p(likeliest), and that p is never tiny.
    const bool is_softmax = output == Output::softmax;
    const Lanes<T> most = largest(logits, row);
    if (is_softmax) sum = -log(largest(outputs, row));
    for (int unit = 0; unit < logits.columns; ++unit) {
      const Lanes<T> z = gather(logits, row, unit);
      const Lanes<T> value = gather(outputs, row, unit);
      const Lanes<T> target = wanted(*this, load(targets + row), unit, logits.columns);
      if (loss == Loss::squared) {
        sum += T(0.5) * (value - target) * (value - target);
      } else if (loss == Loss::absolute) {
        sum += abs(value - target);
      } else if (is_softmax) {
        sum += target * (most - z);
      } else {
        sum += max(z, 0) - z * target - log(max(value, 1 - value));
      }
    }
    for (int lane = 0; lane < std::min(lane_count, logits.rows - row); ++lane) total += sum[lane];
  }
  return total;
}

template <class T>
void Head::differentiate(const MatrixView<const T>& outputs, const T* targets, T scale,
                         const MatrixView<T>& deltas) const {
  const Head head = *this;  // a copy, which the stores below cannot alias
  for (int unit = 0; unit < outputs.columns; ++unit) {
    for (int row = 0; row < outputs.rows; row += lane_count) {
      const Lanes<T> value = gather(outputs, row, unit);
      Lanes<T> delta = value - wanted(head, load(targets + row), unit, outputs.columns);
      if (head.loss == Loss::absolute) delta = sign(delta);
      // Cross-entropy's derivative cancels the slope of a softmax or a sigmoid.
      if (head.loss != Loss::cross_entropy) {
        if (head.output == Output::sigmoid) delta *= value * (1 - value);
        if (head.output == Output::tanh) delta *= 1 - value * value;
      }
      scatter(deltas, row, unit, scale * delta);
    }
  }
}

int Head::predicted_class(std::span<const float> outputs) const {
  if (outputs.size() == 1) return static_cast<int>(outputs[0] > (1 + off_value()) / 2);
  return std::ranges::max_element(outputs) - outputs.begin();
}

template void Head::predict(const MatrixView<const float>&, const MatrixView<float>&) const;
template void Head::predict(const MatrixView<const double>&, const MatrixView<double>&) const;
template double Head::total_loss(MatrixView<const float>, MatrixView<const float>,
                                 const float*) const;
template double Head::total_loss(MatrixView<const double>, MatrixView<const double>,
                                 const double*) const;
template void Head::differentiate(const MatrixView<const float>&, const float*, float,
                                  const MatrixView<float>&) const;
template void Head::differentiate(const MatrixView<const double>&, const double*, double,
                                  const MatrixView<double>&) const;

}  // namespace glassnet

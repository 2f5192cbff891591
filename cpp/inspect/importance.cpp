#include "inspect/importance.h"

#include <algorithm>
#include <cmath>

#include "inspect/field.h"

namespace glassnet {
namespace {

// [examples × targets] for both.
Metrics score_against(const Run& run, const Matrix<float>& actual,
                      const std::vector<float>& predicted) {
  const int classes = run.state().classes;
  return classes > 0 ? score_classes({actual.data(), predicted.size()}, predicted, classes)
                     : score_values(view_of(actual), as_rows(predicted, actual.cols()));
}

std::vector<float> constant_guess(const Run& run) {
  const Rows& rows = run.data().rows();
  const std::vector<int>& train = run.state().splits.rows(Split::train);
  if (const int classes = run.state().classes; classes > 0) {
    std::vector<int> votes(classes);
    for (const int row : train) ++votes[rows.label(row)];
    return {float(std::ranges::max_element(votes) - votes.begin())};
  }
  std::vector<float> means(rows.target_columns);
  for (int column = 0; float& mean : means) {
    double sum = 0;
    for (const int row : train) sum += rows.target_matrix()(row, column);
    mean = sum / train.size();
    ++column;
  }
  return means;
}

double accuracy_or_r2(const Run& run, const std::vector<float>& raw, const Matrix<float>& actual) {
  const std::vector<float> outputs = predict_rows(run, raw);
  if (run.state().classes == 0) return score_against(run, actual, outputs).r2;
  const Architecture& network = run.state().network.architecture;
  const std::size_t units = network.outputs();
  std::vector<float> chosen(actual.rows());
  for (std::size_t row = 0; row < chosen.size(); ++row) {
    chosen[row] = network.head.predicted_class(std::span(outputs).subspan(row * units, units));
  }
  return score_against(run, actual, chosen).accuracy;
}

}  // namespace

Metrics baseline(const Run& run, Split split) {
  const Matrix<float> actual =
      pick_rows(run.data().rows().target_matrix(), run.state().splits.rows(split));
  const std::vector<float> guess = constant_guess(run);
  std::vector<float> guesses(actual.size());
  for (std::size_t i = 0; i < guesses.size(); ++i) guesses[i] = guess[i % guess.size()];
  return score_against(run, actual, guesses);
}

Importance importance(const Run& run, Split split, int limit, int first, int columns) {
  const Rows& data = run.data().rows();
  check_index("no-such-column", first, data.columns);
  check_index("no-such-column", first + columns - 1, data.columns);
  std::vector<int> rows = sample_rows(run.state().splits.rows(split), limit);
  const Matrix<float> actual = pick_rows(data.target_matrix(), rows);
  std::vector<float> raw = as_list(pick_rows(data.value_matrix(), rows));
  const double intact = accuracy_or_r2(run, raw, actual);

  Random random(0);  // every column gets the same shuffles, so that their figures compare well
  double sum = 0;
  double squares = 0;
  for (int round = 0; round < Importance::shuffles; ++round) {
    random.shuffle(rows);
    for (int place = 0; const int row : rows) {
      std::copy_n(&data.values[row * data.columns + first], columns,
                  &raw[place++ * data.columns + first]);
    }
    const double lost = intact - accuracy_or_r2(run, raw, actual);
    sum += lost;
    squares += lost * lost;
  }
  const double mean = sum / Importance::shuffles;
  return {mean, std::sqrt(std::max(squares / Importance::shuffles - mean * mean, 0.0))};
}

}  // namespace glassnet

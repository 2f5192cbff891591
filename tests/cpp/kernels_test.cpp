// Each kernel against a scalar twin in double precision, on sizes that are no multiple of four too.
#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <map>

#include "base/power.h"
#include "experiments.h"
#include "nn/kernels/elementwise.h"
#include "nn/kernels/products.h"

namespace glassnet {
namespace {

using View = MatrixView<const float>;
using Formula = std::function<double(int row, int column)>;

Matrix<float> random_matrix(int rows, int columns, Random& random, double zeros = 0) {
  Matrix<float> matrix(rows, columns);
  for (int row = 0; row < rows; ++row) {
    std::generate_n(matrix.view().row(row), columns,
                    [&] { return random.uniform() < zeros ? 0 : random.uniform(-1, 1); });
  }
  return matrix;
}

// Padding must stay zero too, or it would leak into the next product.
void expect_matrix(const Matrix<float>& matrix, const Formula& expected, double tolerance = 1e-6) {
  const View view = matrix.view();
  for (int row = 0; row < padded(view.rows); ++row) {
    for (int column = 0; column < view.stride(); ++column) {
      const bool is_padding = row >= view.rows || column >= view.columns;
      ASSERT_NEAR(view(row, column), is_padding ? 0 : expected(row, column),
                  is_padding ? 0 : tolerance)
          << "at " << row << ", " << column;
    }
  }
}

Formula entries(const Matrix<float>& matrix) { return matrix.view(); }

Formula transposed(const Matrix<float>& matrix) {
  return [view = matrix.view()](int row, int column) { return view(column, row); };
}

Formula scalar_product(const Formula& addend, const Formula& a, const Formula& b, int depth) {
  return [=](int row, int column) {
    double sum = addend(row, column);
    for (int i = 0; i < depth; ++i) sum += a(row, i) * b(i, column);
    return sum;
  };
}

void check_products(int rows, int depth, int columns, bool is_sparse, Random& random) {
  SCOPED_TRACE(testing::PrintToString(std::tuple(rows, depth, columns, is_sparse)));
  Signal<float> a{random_matrix(rows, depth, random, 0.7), {rows, depth}, is_sparse};
  for (int row = 0; row < rows; ++row) {
    a.sparse.add_dense_row(std::span<const float>(a.dense.view().row(row), depth));
  }
  Scratch<float> scratch{Buffer<float>(padded(depth) * stride_for(columns), NAN), {rows, depth}};
  constexpr double tolerance = 2e-5;

  const Matrix<float> b = random_matrix(depth, columns, random);
  const Matrix<float> addend = random_matrix(rows, columns, random);
  const Formula first_row = [&](int, int column) { return addend.view()(0, column); };
  Matrix<float> out = random_matrix(rows, columns, random);
  Products<float>::multiply(out.view(), {addend.view().data, 0}, a, b.view());
  expect_matrix(out, scalar_product(first_row, entries(a.dense), entries(b), depth), tolerance);

  const Matrix<float> c = random_matrix(columns, depth, random);
  Products<float>::multiply_by_transposed(out.view(), {addend.view().data, addend.view().stride()},
                                          a, c.view(), scratch);
  expect_matrix(out, scalar_product(entries(addend), entries(a.dense), transposed(c), depth),
                tolerance);

  Matrix<float> sum = b;
  Products<float>::add_transposed_product(sum.view(), a, addend.view(), scratch);
  expect_matrix(sum, scalar_product(entries(b), transposed(a.dense), entries(addend), rows),
                tolerance);
}

TEST(Products, EveryKernelMatchesItsScalarTwin) {
  Random random(1);
  for (const bool is_sparse : {false, true}) {
    for (int columns = 1; columns <= 56; ++columns) {
      check_products(1 + random.below(15), 1 + random.below(20), columns, is_sparse, random);
    }
    for (int i = 0; i < 100; ++i) {
      check_products(1 + random.below(13), 1 + i / 10, 1 + i % 10, is_sparse, random);
    }
    check_products(35, 261, 129, is_sparse, random);  // large enough to be cut into blocks
    check_products(33, 128, 256, is_sparse, random);  // with rows set further apart
    check_products(7, 126, 127, is_sparse, random);
    check_products(5, 401, 101, is_sparse, random);  // with lists taken in two parts
    check_products(3, 801, 70, is_sparse, random);   // and in four
    check_products(5, 301, 437, is_sparse, random);  // in four because the layer is wide
  }
}

TEST(Elementwise, EveryKernelMatchesItsScalarTwin) {
  Random random(2);
  for (const auto [rows, columns] : {std::pair{1, 1}, {3, 5}, {10, 8}, {7, 18}, {5, 127}}) {
    const Matrix<float> first = random_matrix(rows, columns, random);
    const Matrix<float> second = random_matrix(rows, columns, random);
    const View a = first.view();
    const View b = second.view();
    Matrix<float> out(rows, columns);
    Elementwise<float>::multiply(out.view(), a, b);
    expect_matrix(out, [&](int r, int c) { return a(r, c) * b(r, c); });
    Elementwise<float>::add(out.view(), a);
    Elementwise<float>::multiply_rows(out.view(), b.row(0));
    expect_matrix(out, [&](int r, int c) { return (a(r, c) * b(r, c) + a(r, c)) * b(0, c); });

    Matrix<float> sums(1, columns);
    Elementwise<float>::add_column_sums(sums.view().data, a);
    const Formula one = [](int, int) { return 1; };
    expect_matrix(sums, scalar_product([](int, int) { return 0; }, one, a, rows));

    double squares = 0;
    for (const float value : a.padded_values()) squares += value * value;
    EXPECT_NEAR(Elementwise<float>::sum_of_squares(a.padded_values()), squares, 1e-6 * squares);
    for (const float last : {3e38F, INFINITY, NAN}) {
      out.view()(rows - 1, columns - 1) = last;
      EXPECT_EQ(Elementwise<float>::all_finite(out.view().padded_values()), std::isfinite(last));
    }
  }
}

const std::map<std::string, double (*)(double)> scalar_activations{
    {"relu", [](double z) { return z > 0 ? z : 0; }},
    {"tanh", [](double z) { return std::tanh(z); }},
    {"sigmoid", [](double z) { return 1 / (1 + std::exp(-z)); }},
    {"linear", [](double z) { return z; }},
    {"leaky", [](double z) { return z > 0 ? z : z / 100; }},
    {"gelu",
     [](double z) {
       return z / 2 * (1 + std::tanh(std::sqrt(2 / std::numbers::pi) * (z + 0.044715 * z * z * z)));
     }},
    {"sine", [](double z) { return std::sin(z); }},
};

TEST(WholePower, MatchesTheLibraryUntilItGivesZero) {
  for (const double base : {0.0, 0.1, 0.9, 0.999, 1.0}) {
    for (const int exponent : {0, 1, 2, 7, 99, 1000, 65'537, 10'000'000}) {
      const double expected = std::pow(base, exponent);
      EXPECT_NEAR(whole_power(base, exponent), expected, 1e-10 * expected + 1e-100);
    }
  }
}

// A saturated unit's slope is 1 − tanh², so a few roundings in tanh would be most of it.
TEST(Activation, TanhIsRightToOneRoundingWhereItIsFlat) {
  constexpr int count = 20'001;
  Matrix<float> z(1, count);
  for (int i = 0; i < count; ++i) z.view()(0, i) = -12 + 24.0 * i / (count - 1);
  Matrix<float> value = z;
  activate<float>(named<Activation>("tanh"), z.view(), value.view().data, nullptr);
  for (int i = 0; i < count; ++i) {
    ASSERT_NEAR(value.view()(0, i), std::tanh(double{z.view()(0, i)}), 0x1p-23);
    ASSERT_LE(std::abs(value.view()(0, i)), 1);
  }
}

TEST(Activation, ValuesAndSlopesMatchTheirScalarTwinsOverManyScales) {
  constexpr int count = 2001;
  Random random(3);
  Matrix<float> z(1, count);
  std::generate_n(z.view().data, count,
                  [&] { return one_of({-1, 1}, random) * std::exp(random.uniform(-12, 5)); });
  for (const char* name : names(Activation{})) {
    Matrix<float> value = z;
    Matrix<float> slope = z;
    activate<float>(named<Activation>(name), z.view(), value.view().data, slope.view().data);
    const auto twin = scalar_activations.at(name);
    for (int i = 0; i < count; ++i) {
      const double x = z.view()(0, i);
      const double size = std::max(std::abs(twin(x)), std::abs(x) < 1 ? 0.0 : 1.0);
      ASSERT_NEAR(value.view()(0, i), twin(x), 2e-6 * size) << name << " at " << x;
      ASSERT_NEAR(slope.view()(0, i), (twin(x + 1e-6) - twin(x - 1e-6)) / 2e-6, 1e-5)
          << name << " at " << x;
    }
  }
}

TEST(Head, SoftmaxAndItsLossMatchTheirScalarTwinsEvenForHugeLogits) {
  Random random(4);
  const Head head{Output::softmax, Loss::cross_entropy, true};
  for (const float size : {1.0F, 20.0F, 1e6F}) {
    Matrix<float> logits = random_matrix(7, 10, random);
    for (float& logit : logits.view().padded_values()) logit *= size;
    Matrix<float> outputs(7, 10);
    const std::array<float, 8> targets{0, 1, 2, 3, 5, 8, 9};
    head.predict<float>(logits.view(), outputs.view());
    double loss = 0;
    for (int row = 0; row < 7; ++row) {
      const std::span<const float> z(logits.view().row(row), 10);
      const double most = std::ranges::max(z);
      double sum = 0;
      for (const float each : z) sum += std::exp(each - most);
      for (int unit = 0; unit < 10; ++unit) {
        const double expected = std::exp(z[unit] - most) / sum;
        EXPECT_NEAR(outputs.view()(row, unit), expected, 3e-6 * expected + 1e-21);
      }
      loss += std::log(sum) + most - z[targets[row]];
    }
    EXPECT_NEAR(head.total_loss<float>(logits.view(), outputs.view(), targets.data()), loss,
                1e-6 * loss);
  }
}

}  // namespace
}  // namespace glassnet

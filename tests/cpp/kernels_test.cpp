// Each kernel against a scalar twin in double precision, on sizes that are no multiple of four too.
#include <gtest/gtest.h>

#include <cmath>
#include <list>
#include <map>

#include "base/power.h"
#include "experiments.h"
#include "kernels/elementwise.h"
#include "kernels/products.h"

namespace glassnet {
namespace {

using Exact = Matrix<double>;

// The padded layouts that the kernels want, filled at random.
struct Operands {
  Operands(int rows, Random& source) : chunk{.capacity = rows, .rows = rows}, random(source) {}

  void fill(View<float> matrix, double zeros = 0) {
    for (float& value : matrix.reshaped())
      value = random.uniform() < zeros ? 0 : random.uniform(-1, 1);
  }
  Gradient<float> signal(int columns, double zeros = 0) {
    Gradient<float> made(chunk, columns);
    fill(made.view(), zeros);
    return made;
  }
  View<float> weights(int rows, int columns) {
    Buffer<float>& room = rooms.emplace_back(padded(rows) * stride_for(columns));
    fill(view(room.data(), rows, columns, stride_for(columns)));
    return view(room.data(), rows, columns, stride_for(columns));
  }

  Chunk<float> chunk;
  Random& random;
  std::list<Buffer<float>> rooms;
};

ConstView<float> fixed(const View<float>& matrix) { return view_of(matrix); }
Exact exact(const View<float>& matrix) { return matrix.cast<double>(); }

// Padding must stay zero too, or it would leak into the next product.
void expect_matrix(const View<float>& matrix, const Exact& expected, double tolerance = 1e-6) {
  for (int row = 0; row < padded(matrix.rows()); ++row) {
    for (int column = 0; column < matrix.rowStride(); ++column) {
      const bool is_padding = row >= matrix.rows() || column >= matrix.cols();
      ASSERT_NEAR(matrix.data()[row * matrix.rowStride() + column],
                  is_padding ? 0 : expected(row, column), is_padding ? 0 : tolerance)
          << "at " << row << ", " << column;
    }
  }
}

Exact scalar_product(Exact sum, const Exact& a, const Exact& b) {
  for (int row = 0; row < sum.rows(); ++row) {
    for (int column = 0; column < sum.cols(); ++column) {
      double total = 0;
      for (int i = 0; i < a.cols(); ++i)
        total += a.data()[row * a.cols() + i] * b.data()[i * b.cols() + column];
      sum(row, column) += total;
    }
  }
  return sum;
}

using Form = Signal<float>::Form;

void check_products(int rows, int depth, int columns, Form form, Random& random) {
  SCOPED_TRACE(testing::PrintToString(std::tuple(rows, depth, columns, int(form))));
  constexpr double tolerance = 2e-5;
  Operands make(rows, random);
  Gradient<float> x = make.signal(depth, 0.7);
  x.set_form(form);
  for (int row = 0; row < rows && form == Form::listed; ++row) {
    x.lists().add_dense_row(std::span<const float>(x.block().row(row), depth));
  }

  View<float> w = make.weights(depth, columns);
  const View<float> b = make.weights(1, columns);
  Gradient<float> out = make.signal(columns);
  out = x * fixed(w) + fixed(b);
  expect_matrix(out.view(), scalar_product(exact(b).replicate(rows, 1), exact(x.view()), exact(w)),
                tolerance);

  const View<float> v = make.weights(columns, depth);
  out += x * fixed(v).transpose();
  const Exact product =
      scalar_product(Exact::Zero(rows, columns), exact(x.view()), exact(v).transpose());
  expect_matrix(out.view(), product, tolerance);
  Gradient<float> other = make.signal(columns);
  out += other;
  out += x * fixed(v).transpose();
  expect_matrix(out.view(), product + exact(other.view()), tolerance);

  const Exact before = exact(w);
  w += transposed(x) * other;
  expect_matrix(w, scalar_product(before, exact(x.view()).transpose(), exact(other.view())),
                tolerance);
}

TEST(Products, EveryKernelMatchesItsScalarTwin) {
  Random random(1);
  for (const Form form : {Form::dense, Form::often_zero, Form::listed}) {
    for (int columns = 1; columns <= 56; ++columns) {
      check_products(1 + random.below(15), 1 + random.below(20), columns, form, random);
    }
    for (int i = 0; i < 100; ++i) {
      check_products(1 + random.below(13), 1 + i / 10, 1 + i % 10, form, random);
    }
    check_products(35, 261, 129, form, random);  // large enough to be cut into blocks
    check_products(33, 128, 256, form, random);  // with rows set further apart
    check_products(7, 126, 127, form, random);
    check_products(5, 401, 101, form, random);  // with lists taken in two parts
    check_products(3, 801, 70, form, random);   // and in four
    check_products(5, 301, 437, form, random);  // in four because the layer is wide
  }
}

TEST(Elementwise, EveryKernelMatchesItsScalarTwin) {
  Random random(2);
  for (const auto& [rows, columns] : {std::pair{1, 1}, {3, 5}, {10, 8}, {7, 18}, {5, 127}}) {
    Operands make(rows, random);
    Signal<float> a = make.signal(columns);
    Signal<float> b = make.signal(columns);
    Signal<float> out = make.signal(columns);
    const Exact product = exact(a.view()).cwiseProduct(exact(b.view()));
    out = times(a, b);
    expect_matrix(out.view(), product);
    out += a;
    expect_matrix(out.view(), product + exact(a.view()));

    View<float> sums = make.weights(1, columns);
    const Exact expected = scalar_product(exact(sums), Exact::Ones(1, rows), exact(a.view()));
    sums += sum_of_rows(a);
    expect_matrix(sums, expected);

    const std::span<const float> values(a.block().data, a.block().size());
    const double squares = exact(a.view()).squaredNorm();
    EXPECT_NEAR(sum_of_squares(values), squares, 1e-6 * squares);
    for (const float last : {3e38F, INFINITY, NAN}) {
      a.view()(rows - 1, columns - 1) = last;
      EXPECT_EQ(all_finite(values), std::isfinite(last));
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
    {"mish", [](double z) { return z * std::tanh(std::log1p(std::exp(z))); }},
    {"step", [](double z) { return z > 0 ? 1.0 : 0.0; }},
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
  Chunk<float> chunk{.capacity = 1, .rows = 1};
  Signal<float> z(chunk, count);
  for (int i = 0; i < count; ++i) z.view()(0, i) = -12 + 24.0 * i / (count - 1);
  Signal<float> value = z;
  activate<float>(named<Activation>("tanh"), z, value, nullptr);
  for (int i = 0; i < count; ++i) {
    ASSERT_NEAR(value.view()(0, i), std::tanh(double{z.view()(0, i)}), 0x1p-23);
    ASSERT_LE(std::abs(value.view()(0, i)), 1);
  }
}

TEST(Activation, ValuesAndSlopesMatchTheirScalarTwinsOverManyScales) {
  constexpr int count = 2001;
  Random random(3);
  Chunk<float> chunk{.capacity = 1, .rows = 1};
  Signal<float> z(chunk, count);
  std::generate_n(z.block().data, count,
                  [&] { return one_of({-1, 1}, random) * std::exp(random.uniform(-12, 5)); });
  for (const char* name : names(Activation{})) {
    Signal<float> value = z;
    Signal<float> slope = z;
    activate<float>(named<Activation>(name), z, value, &slope);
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
    Operands make(7, random);
    Signal<float> logits = make.signal(10);
    logits.view() *= size;
    Signal<float> outputs(make.chunk, 10);
    Signal<float> targets(make.chunk, 10);
    const std::array labels{0, 1, 2, 3, 5, 8, 9};
    for (int row = 0; row < 7; ++row) targets.view()(row, labels[row]) = 1;
    head.predict(logits, outputs);
    double loss = 0;
    for (int row = 0; row < 7; ++row) {
      const std::span<const float> z(logits.block().row(row), 10);
      const double most = std::ranges::max(z);
      double sum = 0;
      for (const float each : z) sum += std::exp(each - most);
      for (int unit = 0; unit < 10; ++unit) {
        const double expected = std::exp(z[unit] - most) / sum;
        EXPECT_NEAR(outputs.view()(row, unit), expected, 3e-6 * expected + 1e-21);
      }
      loss += std::log(sum) + most - z[labels[row]];
    }
    EXPECT_NEAR(head.total_loss(logits, outputs, targets, 0, 7), loss, 1e-6 * loss);
  }
}

}  // namespace
}  // namespace glassnet

#include "inspect/landscape/directions.h"

#include <cmath>
#include <vector>

#include "base/random.h"
#include "kernels/lanes.h"

namespace glassnet {
namespace {

// Σ (a − origin) · (b − other origin), over so few numbers that a float can hold their sum.
[[gnu::noinline]] float sum_of_products(const float* a, const float* a_origin, const float* b,
                                        const float* b_origin, int count) {
  Lanes<float> sum{};
  for (int i = 0; i < count; i += lane_count) {
    sum += (load(a + i) - load(a_origin + i)) * (load(b + i) - load(b_origin + i));
  }
  return (sum[0] + sum[1]) + (sum[2] + sum[3]);
}

constexpr int block_size = 1024;
constinit std::array<float, block_size> block_of_zeros{};

// G[i][j] = (θᵢ − end) · (θⱼ − end). A block of every footprint at a time, which stays in the
// cache.
std::vector<double> gram_matrix(std::span<const Weights* const> path) {
  const int count = path.size();
  const int size = path.back()->all_learnt().size();
  std::vector<double> gram(count * count);
  for (int first = 0; first < size; first += block_size) {
    const auto block = [&](int i) { return &path[i]->all()[first]; };
    const float* const end = block(count - 1);
    for (int i = 0; i < count; ++i) {
      for (int j = 0; j <= i; ++j) {
        gram[j * count + i] = gram[i * count + j] +=
            sum_of_products(block(i), end, block(j), end, std::min(block_size, size - first));
      }
    }
  }
  return gram;
}

// By power iteration, which then takes that part out of the matrix. Returns the eigenvalue.
// Eigen's solver would find them all, in time cubic in the footprints and in 10 KB of the module.
double take_leading_eigenvector(std::vector<double>& matrix, std::vector<double>& vector) {
  const int count = vector.size();
  std::vector<double> product(count);
  for (int i = 0; i < count; ++i) vector[i] = 1 / (1.0 + i);
  double value = 0;
  double movement = 1;
  for (int round = 0; round < 200 && movement > 1e-12; ++round) {
    value = movement = 0;
    for (int i = 0; i < count; ++i) {
      double sum = 0;
      for (int j = 0; j < count; ++j) sum += matrix[i * count + j] * vector[j];
      product[i] = sum;
      value += sum * sum;
    }
    value = std::sqrt(value);
    for (int i = 0; i < count; ++i) {
      const double change = product[i] / value - std::exchange(vector[i], product[i] / value);
      movement += change * change;
    }
  }
  for (int i = 0; i < count; ++i) {
    for (int j = 0; j < count; ++j) matrix[i * count + j] -= value * vector[i] * vector[j];
  }
  return value;
}

}  // namespace

double along(const Weights& direction, const Weights& from, const Weights& to) {
  const int size = from.all_learnt().size();
  double total = 0;
  for (int i = 0; i < size; i += block_size) {
    total += sum_of_products(&to.all()[i], &from.all()[i], &direction.all()[i],
                             block_of_zeros.data(), std::min(block_size, size - i));
  }
  return total;
}

double squared_distance(const Weights& from, const Weights& to) {
  return gram_matrix(std::array{&to, &from})[0];
}

void add_difference(Weights& sum, float factor, const Weights& from, const Weights& to) {
  const float* start = from.all().data();
  const float* end = to.all().data();
  const std::span<float> values = sum.all_learnt();
  for (std::size_t i = 0; i < values.size(); i += lane_count) {
    store(&values[i], load(&values[i]) + factor * (load(end + i) - load(start + i)));
  }
}

Weights random_direction(const Weights& place, std::uint32_t seed) {
  Random random(seed);
  Weights direction = place.zeros();
  for (const Tensor& weights : place.tensors()) {
    if (weights.role != Role::weight) continue;
    const int biases = place.find(weights.depth, Role::bias).offset;
    for (int unit = 0; unit < weights.columns; ++unit) {
      const auto at = [&](int input) {
        return unit + (input < weights.rows ? weights.offset + input * weights.stride : biases);
      };
      double wanted = 0;
      double drawn = 0;
      for (int input = 0; input <= weights.rows; ++input) {
        const double own = place.all()[at(input)];
        const double draw = direction.all()[at(input)] = random.normal();
        wanted += own * own;
        drawn += draw * draw;
      }
      const float scale = std::sqrt((wanted > 0 ? wanted : 1) / drawn);  // all zeros get length 1
      for (int input = 0; input <= weights.rows; ++input) direction.all()[at(input)] *= scale;
    }
  }
  return direction;
}

void turn_to_principal(std::array<Weights, 2>& directions, std::span<const Weights* const> path) {
  const Weights& end = *path.back();
  const Weights zeros = end.zeros();
  std::vector<double> gram = gram_matrix(path);
  std::vector<double> mix(path.size());
  double least = 0;
  for (Weights& direction : directions) {
    const double value = take_leading_eigenvector(gram, mix);
    if (value > least) {
      direction = zeros;
      const double scale = (mix[0] > 0 ? -1 : 1) / std::sqrt(value);
      for (int i = 0; const Weights* place : path) {
        add_difference(direction, scale * mix[i++], end, *place);
      }
    }
    least = value * 1e-6;  // below that, it is the rounding of the first
    if (&direction != directions.data()) {
      add_difference(direction, -along(directions[0], zeros, direction), zeros, directions[0]);
    }
    Weights unit = zeros;
    add_difference(unit, 1 / std::sqrt(along(direction, zeros, direction)), zeros, direction);
    direction = unit;
  }
}

}  // namespace glassnet

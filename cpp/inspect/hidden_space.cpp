#include "inspect/hidden_space.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "inspect/sample.h"
#include "nn/backpropagation.h"

namespace glassnet {
namespace {

using Vector = std::vector<float>;
using Cloud = std::vector<Vector>;  // one vector for each example

float dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

void add_scaled(Vector& sum, float scale, const Vector& addend) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += scale * addend[i];
}

// A vector of zeros stays so.
Vector normalized(Vector vector) {
  const float length = std::sqrt(dot(vector, vector));
  for (float& value : vector) value = length > 0 ? value / length : 0;
  return vector;
}

Vector mean_of(const Cloud& cloud) {
  Vector mean(cloud[0].size());
  for (const Vector& point : cloud) add_scaled(mean, 1.0F / cloud.size(), point);
  return mean;
}

Cloud centered(Cloud cloud) {
  const Vector mean = mean_of(cloud);
  for (Vector& point : cloud) add_scaled(point, -1, mean);
  return cloud;
}

// Σ weight · point, which for a centred cloud is the direction in which the weights grow.
Vector weighted_sum(const Cloud& cloud, const Vector& weights) {
  Vector sum(cloud[0].size());
  for (std::size_t i = 0; i < cloud.size(); ++i) add_scaled(sum, weights[i], cloud[i]);
  return sum;
}

// Turns `direction` towards the cloud's widest spread, at right angles to `taken`, by power
// iteration. A few rounds from a steady start keep a live picture from flipping or spinning.
Vector widest_direction(const Cloud& cloud, Vector direction, const Vector& taken) {
  Vector shadows(cloud.size());
  for (int round = 0;; ++round) {
    direction = normalized(std::move(direction));
    add_scaled(direction, -dot(direction, taken), taken);
    if (dot(direction, direction) < 1e-8F) return Vector(direction.size());
    if (round == 4) return normalized(std::move(direction));
    std::ranges::transform(cloud, shadows.begin(), [&](auto& row) { return dot(row, direction); });
    direction = weighted_sum(cloud, shadows);
  }
}

Cloud class_centres(const Cloud& cloud, const Vector& targets, int classes) {
  Cloud centres(classes, Vector(cloud[0].size()));
  for (std::size_t i = 0; i < cloud.size(); ++i) add_scaled(centres[int(targets[i])], 1, cloud[i]);
  for (Vector& centre : centres) {
    for (float& value : centre) value /= cloud.size();
  }
  return centres;
}

void gather(const Pass<float>& pass, int layer, Cloud& cloud) {
  const MatrixView<const float> values = pass.input_of(layer + 1).dense.top(pass.rows);
  for (int row = 0; row < values.rows; ++row) {
    cloud.emplace_back(values.row(row), values.row(row) + values.columns);
  }
}

// Lines that run along x, and then lines that run along y. A single column has just the one.
Cloud bend_grid(const Run& run, const SpaceView& view) {
  const std::vector<Axis>& axes = run.data().frame().columns;
  constexpr int lines = HiddenSpace::lines_each_way;
  constexpr int points = HiddenSpace::points_on_line;
  const bool is_flat = axes.size() == 1;
  Vector raw;
  for (int line = 0; line < (is_flat ? 1 : 2 * lines); ++line) {
    const int along = is_flat ? 0 : line < lines ? view.x_column : view.y_column;
    const int beside = is_flat ? 0 : line < lines ? view.y_column : view.x_column;
    if (std::min(along, beside) < 0 || std::max(along, beside) >= std::ssize(axes)) {
      throw Error("bad-shape");
    }
    for (int point = 0; point < points; ++point) {
      for (const Axis& axis : axes) raw.push_back(axis.median);
      float* const row = &raw[raw.size() - axes.size()];
      row[beside] = axes[beside].at(line % lines / (lines - 1.0F));
      row[along] = axes[along].at(point / (points - 1.0F));
    }
  }
  Cloud cloud;
  Pass<float>& pass = run.spare_pass();
  for (std::span<const float> left = raw; !left.empty();) {
    pass.rows = std::min<int>(pass.capacity, left.size() / axes.size());
    run.data().encoder().encode(left.data(), pass.input.dense.top(pass.rows));
    forward(run.state().network, pass);
    gather(pass, view.layer, cloud);
    left = left.subspan(pass.rows * axes.size());
  }
  return cloud;
}

// The weights of a lone output unit, if it reads this layer.
Vector deciding_weights(const Network<float>& network, int layer) {
  const MatrixView<const float> weights = network.parameters.weights(layer + 1);
  if (layer + 1 < network.architecture.hidden_layers() || weights.columns > 1) return {};
  Vector column(weights.rows);
  for (int unit = 0; unit < weights.rows; ++unit) column[unit] = weights(unit, 0);
  return column;
}

struct Plane {
  Vector across, up;
};

Plane telling_plane(const Cloud& points, const Vector& targets, const Vector& heights,
                    const Vector& deciding, int classes) {
  const Cloud cloud = centered(points);
  const Vector none(cloud[0].size());
  Vector across = normalized(deciding.empty() ? weighted_sum(cloud, targets) : deciding);
  const Cloud spread = classes > 2 ? class_centres(cloud, targets, classes) : cloud;
  if (classes > 2 || across == none) {
    across = widest_direction(spread, across == none ? cloud[0] : across, none);
  }
  Vector up = widest_direction(spread, weighted_sum(cloud, heights), across);
  if (up == none) up = widest_direction(cloud, cloud[0], across);
  return {std::move(across), std::move(up)};
}

Vector unit_axis(int unit, int units) {
  Vector axis(units);
  if (unit >= 0 && unit < units) axis[unit] = 1;
  return axis;
}

Vector flatten(const Cloud& cloud, const Plane& plane) {
  Vector flat;
  for (const Vector& point : cloud) {
    flat.push_back(dot(point, plane.across));
    flat.push_back(dot(point, plane.up));
  }
  return flat;
}

// Empty unless the deciding weights lie in the plane.
Vector boundary_in(const Plane& plane, const Vector& weights, const Network<float>& network) {
  const Head& head = network.architecture.head;
  if (weights.empty() || !head.classifies) return {};
  const float a = dot(weights, plane.across);
  const float b = dot(weights, plane.up);
  if (a * a + b * b <= 0.9999F * dot(weights, weights)) return {};
  const float bias = network.parameters.biases(network.architecture.hidden_layers())[0];
  return {a, b, head.output == Output::linear ? bias - 0.5F : bias};
}

}  // namespace

HiddenSpace hidden_space(const Run& run, const SpaceView& view) {
  const Network<float>& network = run.state().network;
  const Dataset& data = run.data();
  if (view.layer < (data.has_images() ? 0 : -1) ||
      view.layer >= network.architecture.hidden_layers()) {
    throw Error("bad-shape");
  }
  const std::vector<int> rows = inspected_rows(run);
  Cloud points;
  visit_chunks(run, network, rows, [&](Pass<float>& pass) { gather(pass, view.layer, points); });
  // Bending the grid through a huge network would hold up a pause.
  const bool has_grid = !data.has_images() && network.parameters.count() <= 300'000;
  const Cloud grid = has_grid ? bend_grid(run, view) : Cloud();

  HiddenSpace space;
  Vector heights;  // `up` points the way in which these grow, so that up stays up
  for (const int row : rows) {
    const float target = data.rows().targets[row];
    space.targets.push_back(target);
    heights.push_back(data.has_images() ? float(int(target) % 2) : data.rows().row(row).back());
  }
  const int units = network.architecture.units(view.layer);
  const Vector deciding = deciding_weights(network, view.layer);
  Plane plane{unit_axis(std::max(view.across, 0), units),
              unit_axis(view.across < 0 ? 1 : view.up, units)};
  if (view.across < 0 && !rows.empty()) {
    plane = telling_plane(points, space.targets, heights, deciding, run.state().classes);
  }
  space.points = flatten(points, plane);
  space.lines = flatten(grid, plane);
  space.boundary = boundary_in(plane, deciding, network);
  return space;
}

}  // namespace glassnet

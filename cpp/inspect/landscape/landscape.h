// The training loss over a plane through the space of all parameters:
//
//   θ(across, up) = origin + across · d₁ + up · d₂
//
// It has a network of its own, the probe, which it moves about. The run is left as it is.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "inspect/landscape/directions.h"
#include "train/run.h"

namespace glassnet {

enum class PlaneKind {
  parameters,  // the coordinates are two parameters' values, and the rest stay as they are
  principal,   // the path's two principal directions, through its end
  random,      // two random directions, through its end
};
constexpr auto names(PlaneKind) { return std::array{"parameters", "principal", "random"}; }

struct Plane {
  PlaneKind kind = PlaneKind::principal;
  int across = 0;  // the two parameters, in logical order
  int up = 1;
  int seed = 0;          // of random directions
  bool is_line = false;  // only `across` moves, and `up` is always 0
  // Batch normalisation takes the rows for one batch, as training would, and not its running
  // statistics.
  bool as_batch = false;
  int rows = 0;  // the most training rows to use; 0 for as many as are quick
};

// Where the probe is, or the nearest that the plane comes to it.
struct Place {
  double across = 0;
  double up = 0;
  double step = 0;  // for a place on the path
  bool is_edited = false;
};

struct Extent {
  int rows = 0;
  int path_length = 0;
  double work = 0;  // roughly the multiply-adds of one loss
  // For principal directions: of the path's squared distances from its end, the share along each.
  std::vector<float> shares;
};

class Landscape {
 public:
  // Throws if there is nothing to learn. It must not outlive a change of the run's experiment, and
  // once the run has moved, the path is gone.
  Landscape(const Run& run, const Plane& plane);

  const Extent& extent() const { return extent_; }

  void move_to(float across, float up);
  // These two may leave the plane. The path ends at the run's weights.
  Place move_along_path(int index);
  Place move_to_next_step();

  // At the probe: the rows' mean loss with nothing dropped; λ Σ|w| or λ/2 Σw², if the run has a
  // penalty; and the slopes across and up, of the loss and then of their sum.
  double loss() { return send_rows(nullptr); }
  double penalty() const;
  std::vector<float> slopes();
  std::vector<float> parameters() const { return probe_.network.parameters.logical(); }

  // The probe trains from where it is, on the batches that the run began with. Each call trains one
  // chunk, and gives the steps done. A step may leave the plane, and `move_to` puts the probe back.
  void start_racing(const Training& training);
  Place race();

  // Gives the run the probe's weights, so that any question can be asked of them. Call it again to
  // undo that, before anything else.
  void trade_with(Run& run);

 private:
  void trace_path();
  double send_rows(Weights* gradient);
  double share_of_path(const Weights& direction) const;
  Place locate(const Weights& weights) const;

  const Run& run_;
  State probe_;
  Stepper stepper_;
  std::unique_ptr<Pass<float>> pass_;
  std::vector<int> rows_;
  Statistics statistics_ = Statistics::running;
  Extent extent_;
  std::vector<const Weights*> path_;
  std::vector<Place> stops_;  // for each of the path, its step
  Weights zeros_;
  Weights origin_;
  std::array<Weights, 2> directions_;
  double across_squared_, up_squared_, overlap_;  // d₁ · d₁, d₂ · d₂ and d₁ · d₂
};

}  // namespace glassnet

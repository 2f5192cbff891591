// Decides, slice by slice, whether a run shares its kernels with its thread's Team. Sharing can
// lose: where the cores have no cache in common, or another program wants one of them. The results
// are the same either way, so the run keeps to the quicker way, and now and then times the other.
#pragma once

#include <algorithm>
#include <array>

namespace glassnet {

class Teamwork {
 public:
  // For the next slice.
  bool shares() const { return prefers_sharing_ != is_trial(); }

  void note_slice(double seconds_per_example) {
    const bool was_trial = is_trial();
    double& pace = paces_[shares()];
    pace = was_trial || pace == 0 ? seconds_per_example : (3 * pace + seconds_per_example) / 4;
    ++slices_;
    const double other = paces_[!prefers_sharing_];
    if (other > 0 && other < paces_[prefers_sharing_]) {
      // One slow slice may be chance, so the way that has just lost is soon tried again.
      prefers_sharing_ = !prefers_sharing_;
      slices_ = 0;
      interval_ = shortest_interval;
    } else if (was_trial) {
      slices_ = 0;
      interval_ = std::min(3 * interval_, longest_interval);
    }
  }

 private:
  // Slices between two trials.
  static constexpr int shortest_interval = 3;
  static constexpr int longest_interval = 81;

  bool is_trial() const { return slices_ == interval_; }

  std::array<double, 2> paces_{};  // alone and shared; 0 until timed
  bool prefers_sharing_ = true;
  int slices_ = 0;
  int interval_ = shortest_interval;
};

}  // namespace glassnet

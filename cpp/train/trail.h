// The weights at places along a run: every step after its start or an edit of weights, and then
// ever fewer. The experiment fixes those places, so a run leaves the same trail however it was
// paused or rewound.
#pragma once

#include <cstdint>
#include <vector>

#include "train/state.h"

namespace glassnet {

struct Footprint {
  std::int64_t step = 0;
  bool is_edited = false;  // by hand, after the step that led here
  std::size_t applied_changes = 0;
  Parameters<float> parameters;
};

class Trail {
 public:
  const std::vector<Footprint>& footprints() const { return footprints_; }

  // The run passed every step up to this one unseen, so some may have no footprint. Else −1.
  std::int64_t gap() const { return gap_; }
  void begin(std::int64_t gap) { *this = {}, gap_ = gap; }

  // Call this whenever the state's changes have altered.
  void fit(const State& state, const std::vector<Change>& changes);
  // Whether the weights at this step are kept even where nothing is edited.
  bool is_due(const State& state) const;

  // Does nothing for a step that the trail has passed, or once it has used up its memory.
  void add(const State& state, bool is_edited);

  // Drops those after `step`, and those that include edits past this many changes.
  void forget(std::int64_t step, std::size_t changes);

  // Takes the footprints of the same run, played again as far as the gap's end.
  void fill_gap(Trail& retraced);

 private:
  std::vector<Footprint> footprints_;
  std::int64_t gap_ = -1;
  std::int64_t last_edit_ = 0;
};

}  // namespace glassnet

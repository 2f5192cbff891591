// States whose points on the charts have not been worked out yet. Training need not wait for them:
// another thread with the same data can take them as errands, and the run does any that are left.
#pragma once

#include <optional>
#include <vector>

#include "train/history.h"

namespace glassnet {

struct RecordErrand {
  int ticket = 0;
  Architecture architecture;
  std::vector<float> parameters;  // in logical order
};

// `like` is any state of a run on the same data. The record lacks its place in the run.
Record run_errand(const RecordErrand& errand, const State& like, const Dataset& data);

class Backlog {
 public:
  bool is_empty() const { return entries_.empty(); }
  bool is_full() const { return entries_.size() > 4; }
  const State& first() const { return entries_.front().state; }
  const State& last() const { return entries_.back().state; }
  bool starts_with(int ticket) const { return !is_empty() && entries_.front().ticket == ticket; }

  void add(const State& state);
  void drop_first() { entries_.erase(entries_.begin()); }
  void drop_from(std::int64_t step);

  // For those that have not been handed out yet.
  std::vector<RecordErrand> errands();

 private:
  struct Entry {
    State state;  // only what a record needs
    int ticket;
  };
  std::vector<Entry> entries_;
  int tickets_ = 0;
  int handed_out_ = 0;
};

}  // namespace glassnet

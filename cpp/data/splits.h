// Which rows train, which decide when to stop, and which test.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace glassnet {

enum class Split : std::uint8_t { train, validation, test, unused };
constexpr auto names(Split) { return std::array{"train", "validation", "test", "unused"}; }

struct SplitSizes {
  int test_percent = 0;        // of all rows
  int validation_percent = 0;  // of the rest
  int train_limit = 0;         // 0 for no limit
  int test_limit = 0;
};

class Splits {
 public:
  Splits() = default;
  explicit Splits(std::span<const Split> of_rows);

  int size() const { return of_row_.size(); }
  Split of(int row) const { return of_row_[row]; }
  // In rising order.
  const std::vector<int>& rows(Split split) const { return rows_[static_cast<int>(split)]; }

  void add(Split split);
  void remove(int row);

 private:
  std::vector<Split> of_row_;
  std::array<std::vector<int>, 3> rows_;
};

// How many of `count` rows a percentage holds out: rounded up, as in scikit-learn, but never all.
int held_out(int count, int percent);

// Splits rows 0 to n − 1, which `pool` and `test` list between them. Limits keep the first of each
// list, and validation takes the last that remain of `pool`.
Splits split_rows(std::span<const int> pool, std::span<const int> test, const SplitSizes& sizes);

// The split of a point that the user adds, after `earlier` others of its class. The shares come
// out as even as they can, and the first of a class always trains.
Split split_of_added(int earlier, const SplitSizes& sizes);

}  // namespace glassnet

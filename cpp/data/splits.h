// Which rows train, which decide when to stop, and which test.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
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

// Copies share their lists until one of them changes, since every checkpoint has a copy.
class Splits {
 public:
  Splits() = default;
  explicit Splits(std::span<const Split> of_rows);

  int size() const { return lists_->of_row.size(); }
  Split of(int row) const { return lists_->of_row[row]; }
  // In rising order.
  const std::vector<int>& rows(Split split) const { return lists_->rows[static_cast<int>(split)]; }

  void add(Split split);
  void remove(int row);

  // This copy's share of the lists' memory.
  std::int64_t bytes() const { return size() * (sizeof(int) + sizeof(Split)) / lists_.use_count(); }

 private:
  struct Lists {
    std::vector<Split> of_row;
    std::array<std::vector<int>, 3> rows;
  };

  Lists& own_lists();

  std::shared_ptr<Lists> lists_ = std::make_shared<Lists>();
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

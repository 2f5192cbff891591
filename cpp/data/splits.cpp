#include "data/splits.h"

#include <algorithm>

namespace glassnet {
namespace {

std::span<const int> limited(std::span<const int> rows, std::size_t limit) {
  return limit > 0 && limit < rows.size() ? rows.first(limit) : rows;
}

// Whether the item after `earlier` others completes another whole `percent`.
bool is_due(int earlier, int percent) {
  return (earlier + 1) * percent / 100 > earlier * percent / 100;
}

}  // namespace

Splits::Splits(std::span<const Split> of_rows) {
  for (const Split split : of_rows) add(split);
}

Splits::Lists& Splits::own_lists() {
  if (lists_.use_count() > 1) lists_ = std::make_shared<Lists>(*lists_);
  return *lists_;
}

void Splits::add(Split split) {
  Lists& lists = own_lists();
  if (split != Split::unused) lists.rows[static_cast<int>(split)].push_back(size());
  lists.of_row.push_back(split);
}

void Splits::remove(int row) {
  if (of(row) == Split::unused) return;
  Lists& lists = own_lists();
  std::vector<int>& rows = lists.rows[static_cast<int>(of(row))];
  rows.erase(std::ranges::lower_bound(rows, row));
  lists.of_row[row] = Split::unused;
}

int held_out(int count, int percent) {
  return std::min((count * percent + 99) / 100, std::max(count - 1, 0));
}

Splits split_rows(std::span<const int> pool, std::span<const int> test, const SplitSizes& sizes) {
  std::vector<Split> splits(pool.size() + test.size(), Split::unused);
  const auto assign = [&](std::span<const int> rows, Split split) {
    for (const int row : rows) splits[row] = split;
  };
  const std::span<const int> kept = limited(pool, sizes.train_limit);
  assign(kept, Split::train);
  assign(kept.last(held_out(kept.size(), sizes.validation_percent)), Split::validation);
  assign(limited(test, sizes.test_limit), Split::test);
  return Splits(splits);
}

Split split_of_added(int earlier, const SplitSizes& sizes) {
  if (is_due(earlier, sizes.test_percent)) return Split::test;
  const int not_tested = earlier - earlier * sizes.test_percent / 100;
  return is_due(not_tested, sizes.validation_percent) ? Split::validation : Split::train;
}

}  // namespace glassnet

#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

namespace gridsolve::mines {

/// A count from 0 to 8 in each of 32 slots of four bits, so that one addition serves all clues.
using Sums = __uint128_t;

inline constexpr int slot_bits = 4;

[[nodiscard]] constexpr Sums one_in_slot(int slot) {
  return Sums{1} << slot_bits * slot;
}

[[nodiscard]] constexpr Sums in_each_slot(unsigned value) {
  return ~Sums{0} / 15 * value;
}

/// All four bits of each slot that does not hold 0.
[[nodiscard]] constexpr Sums nonzero_slots(Sums sums) {
  return ((sums + in_each_slot(7)) >> 3 & in_each_slot(1)) * 15;
}

/// Finds sums among the last entries of the caller's list: by a scan while they are few, and
/// through a hash table from then on.
class SumsIndex {
 public:
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  /// Covers the entries that will be added from `first` on, about `expected` of them.
  void clear(std::uint32_t first, std::uint32_t expected) {
    first_ = first;
    expected_ = expected;
    table_.clear();
  }

  [[nodiscard]] std::uint32_t find(Sums wanted, const std::vector<Sums>& list) const {
    if (!table_.empty()) return table_[place_of(wanted, list)];
    for (std::size_t entry = first_; entry < list.size(); ++entry) {
      if (list[entry] == wanted) return static_cast<std::uint32_t>(entry);
    }
    return none;
  }

  std::uint32_t find_or_add(Sums wanted, std::vector<Sums>& list) {
    const std::uint32_t found = find(wanted, list);
    if (found != none) return found;
    const auto added = static_cast<std::uint32_t>(list.size());
    list.push_back(wanted);
    const std::size_t count = list.size() - first_;
    if (count <= most_scanned) return added;
    if (2 * count > table_.size()) {
      rebuild(list);
    } else {
      table_[place_of(wanted, list)] = added;
    }
    return added;
  }

 private:
  static constexpr std::size_t most_scanned = 8;

  [[nodiscard]] std::size_t place_of(Sums wanted, const std::vector<Sums>& list) const {
    const std::uint64_t hash = static_cast<std::uint64_t>(wanted) * 0x9e3779b97f4a7c15 +
                               static_cast<std::uint64_t>(wanted >> 64) * 0xbf58476d1ce4e5b9;
    auto place = static_cast<std::size_t>(hash >> (64 - table_bits_));
    while (table_[place] != none && list[table_[place]] != wanted) {
      place = (place + 1) & (table_.size() - 1);
    }
    return place;
  }

  void rebuild(const std::vector<Sums>& list) {
    const std::size_t room = 3 * std::max<std::size_t>(list.size() - first_, expected_);
    table_bits_ = 1;
    while ((std::size_t{1} << table_bits_) < room) ++table_bits_;
    table_.assign(std::size_t{1} << table_bits_, none);
    for (std::size_t entry = first_; entry < list.size(); ++entry) {
      table_[place_of(list[entry], list)] = static_cast<std::uint32_t>(entry);
    }
  }

  std::vector<std::uint32_t> table_;
  int table_bits_ = 0;
  std::uint32_t first_ = 0;
  std::uint32_t expected_ = 0;
};

}  // namespace gridsolve::mines

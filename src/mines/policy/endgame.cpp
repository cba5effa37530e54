#include "mines/policy/endgame.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace gridsolve::mines::policy {
namespace {

constexpr int cell_bits = 6;
constexpr int last_cell = most_listed_cells - 1;
constexpr int number_count = neighbour_count + 1;
// What a step costs beyond its layouts, in layouts.
constexpr int step_overhead = 8;
constexpr int large_subset = 16;
constexpr std::size_t memos_per_layout = 32;
constexpr std::size_t most_memos = 1U << 18;

/// Bit i of a byte, moved to byte i of a word, so that one addition counts eight cells.
constexpr auto bits_as_bytes = [] {
  std::array<std::uint64_t, 256> words{};
  for (unsigned bits = 0; bits < words.size(); ++bits) {
    for (unsigned bit = 0; bit < 8; ++bit)
      words[bits] |= std::uint64_t{(bits >> bit) & 1} << 8 * bit;
  }
  return words;
}();

std::uint64_t scrambled(CellSet mines) {
  mines = (mines ^ (mines >> 31)) * 0x9e3779b97f4a7c15;
  mines = (mines ^ (mines >> 29)) * 0xbf58476d1ce4e5b9;
  return mines ^ (mines >> 32);
}

}  // namespace

void Endgame::begin(const Layouts& layouts, std::int64_t budget, int width) {
  width_ = width;
  layouts_ = &layouts;
  budget_ = budget;
  all_cells_ = ~CellSet{0} >> (most_listed_cells - layouts.spots.size());
  top_ = 0;
  leaves_.clear();
  const Subset all = reserve(static_cast<int>(layouts.mines.size()));
  std::copy_n(layouts.mines.begin(), all.size, stack_.begin());
  memo_mask_ = 1;
  while (memo_mask_ + 1 < std::min(most_memos, memos_per_layout * all.size)) {
    memo_mask_ = 2 * memo_mask_ + 1;
  }
  if (++search_ == 0) {
    memos_.clear();
    search_ = 1;
  }
  if (memos_.size() <= memo_mask_) memos_.resize(memo_mask_ + 1);
}

std::optional<Endgame::Choice> Endgame::best_guess() {
  const Choice choice = search({0, top_}, 0);
  return budget_ < 0 ? std::nullopt : std::optional(choice);
}

std::optional<int> Endgame::wins_after(int cell, int floor) {
  const int all = top_;
  const int wins = wins_of(keep_safe({0, all}, cell), 0, floor);
  top_ = all;
  return budget_ < 0 ? std::nullopt : std::optional(wins);
}

Endgame::Subset Endgame::reserve(int size) {
  const Subset subset{top_, size};
  top_ += size;
  if (stack_.size() < static_cast<std::size_t>(top_)) stack_.resize(2 * top_);
  budget_ -= size + step_overhead;
  return subset;
}

Endgame::Choice Endgame::search(Subset subset, int floor) {
  const Guesses guesses = rank_guesses(subset);
  // If every cell is dead, nothing can be learnt, and any guess wins one layout.
  Choice best{last_cell - static_cast<int>(guesses.ranks[0] & last_cell), 1};
  CellSet tried = 0;
  const int top = top_;
  const int width = subset.size < large_subset ? most_listed_cells : width_;
  for (int rank = 0; rank < guesses.count && std::popcount(tried) < width && budget_ >= 0; ++rank) {
    const int cell = last_cell - static_cast<int>(guesses.ranks[rank] & last_cell);
    const int safe = static_cast<int>(guesses.ranks[rank] >> cell_bits);
    const int to_beat = std::max(best.wins, floor);
    if (safe <= to_beat) return {best.cell, std::max(best.wins, safe)};
    const Survivors survivors = keep_safe(subset, cell);
    // A cell that can show only one number tells nothing. And if this cell is safe only where a
    // cell already tried is safe too, guessing that one first was at least as good.
    if (!survivors.dead && (survivors.safe & tried) == 0) {
      tried |= CellSet{1} << cell;
      const int wins = wins_of(survivors, guesses.always_safe, to_beat);
      if (wins > best.wins) best = {cell, wins};
    }
    top_ = top;
  }
  return best;
}

Endgame::Guesses Endgame::rank_guesses(Subset subset) {
  constexpr int most_per_byte = 255;
  const CellSet* const mines = &stack_[subset.begin];
  CellSet ever = 0;
  CellSet always = all_cells_;
  for (int index = 0; index < subset.size; ++index) {
    ever |= mines[index];
    always &= mines[index];
  }
  Guesses guesses;
  guesses.always_safe = all_cells_ & ~ever;
  for (CellSet varying = ever & ~always; varying != 0;) {
    const int first = std::countr_zero(varying);
    std::array<int, 8> counts{};
    for (int begin = 0; begin < subset.size; begin += most_per_byte) {
      std::uint64_t sums = 0;
      for (int index = begin; index < std::min(subset.size, begin + most_per_byte); ++index) {
        sums += bits_as_bytes[(mines[index] >> first) & 0xff];
      }
      for (int bit = 0; bit < 8; ++bit) counts[bit] += static_cast<int>((sums >> 8 * bit) & 0xff);
    }
    for (; varying != 0 && std::countr_zero(varying) < first + 8; varying &= varying - 1) {
      const int cell = std::countr_zero(varying);
      guesses.ranks[guesses.count++] =
          (subset.size - counts[cell - first]) << cell_bits | (last_cell - cell);
    }
  }
  std::sort(guesses.ranks.begin(), guesses.ranks.begin() + guesses.count, std::greater<>());
  budget_ -= subset.size + step_overhead * guesses.count;
  return guesses;
}

Endgame::Survivors Endgame::keep_safe(Subset subset, int cell) {
  Subset kept = reserve(subset.size);
  const CellSet* const from = &stack_[subset.begin];
  CellSet* const to = &stack_[kept.begin];
  const CellSet around = layouts_->neighbours[cell];
  CellSet ever = 0;
  unsigned numbers = 0;
  int size = 0;
  for (int index = 0; index < subset.size; ++index) {
    const CellSet mines = from[index];
    const CellSet is_safe = ~(mines >> cell) & 1;
    to[size] = mines;
    size += static_cast<int>(is_safe);
    ever |= mines & (0 - is_safe);
    numbers |= static_cast<unsigned>(is_safe) << std::popcount(mines & around);
  }
  kept.size = size;
  return {kept, all_cells_ & ~ever, std::popcount(numbers) == 1};
}

int Endgame::wins_of(const Survivors& survivors, CellSet opened, int floor) {
  const std::size_t first = leaves_.size();
  int bound = split(survivors.subset, survivors.safe, opened);
  const std::size_t end = leaves_.size();
  for (std::size_t index = first; index < end; ++index) bound += leaves_[index].bound;
  // Small subsets are cheap, and what they lose narrows the search of the large ones.
  std::sort(leaves_.begin() + first, leaves_.end(), [](const Leaf& a, const Leaf& b) {
    return a.subset.size != b.subset.size ? a.subset.size < b.subset.size : a.key < b.key;
  });
  for (std::size_t index = first; index < end && bound > floor; ++index) {
    const Leaf leaf = leaves_[index];
    const int others = bound - leaf.bound;
    bound = others + leaf_wins(leaf, floor - others);
  }
  leaves_.resize(first);
  return bound;
}

int Endgame::leaf_wins(const Leaf& leaf, int floor) {
  Memo& memo = memo_for(leaf.key);
  if (memo.key == leaf.key && memo.search == search_ && (memo.exact || memo.wins <= floor)) {
    return memo.wins;
  }
  const int wins = search(leaf.subset, floor).wins;
  memo = {leaf.key, wins, search_, wins > floor};
  return wins;
}

// Opens the safe cells. Returns the wins of subsets too small to search; the rest become leaves.
int Endgame::split(Subset subset, CellSet safe, CellSet opened) {
  if (subset.size <= 1) return subset.size;
  for (CellSet fresh = safe & ~opened; fresh != 0; fresh &= fresh - 1) {
    const int cell = std::countr_zero(fresh);
    opened |= CellSet{1} << cell;
    const CellSet around = layouts_->neighbours[cell] & ~safe;
    const CellSet* mines = &stack_[subset.begin];
    const int first_number = std::popcount(mines[0] & around);
    if (around == 0 || std::all_of(mines + 1, mines + subset.size, [&](CellSet layout) {
          return std::popcount(layout & around) == first_number;
        })) {
      continue;
    }
    if (subset.size == 2) return 2;

    int next = reserve(subset.size).begin;
    CellSet* const stack = stack_.data();
    mines = stack + subset.begin;
    std::array<int, number_count> sizes{};
    std::array<int, number_count> ends{};
    std::array<CellSet, number_count> ever{};
    for (int index = 0; index < subset.size; ++index) ++sizes[std::popcount(mines[index] & around)];
    const int most = std::popcount(around);
    for (int number = 0; number <= most; next += sizes[number++]) ends[number] = next;
    for (int index = 0; index < subset.size; ++index) {
      const int number = std::popcount(mines[index] & around);
      ever[number] |= mines[index];
      stack[ends[number]++] = mines[index];
    }
    int wins = 0;
    for (int number = 0; number <= most; ++number) {
      const Subset part{ends[number] - sizes[number], sizes[number]};
      wins += split(part, all_cells_ & ~ever[number], opened);
    }
    return wins;
  }
  if (subset.size == 2) return 1;
  add_leaf(subset);
  return 0;
}

void Endgame::add_leaf(Subset subset) {
  std::uint64_t key = 0;
  for (int index = 0; index < subset.size; ++index) key += scrambled(stack_[subset.begin + index]);
  const Memo& memo = memo_for(key);
  const bool known = memo.key == key && memo.search == search_;
  leaves_.push_back({subset, known ? memo.wins : subset.size - 1, key});
}

}  // namespace gridsolve::mines::policy

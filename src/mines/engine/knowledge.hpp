#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridsolve/mines/position.hpp"
#include "mines/engine/padded_grid.hpp"

namespace gridsolve::mines {

enum class Status : std::uint8_t {
  undecided = 1,
  mine = 2,
  safe = 4,  ///< Certainly safe, with its number not told yet.
  open = 8,
  outside = 16
};

/// A list whose room is reserved beforehand, so that a push costs no check and a copy only what
/// is in use.
class SpotList {
 public:
  SpotList() = default;
  SpotList(const SpotList& other) { *this = other; }
  SpotList& operator=(const SpotList& other);

  void clear_and_reserve(std::size_t room);
  void clear() { size_ = 0; }
  void push(Spot spot) { spots_[size_++] = spot; }
  /// Pushes without a branch, since the conditions of deduction are hard to predict.
  void push_if(Spot spot, bool wanted) {
    spots_[size_] = spot;
    size_ += wanted ? 1 : 0;
  }
  Spot pop() { return spots_[--size_]; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::span<const Spot> spots() const { return {spots_.data(), size_}; }

 private:
  std::vector<Spot> spots_;
  std::size_t size_ = 0;
};

/// Says that only a part of the grid is in view. The cells around it stand for the unseen rest of
/// the board, and the mine count is no more than a limit on the mines in view.
struct Crop {
  Area view;
  /// The odds for a mine in any cell before a number is seen: density / (1 - density).
  double mine_weight = 1;
};

/// What a player has been told and has concluded, with the two cheap rules. A *clue* is an opened
/// cell that still has undecided neighbours. Assignment reuses memory, about 4 bytes a cell.
class Knowledge {
 public:
  Knowledge(int rows, int columns, std::optional<int> mine_count);
  /// As `load`.
  explicit Knowledge(const Position& position, bool trust_flags = false);

  /// Forgets everything but the size. Time O(cells), without allocating.
  void reset(std::optional<int> mine_count);
  /// Starts afresh from a well-formed position of any size.
  void load(const Position& position, bool trust_flags);
  /// Starts afresh from a part of a position, as a board of its own with no mine count, whose open
  /// cells are safe but have not told their numbers.
  void load_unnumbered(const Position& position, bool trust_flags, const Area& area);
  void set_mine_count(std::optional<int> mine_count) { mine_count_ = mine_count; }
  void set_crop(const std::optional<Crop>& crop) { crop_ = crop; }

  /// Tells a cell's number. It changes nothing on an open cell.
  void open(Spot spot, int number);
  /// Tells, or supposes, that a cell is safe or a mine. Saying what is known changes nothing.
  void mark_safe(Spot spot);
  void mark_mine(Spot spot);
  void mark_contradiction() { contradiction_ = true; }
  /// Corrects an open cell's number, for a generator that moves mines among undecided cells.
  void change_number(Spot spot, int difference);

  /// Applies single numbers until they give no more.
  void apply_singles();
  /// Applies one pair of numbers that decides a cell, if any does. Singles must be exhausted.
  bool apply_pair();

  /// Takes a cell of status `safe` that has not been taken before.
  [[nodiscard]] std::optional<Spot> take_safe() {
    while (!untaken_safe_.empty()) {
      const Spot spot = untaken_safe_.pop();
      if (status(spot) == Status::safe) return spot;
    }
    return std::nullopt;
  }
  /// Moves to `clues` those that have changed since the last call. Singles must be exhausted.
  void take_changed_clues(std::vector<Spot>& clues);

  [[nodiscard]] const PaddedGrid& grid() const { return grid_; }
  [[nodiscard]] Status status(Spot spot) const { return status_[spot]; }
  [[nodiscard]] bool is_clue(Spot spot) const {
    return status(spot) == Status::open && undecided_around(spot) != 0;
  }
  /// Of an open cell: its undecided neighbours, and how many of them are mines.
  [[nodiscard]] Neighbours undecided_around(Spot spot) const { return numbers_[spot].undecided; }
  [[nodiscard]] int mines_needed(Spot spot) const { return numbers_[spot].needed; }
  /// The neighbours of a cell that have a status.
  [[nodiscard]] Neighbours around(Spot spot, Status wanted) const {
    const Status* const middle = status_.data() + spot;
    const Status* const above = middle - grid_.stride();
    const Status* const below = middle + grid_.stride();
    const auto byte = [](Status value, int place) {
      return static_cast<std::uint64_t>(value) << 8 * place;
    };
    const std::uint64_t all = byte(above[-1], 0) | byte(above[0], 1) | byte(above[1], 2) |
                              byte(middle[-1], 3) | byte(middle[1], 4) | byte(below[-1], 5) |
                              byte(below[0], 6) | byte(below[1], 7);
    // Each status is one bit, and the product gathers that bit of each byte into the top byte.
    const std::uint64_t bits = all >> std::countr_zero(static_cast<unsigned>(wanted));
    return static_cast<Neighbours>((bits & 0x0101010101010101) * 0x0102040810204080 >> 56);
  }

  /// The cells known to be mines, in the order in which they were found.
  [[nodiscard]] std::span<const Spot> mines() const { return mines_.spots(); }
  [[nodiscard]] int undecided_count() const { return undecided_count_; }
  [[nodiscard]] std::optional<int> mine_count() const { return mine_count_; }
  [[nodiscard]] const std::optional<Crop>& crop() const { return crop_; }
  [[nodiscard]] bool is_unseen(Spot spot) const {
    return crop_ && !crop_->view.contains(grid_.cell(spot));
  }
  /// The mines among the undecided cells, if the count is known. In a crop, the most among those
  /// in view.
  [[nodiscard]] std::optional<int> mines_left() const {
    if (!mine_count_) return std::nullopt;
    const auto unseen = [&](Spot mine) { return is_unseen(mine); };
    const auto uncounted = crop_ ? std::count_if(mines().begin(), mines().end(), unseen) : 0;
    return *mine_count_ - static_cast<int>(mines().size()) + static_cast<int>(uncounted);
  }
  /// Whether what was told has been found impossible. Nothing else is meaningful then.
  [[nodiscard]] bool contradiction() const { return contradiction_; }

 private:
  struct Number {
    Neighbours undecided = 0;
    std::int8_t needed = 0;
    /// The lists of changed clues that hold this one, a bit for each.
    std::uint8_t listed = 0;
  };

  void decide(Spot spot, bool is_mine);
  void tell_clues(Spot spot, bool is_mine);
  void read_number(Spot spot, int number);
  void note_change(Spot clue);
  bool apply_pairs_of(Spot clue);

  PaddedGrid grid_;
  std::vector<Status> status_;
  std::vector<Number> numbers_;
  SpotList changed_for_singles_;
  SpotList changed_for_pairs_;
  SpotList changed_for_components_;
  SpotList untaken_safe_;
  SpotList mines_;
  std::optional<int> mine_count_;
  std::optional<Crop> crop_;
  int undecided_count_ = 0;
  bool contradiction_ = false;
};

}  // namespace gridsolve::mines

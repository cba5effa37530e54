#include "mines/engine/knowledge.hpp"

#include <algorithm>
#include <bit>

#include "mines/engine/window.hpp"

namespace gridsolve::mines {
namespace {

constexpr std::uint8_t listed_for_singles = 1;
constexpr std::uint8_t listed_for_pairs = 2;
constexpr std::uint8_t listed_for_components = 4;

}  // namespace

SpotList& SpotList::operator=(const SpotList& other) {
  if (this == &other) return *this;
  spots_.resize(other.spots_.size());
  size_ = other.size_;
  std::copy_n(other.spots_.begin(), size_, spots_.begin());
  return *this;
}

void SpotList::clear_and_reserve(std::size_t room) {
  spots_.resize(room);
  size_ = 0;
}

Knowledge::Knowledge(int rows, int columns, std::optional<int> mine_count) : grid_(rows, columns) {
  reset(mine_count);
}

Knowledge::Knowledge(const Position& position, bool trust_flags) : grid_(0, 0) {
  load(position, trust_flags);
}

void Knowledge::reset(std::optional<int> mine_count) {
  status_.assign(grid_.size(), Status::outside);
  for (int row = 0; row < grid_.rows(); ++row) {
    std::fill_n(status_.begin() + grid_.spot({row, 0}), grid_.columns(), Status::undecided);
  }
  // Only the numbers of open cells are read, and opening sets them.
  numbers_.resize(grid_.size());
  for (SpotList* list : {&changed_for_singles_, &changed_for_pairs_, &changed_for_components_,
                         &untaken_safe_, &mines_}) {
    list->clear_and_reserve(grid_.size());
  }
  mine_count_ = mine_count;
  crop_.reset();
  undecided_count_ = grid_.rows() * grid_.columns();
  contradiction_ = false;
}

void Knowledge::load_unnumbered(const Position& position, bool trust_flags, const Area& area) {
  grid_ = PaddedGrid(static_cast<int>(area.last.row - area.first.row + 1),
                     static_cast<int>(area.last.column - area.first.column + 1));
  reset(std::nullopt);
  for (int row = 0; row < grid_.rows(); ++row) {
    const Spot first = grid_.spot({row, 0});
    for (int column = 0; column < grid_.columns(); ++column) {
      const Tile tile = position.at({area.first.row + row, area.first.column + column});
      const bool is_mine = trust_flags && tile == Tile::flagged;
      if (!is_mine && !is_open(tile)) continue;
      status_[first + column] = is_mine ? Status::mine : Status::safe;
      mines_.push_if(first + column, is_mine);
      --undecided_count_;
    }
  }
}

void Knowledge::load(const Position& position, bool trust_flags) {
  load_unnumbered(position, trust_flags, {{0, 0}, {position.rows - 1, position.columns - 1}});
  mine_count_ = position.mine_count;
  const Tile* tile = position.tiles.data();
  grid_.for_each_spot([&](Spot spot) {
    const Tile seen = *tile++;
    if (is_open(seen)) open(spot, number_of(seen));
  });
}

inline void Knowledge::note_change(Spot clue) {
  Number& number = numbers_[clue];
  changed_for_singles_.push_if(clue, (number.listed & listed_for_singles) == 0);
  number.listed |= listed_for_singles;
}

inline void Knowledge::read_number(Spot spot, int number) {
  const Neighbours undecided = around(spot, Status::undecided);
  const int needed = number - std::popcount(around(spot, Status::mine));
  const bool matters = (undecided | needed) != 0;
  numbers_[spot] = {undecided, static_cast<std::int8_t>(needed),
                    matters ? listed_for_singles : std::uint8_t{0}};
  changed_for_singles_.push_if(spot, matters);
}

inline void Knowledge::tell_clues(Spot spot, bool is_mine) {
  --undecided_count_;
  for (unsigned rest = around(spot, Status::open); rest != 0; rest &= rest - 1) {
    const int direction = std::countr_zero(rest);
    const Spot clue = spot + grid_.steps()[direction];
    Number& number = numbers_[clue];
    number.undecided &= ~(1U << opposite(direction));
    number.needed = static_cast<std::int8_t>(number.needed - (is_mine ? 1 : 0));
    note_change(clue);
  }
}

inline void Knowledge::decide(Spot spot, bool is_mine) {
  tell_clues(spot, is_mine);
  status_[spot] = is_mine ? Status::mine : Status::safe;
  (is_mine ? mines_ : untaken_safe_).push(spot);
}

void Knowledge::open(Spot spot, int number) {
  const Status before = status(spot);
  if (before == Status::undecided) {
    tell_clues(spot, false);
  } else if (before != Status::safe) {
    contradiction_ |= before == Status::mine;
    return;
  }
  read_number(spot, number);
  status_[spot] = Status::open;
}

void Knowledge::mark_safe(Spot spot) {
  if (status(spot) == Status::undecided) decide(spot, false);
  contradiction_ |= status(spot) == Status::mine;
}

void Knowledge::mark_mine(Spot spot) {
  if (status(spot) == Status::undecided) decide(spot, true);
  contradiction_ |= status(spot) != Status::mine;
}

void Knowledge::change_number(Spot spot, int difference) {
  numbers_[spot].needed = static_cast<std::int8_t>(numbers_[spot].needed + difference);
  note_change(spot);
}

void Knowledge::apply_singles() {
  while (!changed_for_singles_.empty()) {
    const Spot clue = changed_for_singles_.pop();
    const Number number = numbers_[clue];
    const int room = std::popcount(number.undecided);
    if (number.needed > 0 && number.needed < room) {
      changed_for_pairs_.push_if(clue, (number.listed & listed_for_pairs) == 0);
      changed_for_components_.push_if(clue, (number.listed & listed_for_components) == 0);
      numbers_[clue].listed = listed_for_pairs | listed_for_components;
    } else if (number.needed == 0 || number.needed == room) {
      // The clue stays marked as listed meanwhile, so its own cells do not list it again.
      grid_.for_each_neighbour(clue, number.undecided,
                               [&](Spot spot) { decide(spot, number.needed != 0); });
      numbers_[clue].listed &= ~listed_for_singles;
    } else {
      contradiction_ = true;
      return;
    }
  }
}

bool Knowledge::apply_pair() {
  while (!changed_for_pairs_.empty() && !contradiction_) {
    const Spot clue = changed_for_pairs_.pop();
    numbers_[clue].listed &= ~listed_for_pairs;
    if (undecided_around(clue) != 0 && apply_pairs_of(clue)) {
      note_change(clue);
      return true;
    }
  }
  return false;
}

// If one clue needs as many more mines than another as it has cells of its own, those cells are
// mines and the other's own cells are safe. Two clues allow no conclusion beyond that and singles.
bool Knowledge::apply_pairs_of(Spot clue) {
  const Window cells = window_of(undecided_around(clue));
  Window partners = 0;
  for_each_in_window(grid_, clue, cells, [&](Spot spot, int place) {
    partners |= window_of(around(spot, Status::open), place);
  });
  Window mines = 0;
  Window safe = 0;
  for_each_in_window(grid_, clue, partners, [&](Spot partner, int place) {
    const Window partner_cells = window_of(undecided_around(partner), place);
    const Window own = cells & ~partner_cells;
    const Window theirs = partner_cells & ~cells;
    const int surplus = mines_needed(clue) - mines_needed(partner);
    if (surplus >= std::popcount(own)) {
      mines |= own;
      safe |= theirs;
      contradiction_ |= surplus > std::popcount(own);
    } else if (-surplus >= std::popcount(theirs)) {
      mines |= theirs;
      safe |= own;
    }
  });
  for_each_in_window(grid_, clue, mines, [&](Spot spot, int) { mark_mine(spot); });
  for_each_in_window(grid_, clue, safe, [&](Spot spot, int) { mark_safe(spot); });
  return (mines | safe) != 0;
}

void Knowledge::take_changed_clues(std::vector<Spot>& clues) {
  clues.clear();
  for (const Spot clue : changed_for_components_.spots()) {
    numbers_[clue].listed &= ~listed_for_components;
    if (undecided_around(clue) != 0) clues.push_back(clue);
  }
  changed_for_components_.clear();
}

}  // namespace gridsolve::mines

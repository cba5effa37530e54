#include "mines/boards/playthrough.hpp"

namespace gridsolve::mines {

Playthrough::Playthrough(const Minefield& field)
    : field_(field), deducer_(field.grid().rows(), field.grid().columns()) {
  opened_.reserve(field.cell_count());
}

void Playthrough::play(Means means) {
  deducer_.reset(means.mine_count ? std::optional(field_.mine_count()) : std::nullopt);
  opened_.clear();
  difficulty_ = Difficulty::easy;
  needs_mine_count_ = false;
  open(field_.start());
  for (const Difficulty stage : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (won() || stage > means.hardest) break;
    const std::size_t opened_before = opened_.size();
    advance(strongest_without_count(stage));
    finish_if_no_mine_is_left();
    if (stage == Difficulty::hard && means.mine_count && !won() &&
        deducer_.undecided_count() <= means.most_cells_to_count) {
      needs_mine_count_ = advance(Reasoning::mine_count);
    }
    if (opened_.size() > opened_before) difficulty_ = stage;
  }
  // Only the count shows that cells which no number touches are mines.
  needs_mine_count_ |= won() && deducer_.undecided_count() > 0;
}

bool Playthrough::advance(Reasoning cap) {
  const std::size_t opened_before = opened_.size();
  while (const auto spot = deducer_.next_safe(cap)) open(*spot);
  return opened_.size() > opened_before;
}

void Playthrough::open(Spot spot) {
  deducer_.open(spot, field_.number(spot));
  opened_.push_back(spot);
}

void Playthrough::finish_if_no_mine_is_left() {
  if (deducer_.mines_left() != 0 || won()) return;
  needs_mine_count_ = true;
  field_.grid().for_each_spot([&](Spot spot) {
    if (deducer_.status(spot) == Status::undecided) open(spot);
  });
}

bool Playthrough::won() const {
  return static_cast<int>(opened_.size()) + field_.mine_count() == field_.cell_count();
}

Position Playthrough::position() const {
  const PaddedGrid& grid = field_.grid();
  Position position{grid.rows(), grid.columns(), field_.mine_count(), {}};
  grid.for_each_spot([&](Spot spot) {
    const Status status = deducer_.status(spot);
    position.tiles.push_back(status == Status::open   ? number_tile(field_.number(spot))
                             : status == Status::mine ? Tile::flagged
                                                      : Tile::hidden);
  });
  return position;
}

}  // namespace gridsolve::mines

#include "circle/regions/scattered_gaps.hpp"

#include <algorithm>
#include <cmath>

#include "circle/search/sweep.hpp"

namespace gridsolve::circle {
namespace {

std::vector<Window> cells_within(Shape shape, Window limits) {
  std::vector<Window> cells;
  for (const Window& window : shape) {
    const Window cut{std::max(window.left, limits.left), std::max(window.top, limits.top),
                     std::min(window.right, limits.right), std::min(window.bottom, limits.bottom)};
    if (cut.columns() > 0 && cut.rows() > 0) cells.push_back(cut);
  }
  return cells;
}

int cells_to_cover(double squared, double step, int most) {
  return static_cast<int>(std::min<double>(std::ceil(std::sqrt(squared) / step), most));
}

constexpr auto has_worse_bound = [](const auto* one, const auto* other) {
  return other->bound.beats(one->bound);
};

}  // namespace

ScatteredGaps::ScatteredGaps(Shape shape, double largest, distance::Stack mask,
                             const CircleOptions& options)
    : mask_(mask),
      options_(options),
      spacing_(distance::make_spacing(options.pixel_size)),
      largest_(Ranking(spacing_).of_squared(largest, 0, 0)),
      reach_columns_(cells_to_cover(largest, spacing_.x_step, mask.columns)),
      reach_rows_(cells_to_cover(largest, spacing_.y_step, mask.layers)) {
  divide(shape, window_around(shape));
  std::make_heap(heap_.begin(), heap_.end(), has_worse_bound);
}

void ScatteredGaps::divide(Shape shape, Window centres) {
  std::vector<Window> cells = cells_within(shape, centres);
  if (cells.empty()) return;
  centres = window_around(cells);
  cells = cells_within(shape, {centres.left - reach_columns_, centres.top - reach_rows_,
                               centres.right + reach_columns_, centres.bottom + reach_rows_});
  // Parts that are little larger than their overlap would gain nothing.
  const double across = centres.columns() / (reach_columns_ + 1.0);
  const double down = centres.rows() / (reach_rows_ + 1.0);
  if (is_compact(cells) || std::max(across, down) < 4) {
    Candidate bound = rough_bound(cells, mask_, options_, spacing_);
    if (bound.rank > largest_.rank) bound = largest_;
    return heap_.push_back(&parts_.emplace_back(Part{std::move(cells), bound}));
  }
  Window first = centres;
  Window second = centres;
  if (across > down) {
    first.right = second.left = centres.left + centres.columns() / 2;
  } else {
    first.bottom = second.top = centres.top + centres.rows() / 2;
  }
  divide(cells, first);
  divide(cells, second);
}

Candidate ScatteredGaps::find_largest(const Execution& execution) const {
  Candidate best;
  for (const Part& part : parts_) {
    if (!part.bound.beats(best)) continue;
    const Cutout cutout = cut_out(part.shape, mask_, options_, execution);
    const Candidate found = cutout.in_mask(circle::find_largest(cutout.lattice, execution));
    const Candidate ranked = Ranking(spacing_).of_squared(found.squared, found.x, found.y);
    if (ranked.beats(best)) best = ranked;
  }
  return best;
}

bool ScatteredGaps::bound_is_a_disc() const {
  const Part& part = *heap_.front();
  return part.gaps && part.discs_placed == discs_.size() && part.gaps->bound_is_a_disc();
}

void ScatteredGaps::refine() {
  std::pop_heap(heap_.begin(), heap_.end(), has_worse_bound);
  Part& part = *heap_.back();
  if (!part.gaps) {
    part.cutout = std::make_unique<Cutout>(cut_out(part.shape, mask_, options_, {1}));
    part.gaps = std::make_unique<GapTree>(part.cutout->lattice);
    part.shape = std::vector<Window>();
  }
  for (; part.discs_placed < discs_.size(); ++part.discs_placed) {
    const Disc& disc = discs_[part.discs_placed];
    part.gaps->place({disc.x - part.cutout->left, disc.y - part.cutout->top, disc.radius});
  }
  // A new tree starts with a looser bound than the part had.
  const Candidate before = part.bound;
  do {
    if (!part.gaps->bound_is_a_disc()) part.gaps->refine();
    part.bound = part.cutout->in_mask(part.gaps->bound());
  } while (part.bound.rank > before.rank && !part.gaps->bound_is_a_disc());
  std::push_heap(heap_.begin(), heap_.end(), has_worse_bound);
}

}  // namespace gridsolve::circle

#pragma once

#include <optional>
#include <vector>

#include "circle/candidate.hpp"
#include "circle/cell_search.hpp"
#include "circle/lattice.hpp"
#include "circle/patterns.hpp"
#include "circle/tile.hpp"

namespace gridsolve::circle {

/// Finds the best centre in a tile without measuring most of them. It measures one site, strikes
/// out all that the obstacle it met proves to be no better than the best so far, and repeats.
///
/// For `exact` a site stands for its whole cell. No point of a cell is farther from a blocked
/// square than their two centres are from each other, so the same strikes hold.
class TileSearch {
 public:
  TileSearch(const Lattice& lattice, Ranking ranking)
      : marks_(lattice.marks.view()),
        metric_(lattice.metric),
        exact_(lattice.model == CircleModel::exact),
        ranking_(ranking),
        cells_(lattice),
        patterns_(marks_) {}

  /// The disc to beat, which the searches improve.
  Candidate best;
  /// Obstacles besides the marks.
  std::vector<Disc> discs;

  /// Searches a box of whole sites within one band, at most a tile wide, or a part of one cell.
  void search(const Box& box);

  /// Searches the next tile of a sweep, trying first what served the earlier ones. Takes the marks
  /// that served its neighbours, and returns one that may serve its own.
  Site search_next(const Box& box, Site left_mark, Site upper_mark);

 private:
  /// The squared distance to an obstacle up to which a living site cannot win.
  [[nodiscard]] double losing_distance(const Tile& tile) const;
  /// Whether a disc covers no more sites than one of `radius` does on square cells.
  [[nodiscard]] bool is_within(double squared, double radius) const;

  void load(const Box& box, Tile& tile);
  void strike_all(Tile& tile);
  /// Returns false, and does nothing, if the disc is too large for this to pay.
  bool erode(Tile& tile);
  void strike_rectangle(Tile& tile) const;
  bool strike_around(Site mark, Tile& tile) const;
  /// Strikes around the marks that were of use in the last tile, and forgets those that no longer
  /// are.
  void strike_around_known_marks(Tile& tile);
  void strike_around(const Disc& disc, Tile& tile) const;

  /// The nearest mark, noted for the tiles that follow.
  Nearest measure(Site site);
  void settle_site(Site site, Tile& tile);
  void settle_cell(Site site, Tile& tile);

  const MarksView& marks_;
  const Metric& metric_;
  bool exact_;
  Ranking ranking_;
  CellSearch cells_;
  PatternMemory patterns_;
  bool in_sweep_ = false;
  /// How many more tiles start with a rectangle, because one before them needed it.
  int rectangles_due_ = 0;
  /// How many more tiles are eroded even by a larger disc, because one before them was hard.
  int erosions_due_ = 0;
  SmallDisc small_disc_;
  double small_disc_squared_ = 0;
  /// The marks that were of use lately, in the order in which they were met.
  std::vector<Site> known_marks_;
  /// The first mark that was met in this tile.
  std::optional<Site> first_mark_;
  /// The room at the roomiest site that was measured lately, and the way from there to its mark.
  double most_room_ = 0;
  Site direction_{1, 1};
};

}  // namespace gridsolve::circle

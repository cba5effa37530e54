#pragma once

#include <optional>
#include <vector>

#include "circle/exact/cell_search.hpp"
#include "circle/lattice/candidate.hpp"
#include "circle/lattice/lattice.hpp"
#include "circle/search/patterns.hpp"
#include "circle/search/tile.hpp"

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
        spacing_(lattice.spacing),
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

  /// Searches the next tile of a sweep. The two marks lie near the tiles to its left and above it.
  /// If all its sites are too close to one of them, the tile is skipped. Returns a mark near this
  /// tile, for the tiles to its right and below it.
  Site search_next(const Box& box, Site left_mark, Site upper_mark);

 private:
  /// The squared distance to an obstacle up to which a living site cannot win.
  [[nodiscard]] double losing_distance(const Tile& tile) const;
  /// Whether a disc covers no more sites than one of `radius` does on square cells.
  [[nodiscard]] bool is_within(double squared, double radius) const;

  void load(const Box& box, Tile& tile);
  /// Measures and strikes until no site is alive.
  void strike_all(Tile& tile);
  /// Strikes every site that has a mark within the best radius. Returns false, and does nothing,
  /// if that radius is too large for this to pay.
  bool erode(Tile& tile);
  void strike_rectangle(Tile& tile) const;
  bool strike_around(Site mark, Tile& tile) const;
  /// Strikes around each of `known_marks_`, and forgets those that strike nothing.
  void strike_around_known_marks(Tile& tile);
  void strike_around(const Disc& disc, Tile& tile) const;

  /// The nearest mark, noted for the tiles that follow.
  Nearest measure(Site site);
  /// Measures a site, or for `exact` a cell, improves `best` by it, and strikes with its mark.
  void settle_site(Site site, Tile& tile);
  void settle_cell(Site site, Tile& tile);

  const MarksView& marks_;
  const Spacing& spacing_;
  bool exact_;
  Ranking ranking_;
  CellSearch cells_;
  PatternMemory patterns_;
  bool in_sweep_ = false;
  /// How many more tiles start with a rectangle, because one before them needed it.
  int rectangles_due_ = 0;
  /// How many more tiles are eroded even by a larger disc, because an earlier one needed many
  /// measurements.
  int erosions_due_ = 0;
  SmallDisc small_disc_;
  double small_disc_squared_ = 0;
  /// The marks that struck sites in the last tile, in the order in which they were met.
  std::vector<Site> known_marks_;
  /// The first mark that was met in this tile.
  std::optional<Site> first_mark_;
  /// The largest squared distance that was measured lately, and the offset to its mark. That mark
  /// is likely on the wall of the passage being searched, so the rectangles aim at it.
  double most_room_ = 0;
  Site direction_{1, 1};
};

}  // namespace gridsolve::circle

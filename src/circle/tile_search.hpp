#pragma once

#include <optional>
#include <vector>

#include "circle/candidate.hpp"
#include "circle/cell_search.hpp"
#include "circle/lattice.hpp"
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
      : lattice_(lattice), ranking_(ranking), cells_(lattice) {}

  /// The disc to beat, which the searches improve.
  Candidate best;
  /// Obstacles besides the marks.
  std::vector<Disc> discs;

  /// Searches a box of whole sites within one band, at most a tile wide, or a part of one cell.
  void search(const Box& box);

  /// Searches a box as above, trying first the marks that served its neighbours, and returns one
  /// that may serve theirs.
  Site search_after(const Box& box, Site left_mark, Site upper_mark);

 private:
  [[nodiscard]] bool exact() const { return lattice_.model == CircleModel::exact; }
  [[nodiscard]] Nearest nearest_to(Site site) const;
  /// The squared distance to an obstacle up to which a living site cannot win.
  [[nodiscard]] double losing_distance(const Tile& tile) const;

  void load(const Box& box, Tile& tile) const;
  void strike_all(Tile& tile);
  /// Returns false, and does nothing, if the disc is too large for this to pay.
  bool erode(double squared, Tile& tile);
  void measure_site(Site site, Tile& tile);
  void measure_cell(Site site, bool eroded, Tile& tile);
  bool strike_known_pattern(Site site, Tile& tile);
  void strike_around(Site mark, Tile& tile) const;
  void strike_around(const Disc& disc, Tile& tile) const;
  void strike_pattern(const Pattern& pattern, Tile& tile) const;

  const Lattice& lattice_;
  Ranking ranking_;
  CellSearch cells_;
  /// The most recently useful first.
  std::vector<Pattern> patterns_;
  std::optional<Site> first_mark_;
  SmallDisc small_disc_;
  double small_disc_squared_ = 0;
};

}  // namespace gridsolve::circle

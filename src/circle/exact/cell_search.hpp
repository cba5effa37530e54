#pragma once

#include <vector>

#include "circle/exact/clearance.hpp"
#include "circle/lattice/candidate.hpp"
#include "circle/lattice/lattice.hpp"
#include "circle/search/patterns.hpp"

namespace gridsolve::circle {

/// A rectangle in the lattice's columns and rows.
struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

struct NearestDisc {
  double distance = infinity;
  const Disc* disc = nullptr;
};

/// The disc whose edge is nearest to a point; the distance is negative inside it.
[[nodiscard]] NearestDisc nearest_disc(const std::vector<Disc>& discs, const Spacing& spacing,
                                       double x, double y);

/// Finds the best real centre within one cell, for the `exact` model.
class CellSearch {
 public:
  explicit CellSearch(const Lattice& lattice) : lattice_(lattice), ranking_(lattice.spacing) {}

  /// Improves `best` if a centre in `box`, which is a free cell or a part of one, beats it.
  /// `first_mark` is any mark near the cell. Returns the marks that limit the box, as a pattern.
  Pattern search(const Box& box, Site first_mark, const std::vector<Disc>& discs, Candidate& best);

 private:
  /// The highest vertex so far, placed relative to the box.
  [[nodiscard]] Candidate best_vertex() const;

  const Lattice& lattice_;
  Ranking ranking_;
  Clearance clearance_;
};

}  // namespace gridsolve::circle

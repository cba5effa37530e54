#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "circle/packing/gap_tree.hpp"
#include "circle/regions/cutout.hpp"

namespace gridsolve::circle {

/// A `GapTree` for a region that fills little of the window around it, such as a long diagonal.
///
/// The region is cut into compact parts, which overlap so far that each of its discs lies whole in
/// one of them. A part gets a lattice and a tree only once its bound is the best.
class ScatteredGaps {
 public:
  /// No disc of the region has a squared radius above `largest`.
  ScatteredGaps(Shape shape, double largest, distance::Stack mask, const CircleOptions& options);

  /// The largest disc alone, which a sweep of each part finds sooner than its tree would.
  [[nodiscard]] Candidate find_largest(const Execution& execution) const;

  [[nodiscard]] const Candidate& bound() const { return heap_.front()->bound; }
  [[nodiscard]] bool bound_is_a_disc() const;
  void refine();
  void place(const Disc& disc) { discs_.push_back(disc); }

 private:
  struct Part {
    std::vector<Window> shape;
    Candidate bound;
    std::unique_ptr<Cutout> cutout = {};
    std::unique_ptr<GapTree> gaps = {};
    /// How many of the region's discs its tree knows.
    std::size_t discs_placed = 0;
  };

  /// Adds parts that hold each disc whose centre lies in `centres`.
  void divide(Shape shape, Window centres);

  distance::Stack mask_;
  const CircleOptions& options_;
  Spacing spacing_;
  Candidate largest_;
  /// How far a disc can reach from its centre's cell.
  int reach_columns_;
  int reach_rows_;
  std::deque<Part> parts_;
  std::vector<Part*> heap_;
  std::vector<Disc> discs_;
};

}  // namespace gridsolve::circle

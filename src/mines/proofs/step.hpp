#pragma once

#include <optional>
#include <vector>

#include "mines/proofs/refuter.hpp"

namespace gridsolve::mines {

/// Stands for the mine count where a number's spot is expected. No cell has this spot.
inline constexpr Spot the_mine_count = 0;

/// How hard a person finds each part of a proof. Only their order and rough ratios matter.
namespace toil {
inline constexpr int one_number = 10;
inline constexpr int further_number = 20;
/// For a group that holds only a part of a number's mines.
inline constexpr int partial_group = 5;
inline constexpr int mine_count = 15;
inline constexpr int supposition = 30;
inline constexpr int link = 5;
inline constexpr int unshown_search = 2000;
}  // namespace toil

/// What one number, or the mine count, says about some of its cells, given bounds on its others.
/// "At most 0" makes them safe, and "at least as many as there are cells" makes them mines. A bound
/// beyond those is a contradiction.
struct Inference {
  Spot source = 0;
  /// The mines that the source still needs, and whether it has some already.
  int needed = 0;
  bool has_mines = false;
  /// Bounds the other way round, on separate groups of the source's cells.
  std::vector<Inference> groups = {};
  /// Cells of the source that are in no group and not in `cells`.
  std::vector<Spot> spare_cells = {};

  std::vector<Spot> cells = {};
  /// With those that the mine count covers and no number touches, which `cells` leaves out.
  int cell_count = 0;
  bool is_at_most = false;
  /// Whether the bound holds both ways.
  bool is_exact = false;
  int mines = 0;
};

/// Why a supposition about a cell fails. Each link decides some cells. The last is a contradiction,
/// unless two `cases` follow, which suppose opposite things of one more cell.
struct Refutation {
  Claim supposed;
  std::vector<Inference> links = {};
  std::vector<Refutation> cases = {};
};

/// That some numbers make cells safe, or mines.
struct Deduction {
  Evidence evidence;
  /// In reading order.
  std::vector<Spot> cells;
  bool are_mines = false;
  int toil = 0;
};

/// A deduction with its reason: `direct`, or `refutation`, or neither if only a long search shows
/// it.
struct Step : Deduction {
  std::optional<Inference> direct = std::nullopt;
  std::optional<Refutation> refutation = std::nullopt;
};

}  // namespace gridsolve::mines

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gridsolve/error.hpp"
#include "gridsolve/execution.hpp"
#include "gridsolve/grid.hpp"

namespace gridsolve {

/// The neighbour that a route comes from. `diagonal` is the one up and to the left.
enum class Origin : std::uint8_t { up, left, diagonal, up_right };

/// Which steps a route takes. Origins are listed in the order in which they win a tie.
enum class RouteMode {
  manhattan,  ///< From up or left; corner to corner; the largest sum.
  dtw,        ///< From diagonal, left or up; corner to corner; the smallest sum.
  monotonic,  ///< From up or diagonal; corner to corner; the largest sum.
  seam,       ///< From up, diagonal or up_right; first row to last; the smallest sum.
};

/// The cost of pairing two samples. `root_sqeuclidean` takes the route of `sqeuclidean`, and the
/// square root of its total.
enum class Metric { euclidean, sqeuclidean, cityblock, cosine, root_sqeuclidean };

/// The most rows, and the most columns, that a route's matrix may have.
inline constexpr std::size_t max_route_side = 1'000'000'000;

/// How far a route may stray from the diagonals through the two corners; see `RouteOptions::band`.
class Band {
 public:
  Band(std::size_t cells) : cells_(cells) {}
  /// A number of cells, such as "12", or a share of the longer side, such as "7%". Throws `Error`
  /// for other text.
  explicit Band(std::string_view text);

  /// At most `longer_side`. A share is rounded up, in exact decimal arithmetic.
  [[nodiscard]] std::size_t cells(std::size_t longer_side) const;

 private:
  std::size_t cells_ = 0;
  /// The decimals of a share below 1: "07" for 7%. Empty for a number of cells.
  std::string share_;
};

/// The cells that a route may use.
using RouteWindow = std::variant<Band>;

struct RouteOptions {
  /// Without one, `manhattan` for a matrix and `dtw` for two series.
  std::optional<RouteMode> mode = {};
  /// Without it, a matrix gets what its mode seeks, and two series get the smallest sum.
  std::optional<bool> minimize = {};
  /// Origins in the order in which they win a tie. Those left out follow in the mode's order.
  std::vector<Origin> ties = {};
  /// The matrix is the finished table of best sums, and the total is its end cell.
  bool accumulated = false;
  /// How many times a cell counts when it is entered diagonally; 0 or more.
  double diagonal_weight = 1;
  /// On n rows and m columns, only cells with
  /// min(0, m - n) - band <= column - row <= max(0, m - n) + band. Others are never looked at.
  std::optional<std::size_t> band = {};
  /// Start at any cell of the first row, and leave that row at once.
  bool open_begin = false;
  /// End at the best cell of the last row; the leftmost wins a tie.
  bool open_end = false;
  /// Bytes to spend on remembering steps. Past it, parts are computed again from checkpoints, with
  /// the same result. The route itself and a few rows of sums come on top.
  std::size_t memory_budget = std::size_t{192} << 20;
  /// Takes the place of `band`, as in `.window = Band("7%")`.
  std::optional<RouteWindow> window = {};
};

struct Route {
  /// An exact integer for a matrix of integers and a whole weight; otherwise a double.
  std::variant<std::int64_t, double> total;
  /// From start to end.
  std::vector<Cell> cells;
  /// In `monotonic` only: how many rows the route spends in each column.
  std::vector<std::int64_t> durations;
};

/// The walls, the band or the shape leave no way from start to end.
class NoRoute : public NoAnswer {
 public:
  using NoAnswer::NoAnswer;
};

/// The best route through `values`. Time O(cells); memory at most 2 bits a cell, within the budget.
///
/// Integers are summed exactly, and a total outside 64 bits is an `Error`. Floats are summed in
/// double precision, bit for bit as the plain recurrence does. The losing infinity is a wall; NaN
/// or the other infinity is an `Error` that names the cell. Throws `NoRoute` if there is none.
[[nodiscard]] Route best_route(const GridView& values, const RouteOptions& options = {},
                               const Execution& execution = {});

/// `best_route` for each item, with the items spread over the threads. A failure names the first
/// item that fails, counted from 0.
[[nodiscard]] std::vector<Route> best_routes(const std::vector<GridView>& batch,
                                             const RouteOptions& options = {},
                                             const Execution& execution = {});

/// The best alignment of two series, which hold a sample per row and a feature per column. The
/// route's rows are samples of `a`, and its columns samples of `b`. Costs are doubles, computed
/// when needed and never stored. Time O(cells in the band x features).
[[nodiscard]] Route dtw(const GridView& a, const GridView& b, Metric metric = Metric::euclidean,
                        const RouteOptions& options = {}, const Execution& execution = {});

}  // namespace gridsolve

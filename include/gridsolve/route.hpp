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

inline constexpr std::size_t default_memory_budget = std::size_t{192} << 20;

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

/// The first and the last of some columns or frames.
struct Span {
  std::int64_t first = 0;
  std::int64_t last = 0;

  friend bool operator==(Span a, Span b) { return a.first == b.first && a.last == b.last; }
};

/// The parallelogram whose sides leave both corners at slopes of 2 and 1/2, as in dtw-python.
struct ItakuraWindow {};

/// On n rows and m columns, the cells with |column - row x m / n| <= `width`.
struct SlantedWindow {
  std::size_t width = 0;
};

/// The cells on which a step may land. A vector gives the columns of each row.
using RouteWindow = std::variant<Band, ItakuraWindow, SlantedWindow, std::vector<Span>>;

/// dtw-python's patterns. Those with a `p` are Sakoe and Chiba's, and count the cells that a step
/// passes through. They keep the slope within 3 (`p05`), 2 (`p1`) or 3/2 (`p2`).
enum class StepPattern {
  symmetric1,
  symmetric2,
  asymmetric,
  symmetric_p0,
  asymmetric_p0,
  symmetric_p05,
  asymmetric_p05,
  symmetric_p1,
  asymmetric_p1,
  symmetric_p2,
  asymmetric_p2,
};

/// A step that adds `weight` x the cell that it lands on + `penalty`, and counts no other cell.
struct Jump {
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  /// From 0 to 1e6.
  double weight = 1;
  /// From -1e15 to 1e15.
  double penalty = 0;
};

/// The most rows or columns that a jump may cross, and the most jumps.
inline constexpr std::int64_t max_jump = 100;
inline constexpr std::size_t max_jump_count = 128;

/// Of several jumps, the first listed wins a tie.
using RouteSteps = std::variant<StepPattern, std::vector<Jump>>;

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
  std::size_t memory_budget = default_memory_budget;
  /// Takes the place of `band`, as in `.window = Band("7%")`. Only a `Band` excludes open ends.
  std::optional<RouteWindow> window = {};
  /// Other steps for the mode `dtw`. They exclude `ties`, `diagonal_weight` and `accumulated`.
  std::optional<RouteSteps> steps = {};
  /// Divides the total by what the weights of every route add up to: rows + columns, or rows. An
  /// open end then compares divided totals. Steps with no such sum are an `Error`.
  bool normalize = false;
};

struct Route {
  /// An exact integer for a matrix of integers under whole weights and penalties, unless it is
  /// normalised; otherwise a double.
  std::variant<std::int64_t, double> total;
  /// The cells that count, from start to end.
  std::vector<Cell> cells;
  /// In `monotonic` only: how many rows the route spends in each column.
  std::vector<std::int64_t> durations;
};

/// The walls, the steps, the window or the shape leave no way from start to end.
class NoRoute : public NoAnswer {
 public:
  using NoAnswer::NoAnswer;
};

/// The best route through `values`. Time O(cells in the window x steps); memory at most a bit a
/// cell for each step but one, within the budget.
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

#include "gridsolve/route.hpp"

#include <fmt/format.h>

#include <atomic>

#include "core/parallel.hpp"
#include "route/costs/series_pair.hpp"
#include "route/solve.hpp"

namespace gridsolve {
namespace {

// Smaller batches are done before another thread has woken.
constexpr double min_cells_for_threads = 200'000;
// An item this large keeps all threads busy by itself.
constexpr double min_cells_to_split = 16'000'000;

Route solve_matrix(const GridView& values, const RouteOptions& options, std::size_t memory_budget,
                   const Execution& execution) {
  const route::Problem problem =
      route::make_problem(values.rows, values.columns, options, RouteMode::manhattan);
  return route::solve(problem, route::Costs(problem, values), memory_budget, execution);
}

/// How many items of a batch to solve at once.
unsigned items_at_once(const std::vector<GridView>& batch, unsigned threads) {
  double cells = 0;
  double largest = 0;
  for (const GridView& item : batch) {
    const double size = static_cast<double>(item.rows) * static_cast<double>(item.columns);
    cells += size;
    largest = std::max(largest, size);
  }
  if (cells < min_cells_for_threads) return 1;
  const unsigned workers = worker_count(threads);
  if (largest >= min_cells_to_split && largest * workers > cells) return 1;
  return static_cast<unsigned>(std::min<std::size_t>(workers, batch.size()));
}

/// Ends another thread's item once the caller has cancelled.
struct Abandoned {};

template <class Failure>
[[noreturn]] void rethrow_for_item(std::size_t index, const Failure& failure) {
  throw Failure(fmt::format("item {}: {}", index, failure.what()));
}

}  // namespace

Route best_route(const GridView& values, const RouteOptions& options, const Execution& execution) {
  return solve_matrix(values, options, options.memory_budget, execution);
}

std::vector<Route> best_routes(const std::vector<GridView>& batch, const RouteOptions& options,
                               const Execution& execution) {
  // Bad options are no item's fault.
  static_cast<void>(route::make_rules(options, RouteMode::manhattan));
  const unsigned at_once = items_at_once(batch, execution.threads);
  const auto share = [&](std::size_t items) {
    return static_cast<double>(items) / static_cast<double>(batch.size());
  };
  std::vector<Route> routes(batch.size());
  std::atomic<bool> cancelled{false};
  const auto report = [&](double done) {
    try {
      report_progress(execution, done);
    } catch (...) {
      cancelled = true;
      throw;
    }
  };
  const auto stop_if_cancelled = [&](double) {
    if (cancelled) throw Abandoned();
  };
  const Execution on_caller{at_once > 1 ? 1 : execution.threads, report};
  parallel_for(batch.size(), {at_once, report}, [&](std::size_t index, unsigned worker) {
    const Execution for_item = worker == 0
                                   ? execution_step(on_caller, share(index), share(index + 1))
                                   : Execution{1, stop_if_cancelled};
    try {
      routes[index] =
          solve_matrix(batch[index], options, options.memory_budget / at_once, for_item);
    } catch (const Abandoned&) {
      return;  // The caller's own exception is the one to pass on.
    } catch (const NoRoute& failure) {
      rethrow_for_item(index, failure);
    } catch (const Error& failure) {
      rethrow_for_item(index, failure);
    }
  });
  return routes;
}

Route dtw(const GridView& a, const GridView& b, Metric metric, const RouteOptions& options,
          const Execution& execution) {
  if (options.accumulated) {
    throw Error("two series are not an accumulated table; ask for one or the other");
  }
  route::SeriesPair::check_shapes(a, b);
  const route::Problem problem = route::make_problem(a.rows, b.rows, options, RouteMode::dtw);
  const route::SeriesPair series(problem, a, b, metric);
  return route::solve(problem, route::Costs(series.view()), options.memory_budget, execution);
}

}  // namespace gridsolve

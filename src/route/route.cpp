#include "gridsolve/route.hpp"

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "route/costs/series_pair.hpp"
#include "route/model/metrics.hpp"
#include "route/solve.hpp"

namespace gridsolve {
namespace {

// Smaller batches are done before another thread has woken.
constexpr double min_cells_for_threads = 200'000;
// An item this large keeps all threads busy by itself.
constexpr double min_cells_to_split = 16'000'000;

Route solve_matrix(const GridView& values, const RouteOptions& options, std::size_t memory_budget,
                   const Execution& execution) {
  const route::Problem problem(values.rows, values.columns, options, route::Source::matrix);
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
  static_cast<void>(route::make_rules(options, route::Source::matrix));
  const unsigned at_once = items_at_once(batch, execution.threads);
  const auto share = [&](std::size_t items) {
    return static_cast<double>(items) / static_cast<double>(batch.size());
  };
  std::vector<Route> routes(batch.size());
  const Execution on_caller{at_once > 1 ? 1 : execution.threads, execution.progress};
  parallel_for(
      batch.size(), {at_once, execution.progress}, [&](std::size_t index, unsigned worker) {
        const Execution for_item =
            worker == 0 ? execution_step(on_caller, share(index), share(index + 1)) : Execution{1};
        try {
          routes[index] =
              solve_matrix(batch[index], options, options.memory_budget / at_once, for_item);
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
  route::SeriesPair series(a, b, metric);
  const route::Problem problem(a.rows, b.rows, options, route::Source::series);
  if (!series.sound()) {
    route::check_samples(a, metric, "the first series");
    route::check_samples(b, metric, "the second series");
  }
  series.add_skewed_copy(problem);
  Route route =
      route::solve(problem, route::Costs(series.view()), options.memory_budget, execution);
  const double total = route::total_under(metric, std::get<double>(route.total));
  if (std::isnan(total))
    throw Error("the penalties make the total negative, so it has no root; use sqeuclidean");
  route.total = total;
  return route;
}

}  // namespace gridsolve

#include "io/route/solve.hpp"

#include <optional>

#include "core/parallel.hpp"
#include "io/contest/route.hpp"
#include "route/costs/series_pair.hpp"
#include "route/stream.hpp"

namespace gridsolve::io {
namespace {

// Hands a contest file's values to the solver as they are parsed.
class StreamedRoute : public IntegerSink {
 public:
  StreamedRoute(const RouteOptions& options, const Execution& execution)
      : options_(options), execution_(execution) {}

  void begin(std::size_t rows, std::size_t columns) override {
    stream_.emplace(rows, columns, options_);
    cells_ = static_cast<double>(rows) * static_cast<double>(columns);
  }
  std::int32_t* room(std::size_t count) override { return stream_->room(count); }
  void push(const std::int32_t* values, std::size_t count) override { pass_on(values, count); }
  void push(const std::int64_t* values, std::size_t count) override { pass_on(values, count); }
  [[nodiscard]] Route finish() { return stream_->finish(); }

 private:
  template <class Value>
  void pass_on(const Value* values, std::size_t count) {
    constexpr std::uint64_t cells_per_report = 1 << 20;
    stream_->push(values, count);
    if (done_ % cells_per_report + count >= cells_per_report) {
      report_progress(execution_, static_cast<double>(done_) / cells_);
    }
    done_ += count;
  }

  const RouteOptions& options_;
  const Execution& execution_;
  std::optional<route::RouteStream> stream_;
  double cells_ = 0;
  std::uint64_t done_ = 0;
};

}  // namespace

Route solve_route_contest(Input& input, const RouteOptions& options, const Execution& execution) {
  if (!route::RouteStream::takes(options))
    return best_route(read_route_contest(input).view, options, execution);
  StreamedRoute route(options, execution);
  read_route_contest(input, route);
  return route.finish();
}

Grid sampled_costs(const GridView& a, const GridView& b, Metric metric, std::size_t rows,
                   std::size_t columns) {
  const route::SeriesPair pair(a, b, metric);
  std::vector<double> costs;
  costs.reserve(rows * columns);
  for (std::uint64_t row = 0; row < rows; ++row) {
    for (std::uint64_t column = 0; column < columns; ++column) {
      costs.push_back(pair.cost(row * a.rows / rows, column * b.rows / columns));
    }
  }
  return make_grid(std::move(costs), rows, columns);
}

}  // namespace gridsolve::io

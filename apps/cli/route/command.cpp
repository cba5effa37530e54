#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/plot_option.hpp"
#include "cli/route/settings.hpp"
#include "cli/route/warped.hpp"
#include "cli/tables/series_pair.hpp"
#include "io/columns.hpp"
#include "io/read_route.hpp"
#include "io/reports/route.hpp"
#include "io/route/solve.hpp"
#include "plot/figures/route.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* route_footer =
    R"(Modes:      steps                         from, to           seeks     on a tie, comes from
  manhattan right, down                   corner to corner   largest   up, left
  dtw       right, down, diagonal         corner to corner   smallest  diagonal, left, up
  monotonic down, diagonal                corner to corner   largest   up, diagonal
  seam      down, down-left, down-right   first row to last  smallest  up, up-left, up-right

Steps:   symmetric1, symmetric2, asymmetric; symmetricP or asymmetricP with 0, 05, 1 or 2;
         or jumps of rows,columns[,weight,penalty], such as '1,1 1,2 2,1'
Windows: itakura is a parallelogram with slopes of 2 and 1/2;
         slanted:W is the cells within W columns of the corner-to-corner line

Cells are row,column, counted from 0. No route enters a cell of inf (-inf when maximising).
With --series, a cell is the --metric between two samples, and every mode seeks the smallest sum.

Examples:
  printf '2\n3\n1 5 1\n2 1 4\n' | gridsolve route
  gridsolve route prices.csv --minimize
  gridsolve route costs.npy --mode dtw --band 50 --format json
  gridsolve route energy.png --mode seam --plot seam.png
  gridsolve route --series a.csv b.csv --columns x,y --format csv
  gridsolve route --series a.csv b.csv --steps symmetricP1 --window itakura --normalize
  gridsolve route --series query.csv recording.csv --open-begin --open-end)";

// --ties and --accumulated only choose among readings of the contest's own question.
bool asks_contest_question(const RouteOptions& options) {
  return options.mode.value_or(RouteMode::manhattan) == RouteMode::manhattan &&
         options.minimize != true && !options.window && !options.open_begin && !options.open_end &&
         !options.normalize;
}

void write_route(Job& job, const Route& route, bool as_contest_answer) {
  if (job.format == Format::json) {
    job.write_json_text(io::route_json(route));
  } else if (job.format == Format::csv) {
    job.write_csv_header("row,column");
    for (const Cell cell : route.cells) job.write_csv_row(io::cell_text(cell));
  } else if (as_contest_answer) {
    io::write_route_cells(route, [&job](std::string_view piece) { job.write_exact(piece); });
  } else {
    job.write_text(io::route_summary(route));
  }
}

void route_through_matrix(const RouteSettings& settings, Job& job) {
  io::Input input = io::Input::open(job.path);
  io::ReadOptions reading = settings.input;
  reading.execution = job.execution;
  reading.from = io::detect_route_format(input, reading, job.warnings);
  const bool contest = reading.from == io::Format::contest;
  Route route;
  std::string summary;
  if (contest && settings.plot.empty()) {
    route = io::solve_route_contest(input, settings.route, job.execution);
  } else {
    const io::Table table = io::read_route_matrix(input, reading, job.warnings);
    const Grid& matrix = table.grid;
    if (reading.from == io::Format::table) summary = "read: " + io::describe(table) + "\n";
    route = best_route(matrix.view, settings.route, job.execution);
    if (!settings.plot.empty()) {
      save(plot::route_figure(figure_title(job.path), matrix.view, settings.route, route),
           output_path(settings.plot, job.path));
    }
  }
  write_route(job, route, contest && asks_contest_question(settings.route));
  if (job.format == Format::text) job.write_exact(summary);
}

ExitStatus align_series(const RouteSettings& settings) {
  const std::string plot_path = output_path(settings.plot, settings.series[0]);
  if (!plot_path.empty()) refuse_to_overwrite(plot_path, settings.series);
  const std::string warped_path = output_path(settings.warped, settings.series[0]);
  if (!warped_path.empty()) refuse_to_overwrite(warped_path, settings.series);
  const auto pair = load_series_pair(settings.series, settings.input, settings.second_columns,
                                     settings.route.open_begin || settings.route.open_end);
  if (!pair) return ExitStatus::failed;
  return run_batch({{pair->name}, settings.common}, [&](Job& job) {
    const Metric metric = settings.metric.value_or(Metric::euclidean);
    const Route route =
        dtw(pair->a.grid.view, pair->b.grid.view, metric, settings.route, job.execution);
    if (!plot_path.empty()) {
      save(plot::alignment_figure(
               {pair->a.grid.view, figure_title(settings.series[0]), pair->a.column_names},
               {pair->b.grid.view, figure_title(settings.series[1]), pair->b.column_names}, metric,
               settings.route, route),
           plot_path);
    }
    if (!warped_path.empty()) write_warped(warped_path, route, pair->b);
    write_route(job, route, false);
    if (job.format == Format::text) job.write_text(pair->summary);
  });
}

}  // namespace

void define_route(Command& command) {
  auto& settings = command.settings<RouteSettings>();
  add_route_options(command, settings);
  command.footer(route_footer);
  command.action([&settings] {
    settle_route_options(settings);
    if (!settings.series.empty()) return align_series(settings);
    return run_batch({settings.files, settings.common, {settings.plot}},
                     [&settings](Job& job) { route_through_matrix(settings, job); });
  });
}

}  // namespace gridsolve::cli

#include "cli/tables/series_pair.hpp"

#include <fmt/format.h>

#include <array>

#include "cli/job.hpp"
#include "io/columns.hpp"
#include "io/read_route.hpp"
#include "io/series_doubts.hpp"

namespace gridsolve::cli {

std::optional<SeriesPair> load_series_pair(const std::vector<std::string>& paths,
                                           io::ReadOptions reading,
                                           const std::vector<std::string>& second_columns,
                                           bool open_ended) {
  SeriesPair pair{.a = {}, .b = {}, .name = paths[0] + " and " + paths[1], .summary = {}};
  // Each series is a job of its own, and so is the pair, so that messages carry the right name.
  std::array<Job, 3> jobs = {Job(paths[0], false, Format::text, {}),
                             Job(paths[1], false, Format::text, {}),
                             Job(pair.name, false, Format::text, {})};
  Job* job = jobs.data();
  const auto read = [&] {
    io::Input input = io::Input::open(job->path);
    io::Table series = io::read_series(input, reading, job->warnings);
    ++job;
    return series;
  };
  try {
    pair.a = read();
    if (!second_columns.empty()) reading.table.columns = second_columns;
    pair.b = read();
    io::doubt_series(pair.a, pair.b,
                     {!reading.table.columns.empty(), reading.table.transpose, open_ended},
                     job->warnings);
  } catch (const std::exception& failure) {
    job->fail(failure);
  }
  const bool has_clock = job->warnings.has("clock");
  bool header_printed = false;
  for (Job& each : jobs) {
    // What the pair shows of a clock need not be said of each file too.
    if (has_clock && &each != job) each.warnings.drop("clock");
    each.finish(header_printed);
  }
  if (job->status != ExitStatus::answered) return std::nullopt;
  pair.summary = fmt::format("read: {} and {}\n", io::describe(pair.a), io::describe(pair.b));
  return pair;
}

}  // namespace gridsolve::cli

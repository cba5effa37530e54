#include "distance/regions/regions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include "distance/regions/scan.hpp"
#include "distance/tasks.hpp"
#include "gridsolve/circle.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::distance {

void Regions::end_row(bool repeats) {
  const int place = rows_++ % group_size;
  if (place == 0) groups_.push_back({static_cast<std::uint32_t>(run_ends_.size() - 1)});
  if (repeats) return;
  groups_.back().is_distinct |= 1U << place;
  run_ends_.push_back(static_cast<std::uint32_t>(runs.size()));
}

bool Regions::is_one_solid_region() const {
  const auto fills_row = [&](const Run& run) { return run.end - run.begin == stack.columns; };
  return labels.size() == 1 && runs.size() + 1 == run_ends_.size() &&
         std::all_of(runs.begin(), runs.end(), fills_row);
}

void Scan::end_row(int line) {
  // The first line of a plane is no neighbour of the line before it.
  const bool repeats = (line > 0 || regions.stack.lines == 1) && has_rows && row == last_row;
  if (!repeats) regions.runs.insert(regions.runs.end(), row.begin(), row.end());
  regions.end_row(repeats);
  has_rows = true;
  std::swap(row, last_row);
  row.clear();
}

Regions scan_layers(Stack stack, int least_layers, const Execution& execution,
                    const std::function<void(Scan&)>& fill) {
  constexpr std::int64_t cell_cost = 4;
  Regions all;
  all.stack = stack;
  std::map<int, Regions> parts;
  std::mutex mutex;
  std::uint64_t run_count = 0;
  Tasks(stack.layers, cell_cost * stack.lines * std::max(stack.columns, word_bits), execution,
        least_layers)
      .run([&](std::int64_t begin, std::int64_t end, unsigned) {
        Scan scan;
        scan.first_layer = static_cast<int>(begin);
        scan.end_layer = static_cast<int>(end);
        scan.regions.stack = {static_cast<int>(end - begin), stack.lines, stack.columns};
        fill(scan);
        const std::lock_guard lock(mutex);
        run_count += scan.regions.runs.size();
        if (run_count > max_region_runs) {
          throw Error(
              fmt::format("the regions break into more than {} runs along the rows, which "
                          "is the limit; crop or split the mask",
                          max_region_runs));
        }
        all.labels.insert(all.labels.end(), scan.regions.labels.begin(), scan.regions.labels.end());
        parts[scan.first_layer] = std::move(scan.regions);
      });
  std::sort(all.labels.begin(), all.labels.end());
  all.labels.erase(std::unique(all.labels.begin(), all.labels.end()), all.labels.end());
  all.runs.reserve(static_cast<std::size_t>(run_count));
  for (auto& [first_layer, part] : parts) {
    for (std::int64_t& label : part.labels) {
      label = std::lower_bound(all.labels.begin(), all.labels.end(), label) - all.labels.begin();
    }
    for (int row = 0; row < part.stack.rows(); ++row) {
      for (const Run& run : part.repeats(row) ? RunRange{} : part.row(row)) {
        all.runs.push_back(
            {run.begin, run.end, static_cast<std::uint32_t>(part.labels[run.region])});
      }
      all.end_row(part.repeats(row));
    }
    part = {};
  }
  return all;
}

}  // namespace gridsolve::distance

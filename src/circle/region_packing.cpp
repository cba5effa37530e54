#include "circle/region_packing.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <tuple>

#include "circle/lattice.hpp"
#include "circle/packing.hpp"
#include "core/parallel.hpp"

namespace gridsolve::circle {
namespace {

constexpr double grouping_share = 0.1;

struct PieceRun {
  std::uint32_t piece;
  int row;
  int begin;
  int end;
};

/// The runs by region, then by piece, then in reading order.
struct GroupedRuns {
  std::vector<PieceRun> runs;
  std::vector<std::uint32_t> region_starts;
};

GroupedRuns group_runs(const Regions& regions, const Pieces& pieces) {
  GroupedRuns grouped{std::vector<PieceRun>(regions.runs.size()),
                      std::vector<std::uint32_t>(regions.labels.size() + 1)};
  std::vector<std::uint32_t> piece_sizes(pieces.count);
  for (std::size_t run = 0; run < regions.runs.size(); ++run) {
    ++piece_sizes[pieces.of_run[run]];
    ++grouped.region_starts[regions.runs[run].region + 1];
  }
  std::partial_sum(grouped.region_starts.begin(), grouped.region_starts.end(),
                   grouped.region_starts.begin());
  std::vector<std::uint32_t> region_ends = grouped.region_starts;
  std::vector<std::uint32_t> piece_ends;
  auto piece = pieces.of_run.begin();
  for (int row = 0; row < regions.rows; ++row) {
    for (const Run& run : regions.row(row)) {
      if (*piece == piece_ends.size()) {
        piece_ends.push_back(region_ends[run.region]);
        region_ends[run.region] += piece_sizes[*piece];
      }
      grouped.runs[piece_ends[*piece]++] = {*piece, row, run.begin, run.end};
      ++piece;
    }
  }
  return grouped;
}

/// The cells from `left` and `top` up to, but without, `right` and `bottom`.
struct Window {
  int left;
  int top;
  int right;
  int bottom;
};

Window window_around(const PieceRun* first, const PieceRun* last) {
  Window window{first->begin, first->row, first->end, last[-1].row + 1};
  for (const PieceRun* run = first; run != last; ++run) {
    window.left = std::min(window.left, run->begin);
    window.right = std::max(window.right, run->end);
  }
  return window;
}

class RegionPacker {
 public:
  RegionPacker(const Regions& regions, const Packing& packing, const CircleOptions& options)
      : regions_(regions),
        packing_(packing),
        options_(options),
        metric_(make_metric(options.pixel_size)),
        count_(packing.count.value_or(SIZE_MAX)) {}

  [[nodiscard]] std::vector<Candidate> pack_region(const PieceRun* first, const PieceRun* end,
                                                   const Execution& execution) const {
    std::vector<Candidate> discs;
    // The last disc that is kept, once enough are known.
    Candidate to_beat;
    while (first != end && count_ > 0) {
      const PieceRun* last =
          std::find_if(first, end, [&](const PieceRun& run) { return run.piece != first->piece; });
      const Window window = window_around(first, last);
      if (may_beat(window, to_beat)) pack_piece(first, last, window, execution, discs);
      first = last;
      if (discs.size() / 2 >= count_ || (to_beat.rank == 0 && discs.size() >= count_)) {
        keep_best(discs);
        to_beat = discs.back();
      }
    }
    keep_best(discs);
    return discs;
  }

 private:
  [[nodiscard]] bool may_beat(const Window& window, const Candidate& to_beat) const {
    if (options_.border == Border::open &&
        (window.left == 0 || window.top == 0 || window.right == regions_.columns ||
         window.bottom == regions_.rows)) {
      return true;
    }
    const int columns = window.right - window.left;
    const int rows = window.bottom - window.top;
    if (options_.model == CircleModel::corner && std::min(columns, rows) < 2) return false;
    const double radius = std::min(columns * metric_.x_step, rows * metric_.y_step) / 2;
    return Ranking(metric_).of_radius(radius, window.left, window.top).beats(to_beat);
  }

  void pack_piece(const PieceRun* first, const PieceRun* last, Window window,
                  const Execution& execution, std::vector<Candidate>& discs) const {
    if (options_.border == Border::open) {
      // Only the mask's own sides are open, so the window takes in a ring of blocked cells.
      window = {std::max(window.left - 1, 0), std::max(window.top - 1, 0),
                std::min(window.right + 1, regions_.columns),
                std::min(window.bottom + 1, regions_.rows)};
    }
    BitMask mask(window.bottom - window.top, window.right - window.left);
    for (const PieceRun* run = first; run != last; ++run) {
      set_bits(mask.row(run->row - window.top), run->begin - window.left, run->end - window.left);
    }
    const Lattice lattice = make_lattice(mask, options_, execution);
    for (const Candidate& disc : pack(lattice, packing_, execution)) {
      discs.push_back(Ranking(metric_).of_squared(disc.squared,
                                                  disc.x + (window.left - lattice.origin),
                                                  disc.y + (window.top - lattice.origin)));
    }
  }

  void keep_best(std::vector<Candidate>& discs) const {
    if (discs.size() < 2) return;
    // Sorting needs a strict order, so rows are rounded where `beats` would use a tolerance.
    const auto key = [](const Candidate& disc) {
      return std::tuple(-disc.rank, std::rint(disc.y / rounding_step), disc.x);
    };
    std::sort(discs.begin(), discs.end(),
              [&](const Candidate& a, const Candidate& b) { return key(a) < key(b); });
    discs.resize(std::min(discs.size(), count_));
  }

  const Regions& regions_;
  const Packing& packing_;
  const CircleOptions& options_;
  Metric metric_;
  std::size_t count_;
};

}  // namespace

std::vector<std::vector<Candidate>> pack_regions(const Regions& regions, const Packing& packing,
                                                 const CircleOptions& options,
                                                 const Execution& execution) {
  const GroupedRuns grouped =
      group_runs(regions, find_pieces(regions, execution_step(execution, 0, grouping_share)));
  const RegionPacker packer(regions, packing, options);
  const Execution packing_step = execution_step(execution, grouping_share, 1);
  std::vector<std::vector<Candidate>> discs(regions.labels.size());
  const auto count = static_cast<double>(discs.size());
  // The caller's thread reports from within its regions too, since one region may be most of the
  // work.
  parallel_for(discs.size(), packing_step, [&](std::size_t region, unsigned worker) {
    const double done = static_cast<double>(region) / count;
    const Execution within =
        worker == 0 ? execution_step(packing_step, done, done) : Execution{execution.threads};
    discs[region] =
        packer.pack_region(grouped.runs.data() + grouped.region_starts[region],
                           grouped.runs.data() + grouped.region_starts[region + 1], within);
  });
  return discs;
}

}  // namespace gridsolve::circle

#include <fmt/format.h>

#include <cmath>

#include "core/counted.hpp"
#include "core/elements.hpp"
#include "core/grid.hpp"
#include "gridsolve/ctc.hpp"
#include "route/ctc/kernels.hpp"
#include "route/kernels/kernels.hpp"
#include "route/sweep/pass.hpp"

namespace gridsolve {
namespace route {
namespace {

using Tokens = std::span<const std::int64_t>;

bool repeats(Tokens tokens, std::size_t index) {
  return index > 0 && tokens[index] == tokens[index - 1];
}

void check_tokens(const GridView& log_probs, Tokens tokens, std::int64_t blank) {
  const auto known = [&](std::int64_t token) {
    return static_cast<std::uint64_t>(token) < log_probs.columns;
  };
  const auto outside = [&] {
    return fmt::format(
        "outside the vocabulary of {}; the scores need a row per frame and a column per entry",
        log_probs.columns);
  };
  if (!known(blank)) throw Error(fmt::format("the blank is {}, which is {}", blank, outside()));
  std::size_t needed = tokens.size();
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index] == blank) {
      throw Error(
          fmt::format("token {} is the blank, {}; leave blanks out of the tokens", index, blank));
    }
    if (!known(tokens[index])) {
      throw Error(fmt::format("token {} is {}, which is {}", index, tokens[index], outside()));
    }
    needed += repeats(tokens, index) ? 1 : 0;
  }
  if (log_probs.rows < needed) {
    throw NoRoute(fmt::format(
        "no route: too few frames; there are {}, but {} with {} need at least {}", log_probs.rows,
        counted(tokens.size(), "token"), counted(needed - tokens.size(), "repeat"), needed));
  }
}

void check_scores(const GridView& log_probs, Progress& progress) {
  const auto find_unsound = GRIDSOLVE_KERNEL(find_unsound);
  const Range entries{0, static_cast<std::int64_t>(log_probs.columns)};
  for (std::int64_t frame = 0; frame < static_cast<std::int64_t>(log_probs.rows); ++frame) {
    progress.advance(entries.end / strip_rows, 0);
    const std::int64_t entry = find_unsound(log_probs, frame, entries, -1);
    if (entry == entries.end) continue;
    throw Error(fmt::format(
        "the score of frame {}, entry {} is {}; give it a number, or -inf to rule it out", frame,
        entry, std::isnan(element_as_double(log_probs, frame, entry)) ? "NaN" : "inf"));
  }
}

Grid as_floats(const GridView& log_probs) {
  if (is_floating(log_probs.type)) return {log_probs, nullptr};
  std::vector<double> scores(log_probs.rows * log_probs.columns);
  for (std::size_t i = 0; i < scores.size(); ++i) {
    scores[i] = element_as_double(log_probs, i / log_probs.columns, i % log_probs.columns);
  }
  return make_grid(std::move(scores), log_probs.rows, log_probs.columns);
}

class CtcSweeper final : public Sweeper<double> {
 public:
  CtcSweeper(const Problem& swept, const GridView& log_probs, Tokens tokens, std::int64_t blank)
      : Sweeper(swept, {2, strip_rows}, 2),
        token_offsets_(round_up(swept.columns, block_ticks)),
        skip_costs_(token_offsets_.size(), 0),
        input_{log_probs, static_cast<std::ptrdiff_t>(blank * log_probs.column_stride),
               token_offsets_.data(), skip_costs_.data()} {
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      token_offsets_[index] = static_cast<std::ptrdiff_t>(tokens[index] * log_probs.column_stride);
      if (repeats(tokens, index)) skip_costs_.data()[index] = wall<double>();
    }
  }

  bool run(const Sweep<double>& sweep, double* state) const override {
    GRIDSOLVE_KERNEL(sweep_ctc)(input_, sweep, state);
    return true;
  }

 private:
  std::vector<std::ptrdiff_t> token_offsets_;
  AlignedValues<double> skip_costs_;
  CtcInput input_;
};

/// Walks from the last frame to the first, and notes the frames of each token.
class CtcTrail {
 public:
  CtcTrail(Tokens tokens, Cell end, bool on_token, std::vector<Span>& spans)
      : tokens_(tokens), cell_(end), on_token_(on_token), spans_(spans) {
    if (on_token) spans_[end.column] = {0, end.row};
  }

  [[nodiscard]] Cell back() const { return cell_; }

  void step_back(const std::uint8_t* block) {
    const auto is_set = [&](int plane) {
      return (block[plane * plane_bytes + cell_.row % strip_rows] >> cell_.column % block_ticks &
              1) != 0;
    };
    if (!on_token_ || is_set(1)) {
      if (on_token_) spans_[cell_.column].first = cell_.row;
      on_token_ = is_set(0) && !(on_token_ && repeats(tokens_, cell_.column));
      if (on_token_) spans_[--cell_.column] = {0, cell_.row - 1};
    }
    --cell_.row;
  }

 private:
  Tokens tokens_;
  Cell cell_;
  bool on_token_;
  std::vector<Span>& spans_;
};

/// Gives the total and the spans.
CtcAlignment best_alignment(const CtcSweeper& sweeper, Tokens tokens, std::size_t budget,
                            Progress& progress) {
  const Problem& problem = sweeper.problem;
  Tile<double> tile(whole_region(problem), sweeper.edges);
  const std::int64_t layer_stride = tile.region.ticks.size();
  tile.slots.data()[0] = 0;  // Before the first frame, the route is in the first blank.
  progress.start_phase(0, first_pass_share);
  Pass<double> pass(sweeper, std::move(tile), budget_in_range(budget), progress);

  const std::int64_t last = problem.columns - 1;
  const double on_blank = pass.slots()[last];
  const bool on_token = last > 0 && pass.slots()[layer_stride + last - 1] <= on_blank;
  CtcAlignment alignment{0 - (on_token ? pass.slots()[layer_stride + last - 1] : on_blank),
                         {},
                         {},
                         std::vector<Span>(tokens.size())};
  if (alignment.total == -wall<double>()) {
    throw NoRoute("no route: every alignment has a score of -inf");
  }
  if (!std::isfinite(alignment.total))
    throw Error("the sum overflows a double; scale the scores down");
  CtcTrail trail(tokens, {problem.rows - 1, on_token ? last - 1 : last}, on_token, alignment.spans);
  pass.follow(trail);
  return alignment;
}

}  // namespace
}  // namespace route

CtcAlignment ctc_align(const GridView& log_probs, std::span<const std::int64_t> tokens,
                       const CtcOptions& options, const Execution& execution) {
  route::check_tokens(log_probs, tokens, options.blank);
  // A column is kept, or its blank or its token is entered from the column before. The band holds
  // all states from which there is time to reach the end.
  const route::Problem problem(
      log_probs.rows, tokens.size() + 1,
      {.mode = RouteMode::dtw, .band = 1, .steps = std::vector<Jump>{{1, 0}, {1, 1}, {1, 1}}},
      route::Source::matrix);
  const Grid scores = route::as_floats(log_probs);
  route::Progress progress(execution);
  route::check_scores(scores.view, progress);
  CtcAlignment alignment = route::best_alignment({problem, scores.view, tokens, options.blank},
                                                 tokens, options.memory_budget, progress);
  alignment.labels.assign(log_probs.rows, options.blank);
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Span span = alignment.spans[index];
    std::fill_n(&alignment.labels[span.first], span.last + 1 - span.first, tokens[index]);
  }
  alignment.scores.resize(log_probs.rows);
  for (std::size_t frame = 0; frame < log_probs.rows; ++frame) {
    alignment.scores[frame] = element_as_double(scores.view, frame, alignment.labels[frame]);
  }
  return alignment;
}

}  // namespace gridsolve

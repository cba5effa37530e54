#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "gridsolve/error.hpp"
#include "gridsolve/execution.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::cli {

/// Keeps only errors on standard error from now on.
void be_quiet();

/// Standard output takes no more. That is no input's fault, and ends the whole run.
class ResultsLost : public Error {
 public:
  using Error::Error;
};

/// Writes to standard output. A failed write throws `ResultsLost`, here or in `flush_results`.
void print_result(std::string_view text);
void flush_results();

/// One line on standard error, after the program's name.
void print_error(std::string_view message);
void print_warning(std::string_view message);
void print_note(std::string_view message);

/// Whether standard output is a terminal that wants colour.
[[nodiscard]] bool colour_wanted();

using io::printable;

/// A line on a terminal's standard error that appears once work has taken a second.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(double share, std::string_view detail = {});
  /// Runs a call on `threads` with its progress shown here.
  [[nodiscard]] Execution execution(unsigned threads);

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point next_draw_ = Clock::now() + std::chrono::seconds(1);
};

}  // namespace gridsolve::cli

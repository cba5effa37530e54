#pragma once

#include <exception>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "cli/common_options.hpp"
#include "gridsolve/execution.hpp"
#include "io/input.hpp"

namespace gridsolve::cli {

/// A CSV field that spreadsheets show as this very text, never as a formula.
[[nodiscard]] std::string csv_text(std::string_view text);

/// `value` on one line, with its newline. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_line(const nlohmann::ordered_json& value);

/// "file:line: cause" for an exception met while working on `path`.
[[nodiscard]] std::string describe_failure(const std::string& path, const std::exception& failure);

/// The path that `pattern` gives for an input: {name} is its name without folder and extension.
[[nodiscard]] std::string output_path(const std::string& pattern, const std::string& input_path);

/// The work on one input: where its result, warnings and exit status go.
class Job {
 public:
  /// One of several inputs keeps its output until `finish`, so that results stay in order.
  Job(std::string input_path, bool one_of_several, Format output_format, Execution how);

  /// As the user gave it; "-" is standard input.
  const std::string path;
  /// Several inputs share one CSV header, so their columns must not depend on the input.
  const bool several;
  const Format format;
  const Execution execution;
  /// Printed after the file's name, also when the job fails.
  io::Doubts warnings;
  /// Set it to `no_answer` to exit with 1 although a result is printed.
  ExitStatus status = ExitStatus::answered;

  /// Output that stays byte for byte: a contest's answer, or a file format.
  void write_exact(std::string_view bytes);
  /// Labelled text. Among several inputs it gets the file's name as a heading.
  void write_text(std::string_view lines);
  /// One object on one line. Among several inputs it gets `file`.
  void write_json(const nlohmann::ordered_json& object);
  /// The same for an object that is already text, without a newline: large ones are made faster so.
  void write_json_text(std::string_view object);
  /// Column names with commas, and no newline. Call it once, before the rows, even if none follow.
  void write_csv_header(std::string_view columns);
  /// Fields with commas, and no newline. Among several inputs it gets `file` in front.
  void write_csv_row(std::string_view fields);

  /// Records what stopped the work.
  void fail(const std::exception& failure);
  /// Prints what is still held. `header_printed` is shared by the jobs of one run.
  void finish(bool& header_printed);

 private:
  void print_warnings();

  std::string csv_header_;
  std::string output_;
  std::string failure_;
  bool has_heading_ = false;
};

}  // namespace gridsolve::cli

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/common_options.hpp"
#include "cli/job.hpp"

namespace gridsolve::cli {

/// The inputs of one run, and the files that it writes.
struct Batch {
  /// None means standard input.
  std::vector<std::string> files;
  CommonOptions options = {};
  /// Such as the value of --plot; empty ones are ignored. `output_path` gives an input's own.
  std::vector<std::string> output_patterns = {};
  /// Whether inputs may be worked on side by side.
  bool parallel = true;
  /// Other files that are read, such as the value of --plot-over. No output may replace one.
  std::vector<std::string> input_patterns = {};
};

/// Throws `Error` if writing to `output` would replace one of `inputs`.
void refuse_to_overwrite(const std::string& output, const std::vector<std::string>& inputs);

/// Runs `work` on each input and prints the results in order. An exception fails that input alone.
/// Outputs that would collide or replace an input are refused first. Returns the worst status.
[[nodiscard]] ExitStatus run_batch(const Batch& batch, const std::function<void(Job&)>& work);

}  // namespace gridsolve::cli

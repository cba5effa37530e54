#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "platform/process/process.hpp"

// What `mines judge` and `contest judge` share.
namespace gridsolve::cli {

/// The program to judge.
struct Entry {
  std::vector<std::string> command;
  double seconds_allowed = 10;

  /// For a run that starts now.
  [[nodiscard]] platform::Process::Clock::time_point deadline() const;
};

/// Adds --timeout, for one `run` such as "a whole game", and the command after `--`.
void add_entry_options(Command& command, Entry& entry, std::string_view run);

/// Such as "exited with status 3". Nothing for an exit with 0.
[[nodiscard]] std::optional<std::string> describe_crash(const platform::Ending& ending);

/// Shows each line of a program's standard error as a warning, after `opening`.
void relay_errors(std::string_view errors, std::string_view opening);

}  // namespace gridsolve::cli

#include "cli/judging.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::cli {

platform::Process::Clock::time_point Entry::deadline() const {
  using Clock = platform::Process::Clock;
  return Clock::now() +
         std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(seconds_allowed));
}

void add_entry_options(Command& command, Entry& entry, std::string_view run) {
  static constexpr double longest_timeout = 86'400;
  command.trailing("COMMAND...", entry.command);
  command.option("--timeout", "SECONDS",
                 fmt::format("The time for {} (default: {})", run, entry.seconds_allowed),
                 [&entry](const std::string& text) {
                   entry.seconds_allowed = parse_number(text);
                   refuse_if(
                       entry.seconds_allowed <= 0 || entry.seconds_allowed > longest_timeout,
                       fmt::format("give more than 0 and at most {} seconds", longest_timeout));
                 });
}

std::optional<std::string> describe_crash(const platform::Ending& ending) {
  if (ending.by_signal) {
    return fmt::format("was ended by signal {} ({})", ending.code,
                       platform::signal_name(ending.code));
  }
  if (ending.code == 0) return std::nullopt;
  return fmt::format("exited with status {}", ending.code);
}

void relay_errors(std::string_view errors, std::string_view opening) {
  io::Lines lines(errors);
  while (const auto line = lines.next_filled()) {
    print_warning(fmt::format("{}: {}", opening, line->text));
  }
}

}  // namespace gridsolve::cli

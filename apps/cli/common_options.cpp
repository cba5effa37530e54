#include "cli/common_options.hpp"

#include "cli/console.hpp"

namespace gridsolve::cli {

void add_common_options(Command& command, CommonOptions& options) {
  constexpr unsigned max_threads = 1024;
  command.choice<Format>("--format", options.format,
                         {{"text", Format::text}, {"json", Format::json}, {"csv", Format::csv}},
                         "How to print results (default: text)");
  command.count("--threads", "N", options.threads, 1, max_threads,
                "Threads to use; never changes a result (default: all cores)");
  add_quiet_option(command);
}

void add_quiet_option(Command& command) {
  command.flag("--quiet", be_quiet, "Print no warnings and no progress");
}

}  // namespace gridsolve::cli

#pragma once

#include <string>
#include <vector>

namespace gridsolve::platform {

/// What a program gets as its standard input.
enum class Feed : char { pipe, file };

/// The keeper's ends of the channels to its owner, a `Process`.
struct KeeperChannels {
  int input_pipe;
  int input_file;
  int output;
  int errors;
  /// Gets an `int`, the error of starting the program or 0, and later an `Ending`.
  int reports;
  /// Brings one `Feed`, the word to start. It closes when the run is over or the owner dies.
  int lifeline;
};

/// The life of a forked process that starts a program and, once the lifeline closes, kills all of
/// the program's processes. Being separate, it does so even if its owner is killed, and every child
/// that it has is the program's.
[[noreturn]] void keep_program(std::vector<std::string> command, const KeeperChannels& channels);

}  // namespace gridsolve::platform

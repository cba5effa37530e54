#pragma once

#include <string>
#include <vector>

namespace gridsolve::cli {

/// How a player ended: by a signal, or with an exit status.
struct PlayerExit {
  bool by_signal = false;
  int code = 0;
};

/// The keeper's ends of the pipes to the judge.
struct KeeperPipes {
  int input;
  int output;
  int errors;
  /// Gets an `int`, the error of starting the player or 0, and later a `PlayerExit`.
  int reports;
  /// Carries nothing. It closes when the game is over or the judge dies.
  int lifeline;
};

/// The life of a forked process that starts a player and, once the lifeline closes, kills all of
/// the player's processes. Being separate, it does so even if the judge is killed, and every child
/// that it has is the player's.
[[noreturn]] void keep_player(std::vector<std::string> command, const KeeperPipes& pipes);

}  // namespace gridsolve::cli

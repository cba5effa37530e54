#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/mines/keeper.hpp"

namespace gridsolve::cli {

/// A pipe whose ends close with it.
struct Pipe {
  Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  /// Each is -1 once closed.
  int reading = -1;
  int writing = -1;
};

/// A program at the other end of pipes, of which nothing is assumed. No call waits past its
/// deadline, and no process of the program outlives this object. SIGPIPE must be ignored.
class PlayerProcess {
 public:
  using Clock = std::chrono::steady_clock;

  /// Throws `Error` if the program cannot be started.
  explicit PlayerProcess(const std::vector<std::string>& command);
  PlayerProcess(const PlayerProcess&) = delete;
  PlayerProcess& operator=(const PlayerProcess&) = delete;
  ~PlayerProcess();

  /// Queues text for the player's input. It is dropped if the player has closed that.
  void send(std::string_view text);

  /// The next line, without its end. Nothing comes once the player has exited and its output is
  /// used up, or the deadline has passed. A line past the protocol's limit comes unfinished.
  [[nodiscard]] std::optional<std::string> read_line(Clock::time_point deadline);

  /// Closes the player's input and output, and gives it time to exit by itself.
  void hang_up(Clock::time_point deadline);

  [[nodiscard]] const std::optional<PlayerExit>& exit() const { return exit_; }
  /// The end of what the player wrote to standard error.
  [[nodiscard]] const std::string& errors() const { return errors_text_; }

 private:
  /// Moves what it can through all pipes. Returns false if nothing was ready in time.
  bool exchange(Clock::time_point deadline);
  void write_pending();
  void stop_keeper();

  Pipe input_;
  Pipe output_;
  Pipe errors_;
  Pipe reports_;
  Pipe lifeline_;
  pid_t keeper_ = 0;
  std::string pending_input_;
  std::size_t input_written_ = 0;
  std::string unread_output_;
  std::string errors_text_;
  std::optional<PlayerExit> exit_;
};

}  // namespace gridsolve::cli

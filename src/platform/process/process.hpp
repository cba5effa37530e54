#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridsolve::platform {

/// From now on, writing to a pipe that nobody reads is a failed write, and not the program's end.
void survive_broken_pipes();

/// Such as "Segmentation fault".
[[nodiscard]] std::string signal_name(int signal);

/// How a program ended, and what it used.
struct Ending {
  bool by_signal = false;
  /// The signal, or the exit status.
  int code = 0;
  /// On the clock, from its start.
  double seconds = 0;
  /// The most memory that it held, or that any child which it waited for held.
  std::uint64_t peak_bytes = 0;
};

/// One run of another program, of which nothing is assumed. No call waits past its deadline, and
/// no process of the program outlives this object.
class Process {
 public:
  using Clock = std::chrono::steady_clock;

  /// Gets ready to start `command`. The system counts the caller's memory at this moment towards
  /// the program's peak, so make a large input afterwards.
  explicit Process(const std::vector<std::string>& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Starts the program. Its standard input is a file that holds `whole_input`, or without that a
  /// pipe which `send` feeds. Throws `Error` if it cannot be started.
  void start(std::optional<std::string_view> whole_input = {});

  /// Queues text for the program's input. It is dropped if the program has closed that.
  void send(std::string_view text);

  /// The next line, without its end. Nothing comes once the program has ended and its output is
  /// used up, or the deadline has passed. A line of more than `longest` bytes comes unfinished.
  [[nodiscard]] std::optional<std::string> read_line(Clock::time_point deadline,
                                                     std::size_t longest);

  /// The output until the program ends, the deadline passes, or more than `most` bytes have come.
  [[nodiscard]] std::string read_all(Clock::time_point deadline, std::size_t most);

  /// Closes the program's input and output, and gives it time to end by itself.
  void hang_up(Clock::time_point deadline);

  /// Nothing while it runs.
  [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
  /// The end of what the program wrote to standard error.
  [[nodiscard]] const std::string& errors() const { return errors_text_; }

 private:
  /// Each end is -1 once closed.
  struct Channel {
    Channel() = default;
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel();

    int reading = -1;
    int writing = -1;
  };

  /// Waits for anything to happen. False once all output has come.
  bool await_output(Clock::time_point deadline);
  /// Moves what it can through all pipes. False if nothing was ready in time.
  bool exchange(Clock::time_point deadline);
  void write_pending();
  [[noreturn]] void fail_to_start(int error) const;

  std::string name_;
  Channel input_;
  Channel input_file_;
  Channel output_;
  Channel errors_;
  Channel reports_;
  Channel lifeline_;
  int keeper_ = 0;
  std::string pending_input_;
  std::size_t input_written_ = 0;
  std::string unread_output_;
  std::string errors_text_;
  std::optional<Ending> ending_;
};

}  // namespace gridsolve::platform

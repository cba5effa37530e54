#include "cli/mines/player_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include "gridsolve/error.hpp"
#include "io/mines/protocol.hpp"

namespace gridsolve::cli {
namespace {

constexpr std::size_t kept_error_bytes = 8192;

void close_end(int& end) {
  if (end >= 0) close(std::exchange(end, -1));
}

// Call it only when `end` is ready.
void append_from(int& end, std::string& text) {
  std::array<char, 4096> bytes;
  const ssize_t count = read(end, bytes.data(), bytes.size());
  if (count > 0) {
    text.append(bytes.data(), count);
  } else if (count == 0 || errno != EINTR) {
    close_end(end);
  }
}

template <class Report>
Report receive(int end, Report if_keeper_died) {
  Report report{};
  return read(end, &report, sizeof report) == sizeof report ? report : if_keeper_died;
}

}  // namespace

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw Error(fmt::format("cannot make a pipe to the player: {}", std::strerror(errno)));
  }
  reading = ends[0];
  writing = ends[1];
}

Pipe::~Pipe() {
  close_end(reading);
  close_end(writing);
}

PlayerProcess::PlayerProcess(const std::vector<std::string>& command) : keeper_(fork()) {
  if (keeper_ == 0) {
    for (const int end :
         {input_.writing, output_.reading, errors_.reading, reports_.reading, lifeline_.writing}) {
      close(end);
    }
    keep_player(command, {input_.reading, output_.writing, errors_.writing, reports_.writing,
                          lifeline_.reading});
  }
  int error = errno;
  for (int* const end : {&input_.reading, &output_.writing, &errors_.writing, &reports_.writing,
                         &lifeline_.reading}) {
    close_end(*end);
  }
  if (keeper_ > 0) error = receive(reports_.reading, ECHILD);
  if (error != 0) {
    stop_keeper();
    throw Error(
        fmt::format("cannot start the player '{}': {}; give the program and each of its "
                    "arguments separately after --",
                    command.front(), std::strerror(error)));
  }
  fcntl(input_.writing, F_SETFL, O_NONBLOCK);
}

PlayerProcess::~PlayerProcess() {
  stop_keeper();
}

void PlayerProcess::stop_keeper() {
  close_end(lifeline_.writing);
  if (keeper_ > 0) waitpid(keeper_, nullptr, 0);
}

void PlayerProcess::send(std::string_view text) {
  if (input_.writing < 0) return;
  pending_input_ += text;
  write_pending();
}

void PlayerProcess::write_pending() {
  const std::string_view rest = std::string_view(pending_input_).substr(input_written_);
  const ssize_t count = write(input_.writing, rest.data(), rest.size());
  if (count >= 0) {
    input_written_ += count;
  } else if (errno != EAGAIN && errno != EINTR) {
    close_end(input_.writing);
  }
  if (input_written_ == pending_input_.size()) {
    pending_input_.clear();
    input_written_ = 0;
  }
}

std::optional<std::string> PlayerProcess::read_line(Clock::time_point deadline) {
  while (Clock::now() < deadline) {
    const std::size_t end = unread_output_.find('\n');
    if (end != std::string::npos) {
      std::string line = unread_output_.substr(0, end);
      unread_output_.erase(0, end + 1);
      if (line.ends_with('\r')) line.pop_back();
      return line;
    }
    const bool is_last = output_.reading < 0 && !unread_output_.empty();
    if (is_last || unread_output_.size() > io::max_protocol_line) {
      unread_output_ += '\n';
    } else if (!exit_) {
      exchange(deadline);
    } else if (output_.reading < 0) {
      break;
    } else if (!exchange(Clock::now())) {
      // A child of the player holds the pipe open, but only what is there already counts.
      close_end(output_.reading);
    }
  }
  return std::nullopt;
}

void PlayerProcess::hang_up(Clock::time_point deadline) {
  close_end(input_.writing);
  close_end(output_.reading);
  while (Clock::now() < deadline && exchange(exit_ ? Clock::now() : deadline)) {
  }
}

bool PlayerProcess::exchange(Clock::time_point deadline) {
  // `poll` passes over the ends that are closed.
  std::array<pollfd, 4> ends = {{{pending_input_.empty() ? -1 : input_.writing, POLLOUT, 0},
                                 {output_.reading, POLLIN, 0},
                                 {errors_.reading, POLLIN, 0},
                                 {reports_.reading, POLLIN, 0}}};
  const auto wait = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  if (poll(ends.data(), ends.size(), std::max(static_cast<int>(wait.count()), 0)) <= 0)
    return false;

  const auto& [input, output, errors, reports] = ends;
  if (input.revents != 0) write_pending();
  if (output.revents != 0) append_from(output_.reading, unread_output_);
  if (errors.revents != 0) {
    append_from(errors_.reading, errors_text_);
    errors_text_.erase(0, errors_text_.size() - std::min(errors_text_.size(), kept_error_bytes));
  }
  if (reports.revents != 0) {
    exit_ = receive(reports_.reading, PlayerExit{true, SIGKILL});
    close_end(reports_.reading);
  }
  return true;
}

}  // namespace gridsolve::cli

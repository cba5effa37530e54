#include "platform/process/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <malloc.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include "gridsolve/error.hpp"
#include "platform/process/keeper.hpp"

namespace gridsolve::platform {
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

void survive_broken_pipes() {
  std::signal(SIGPIPE, SIG_IGN);
}

std::string signal_name(int signal) {
  return strsignal(signal);
}

Process::Channel::~Channel() {
  close_end(reading);
  close_end(writing);
}

Process::Process(const std::vector<std::string>& command) : name_(command.front()) {
  survive_broken_pipes();
  for (Channel* const channel : {&input_, &output_, &errors_, &reports_, &lifeline_}) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start(errno);
    channel->reading = ends[0];
    channel->writing = ends[1];
  }
  input_file_.writing = memfd_create("input", MFD_CLOEXEC);
  if (input_file_.writing < 0) fail_to_start(errno);
#ifdef __GLIBC__
  // Memory that was freed but kept would count towards the program's peak too.
  malloc_trim(0);
#endif

  keeper_ = fork();
  if (keeper_ < 0) fail_to_start(errno);
  if (keeper_ == 0) {
    for (const int end :
         {input_.writing, output_.reading, errors_.reading, reports_.reading, lifeline_.writing}) {
      close(end);
    }
    keep_program(command, {input_.reading, input_file_.writing, output_.writing, errors_.writing,
                           reports_.writing, lifeline_.reading});
  }
  for (int* const end : {&input_.reading, &output_.writing, &errors_.writing, &reports_.writing,
                         &lifeline_.reading}) {
    close_end(*end);
  }
  fcntl(input_.writing, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  close_end(lifeline_.writing);
  waitpid(keeper_, nullptr, 0);
}

void Process::start(std::optional<std::string_view> whole_input) {
  for (std::size_t done = 0; whole_input && done < whole_input->size();) {
    const ssize_t count = pwrite(input_file_.writing, whole_input->data() + done,
                                 whole_input->size() - done, static_cast<off_t>(done));
    if (count < 0) fail_to_start(errno);
    done += count;
  }
  const Feed feed = whole_input ? Feed::file : Feed::pipe;
  if (write(lifeline_.writing, &feed, sizeof feed) < 0) fail_to_start(errno);
  if (const int error = receive(reports_.reading, ECHILD); error != 0) fail_to_start(error);
}

void Process::fail_to_start(int error) const {
  const bool could_be_mistyped = error == ENOENT;
  throw Error(fmt::format(
      "cannot start '{}': {}{}", name_, std::strerror(error),
      could_be_mistyped ? "; give the program's path and each argument separately after --" : ""));
}

void Process::send(std::string_view text) {
  if (input_.writing < 0) return;
  pending_input_ += text;
  write_pending();
}

void Process::write_pending() {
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

std::optional<std::string> Process::read_line(Clock::time_point deadline, std::size_t longest) {
  while (Clock::now() < deadline) {
    const std::size_t end = unread_output_.find('\n');
    if (end != std::string::npos) {
      std::string line = unread_output_.substr(0, end);
      unread_output_.erase(0, end + 1);
      if (line.ends_with('\r')) line.pop_back();
      return line;
    }
    const bool is_last = output_.reading < 0 && !unread_output_.empty();
    if (is_last || unread_output_.size() > longest) {
      unread_output_ += '\n';
    } else if (!await_output(deadline)) {
      break;
    }
  }
  return std::nullopt;
}

std::string Process::read_all(Clock::time_point deadline, std::size_t most) {
  while (unread_output_.size() <= most && (ending_ || Clock::now() < deadline) &&
         await_output(deadline)) {
  }
  return std::exchange(unread_output_, {});
}

bool Process::await_output(Clock::time_point deadline) {
  if (!ending_) {
    exchange(deadline);
    return true;
  }
  if (output_.reading < 0) return false;
  // A child of the program may hold the pipe open, but only what is there already counts.
  pollfd output{output_.reading, POLLIN, 0};
  if (poll(&output, 1, 0) > 0) {
    append_from(output_.reading, unread_output_);
  } else {
    close_end(output_.reading);
  }
  return true;
}

void Process::hang_up(Clock::time_point deadline) {
  close_end(input_.writing);
  close_end(output_.reading);
  while (Clock::now() < deadline && exchange(ending_ ? Clock::now() : deadline)) {
  }
}

bool Process::exchange(Clock::time_point deadline) {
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
    ending_ = receive(reports_.reading, Ending{true, SIGKILL});
    close_end(reports_.reading);
  }
  return true;
}

}  // namespace gridsolve::platform

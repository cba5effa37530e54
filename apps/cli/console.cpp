#include "cli/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>

#include "platform/terminal.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* erase_line = "\r\x1b[K";
constexpr std::chrono::milliseconds redraw_interval(100);

std::mutex console_mutex;
bool quiet = false;
bool progress_visible = false;

void erase_progress() {
  if (progress_visible) std::fputs(erase_line, stderr);
  progress_visible = false;
}

void print_line(std::string_view kind, std::string_view message) {
  const std::lock_guard lock(console_mutex);
  erase_progress();
  std::fflush(stdout);
  std::fputs(fmt::format("gridsolve: {}{}\n", kind, printable(message)).c_str(), stderr);
}

[[noreturn]] void fail_to_write() {
  throw ResultsLost(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
}

}  // namespace

void be_quiet() {
  quiet = true;
}

void print_result(std::string_view text) {
  if (text.empty()) return;
  const std::lock_guard lock(console_mutex);
  erase_progress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_write();
}

void flush_results() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail_to_write();
}

void print_error(std::string_view message) {
  print_line("", message);
}

void print_warning(std::string_view message) {
  if (!quiet) print_line("warning: ", message);
}

void print_note(std::string_view message) {
  if (!quiet) print_line("note: ", message);
}

bool colour_wanted() {
  const char* no_colour = std::getenv("NO_COLOR");
  return (no_colour == nullptr || *no_colour == '\0') && platform::understands_escapes(stdout);
}

ProgressLine::~ProgressLine() {
  const std::lock_guard lock(console_mutex);
  erase_progress();
}

void ProgressLine::show(double share, std::string_view detail) {
  const std::lock_guard lock(console_mutex);
  const Clock::time_point now = Clock::now();
  if (quiet || now < next_draw_) return;
  next_draw_ = now + redraw_interval;
  if (!platform::understands_escapes(stderr)) return;
  const auto percent = static_cast<int>(100 * std::clamp(share, 0.0, 1.0));
  std::fputs(fmt::format("{}gridsolve: {}% {}", erase_line, percent, detail).c_str(), stderr);
  progress_visible = true;
}

Execution ProgressLine::execution(unsigned threads) {
  return {threads, [this](double share) { show(share); }};
}

}  // namespace gridsolve::cli

#include "platform/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace gridsolve::platform {
namespace {

// A signal handler can take no lock, so the paths stand in a table of fixed size.
std::array<std::atomic<const char*>, 1024> paths_to_delete;
std::atomic<bool> interrupted{false};

void replace_path_to_delete(const char* old_path, const char* new_path) {
  for (std::atomic<const char*>& slot : paths_to_delete) {
    const char* expected = old_path;
    if (slot.compare_exchange_strong(expected, new_path)) return;
  }
}

// A signal that whoever started us ignores, as `nohup` does, stays ignored.
void handle_unless_ignored(int signal, void (*handler)(int)) {
  if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
}

void clean_up_and_end(int signal) {
  for (const std::atomic<const char*>& slot : paths_to_delete) {
    if (const char* path = slot) unlink(path);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void clean_up_on_signals() {
  for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM, SIGXCPU}) {
    handle_unless_ignored(signal, clean_up_and_end);
  }
  // Unlike SIG_IGN, an empty handler is not passed on to the programs that we start.
  handle_unless_ignored(SIGXFSZ, [](int) {});
}

void delete_on_signal(const char* path) {
  replace_path_to_delete(nullptr, path);
}

void keep_on_signal(const char* path) {
  replace_path_to_delete(path, nullptr);
}

void note_first_interrupt() {
  handle_unless_ignored(SIGINT, [](int) {
    interrupted = true;
    std::signal(SIGINT, clean_up_and_end);
  });
}

bool was_interrupted() {
  return interrupted;
}

void end_by_interrupt() {
  std::raise(SIGINT);
}

}  // namespace gridsolve::platform

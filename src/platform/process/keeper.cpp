#include "platform/process/keeper.hpp"

#include <dirent.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "platform/process/process.hpp"

namespace gridsolve::platform {
namespace {

template <class Report>
void report_to(int pipe, const Report& report) {
  // If the owner is gone, the lifeline says so.
  [[maybe_unused]] const ssize_t written = write(pipe, &report, sizeof report);
}

// Returns 0, or the error. The program leads a process group, and gets the usual signals back.
int spawn(pid_t& program, std::vector<std::string>& command, int input,
          const KeeperChannels& channels) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, channels.output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, channels.errors, STDERR_FILENO);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);

  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index) {
    arguments[index] = command[index].data();
  }
  return posix_spawnp(&program, command[0].c_str(), &actions, &attributes, arguments.data(),
                      environ);
}

void watch_until_lifeline_closes(pid_t program, Process::Clock::time_point started,
                                 const KeeperChannels& channels) {
  sigset_t all_but_child;
  sigfillset(&all_but_child);
  sigdelset(&all_but_child, SIGCHLD);
  pollfd lifeline{channels.lifeline, POLLIN, 0};
  bool reported = false;
  while (ppoll(&lifeline, 1, nullptr, &all_but_child) <= 0) {
    // The program stays unreaped, so that no stranger can get the number of its process group.
    // Only the raw call tells such a process's use of memory.
    siginfo_t ending{};
    rusage used{};
    syscall(SYS_waitid, P_PID, program, &ending, WEXITED | WNOHANG | WNOWAIT, &used);
    if (reported || ending.si_pid != program) continue;
    const std::chrono::duration<double> taken = Process::Clock::now() - started;
    report_to(channels.reports,
              Ending{ending.si_code != CLD_EXITED, ending.si_status, taken.count(),
                     static_cast<std::uint64_t>(used.ru_maxrss) * 1024});
    reported = true;
  }
}

pid_t parent_of(pid_t process) {
  std::FILE* const file = std::fopen(("/proc/" + std::to_string(process) + "/stat").c_str(), "r");
  if (file == nullptr) return 0;
  std::array<char, 256> text{};
  const std::size_t length = std::fread(text.data(), 1, text.size() - 1, file);
  std::fclose(file);
  // The file reads "PID (NAME) STATE PARENT ...", and a name may hold any character.
  const char* const name_end = length == 0 ? nullptr : std::strrchr(text.data(), ')');
  return name_end == nullptr ? 0 : std::atoi(name_end + std::strlen(") S "));
}

// Returns whether it killed any.
bool kill_children() {
  DIR* const processes = opendir("/proc");
  if (processes == nullptr) return false;
  bool killed = false;
  while (const dirent* entry = readdir(processes)) {
    const pid_t process = std::atoi(entry->d_name);
    if (process > 0 && parent_of(process) == getpid() && kill(process, SIGKILL) == 0) {
      waitpid(process, nullptr, 0);
      killed = true;
    }
  }
  closedir(processes);
  return killed;
}

void kill_descendants(pid_t program) {
  kill(-program, SIGKILL);
  if (kill(program, SIGKILL) == 0) waitpid(program, nullptr, 0);
  // Those that left the group are handed to the keeper as their parents die.
  pid_t reaped = 0;
  do {
    reaped = waitpid(-1, nullptr, WNOHANG);
  } while (reaped > 0 || (reaped == 0 && kill_children()));
}

}  // namespace

void keep_program(std::vector<std::string> command, const KeeperChannels& channels) {
  // What ends the owner, such as Ctrl-C, must not end its keeper.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  setpgid(0, 0);
  std::signal(SIGCHLD, [](int) {});
  prctl(PR_SET_CHILD_SUBREAPER, 1);

  Feed feed = Feed::pipe;
  if (read(channels.lifeline, &feed, sizeof feed) != sizeof feed) _exit(0);
  const auto started = Process::Clock::now();
  pid_t program = 0;
  const int error = spawn(program, command,
                          feed == Feed::pipe ? channels.input_pipe : channels.input_file, channels);
  for (const int pipe : {channels.input_pipe, channels.output, channels.errors}) close(pipe);
  report_to(channels.reports, error);
  if (error == 0) {
    watch_until_lifeline_closes(program, started, channels);
    kill_descendants(program);
  }
  _exit(0);
}

}  // namespace gridsolve::platform

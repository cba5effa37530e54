#include "cli/mines/keeper.hpp"

#include <dirent.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace gridsolve::cli {
namespace {

template <class Report>
void send(int pipe, const Report& report) {
  // If the judge is gone, the lifeline says so.
  [[maybe_unused]] const ssize_t written = write(pipe, &report, sizeof report);
}

// Returns 0, or the error. The player leads a process group, and gets the usual signals back.
int spawn(pid_t& player, std::vector<std::string>& command, const KeeperPipes& pipes) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, pipes.input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, pipes.output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, pipes.errors, STDERR_FILENO);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &signals);

  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index) {
    arguments[index] = command[index].data();
  }
  return posix_spawnp(&player, command[0].c_str(), &actions, &attributes, arguments.data(),
                      environ);
}

void watch_until_lifeline_closes(pid_t player, const KeeperPipes& pipes) {
  sigset_t all_but_child;
  sigfillset(&all_but_child);
  sigdelset(&all_but_child, SIGCHLD);
  pollfd lifeline{pipes.lifeline, POLLIN, 0};
  bool reported = false;
  while (ppoll(&lifeline, 1, nullptr, &all_but_child) <= 0) {
    // The player stays unreaped, so that no stranger can get the number of its process group.
    siginfo_t ending{};
    waitid(P_PID, player, &ending, WEXITED | WNOHANG | WNOWAIT);
    if (reported || ending.si_pid != player) continue;
    send(pipes.reports, PlayerExit{ending.si_code != CLD_EXITED, ending.si_status});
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

void kill_descendants(pid_t player) {
  kill(-player, SIGKILL);
  if (kill(player, SIGKILL) == 0) waitpid(player, nullptr, 0);
  // Those that left the group are handed to the keeper as their parents die.
  pid_t reaped = 0;
  do {
    reaped = waitpid(-1, nullptr, WNOHANG);
  } while (reaped > 0 || (reaped == 0 && kill_children()));
}

}  // namespace

void keep_player(std::vector<std::string> command, const KeeperPipes& pipes) {
  // What ends the judge, such as Ctrl-C, must not end its keeper.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  setpgid(0, 0);
  std::signal(SIGCHLD, [](int) {});
  prctl(PR_SET_CHILD_SUBREAPER, 1);

  pid_t player = 0;
  const int error = spawn(player, command, pipes);
  for (const int pipe : {pipes.input, pipes.output, pipes.errors}) close(pipe);
  send(pipes.reports, error);
  if (error == 0) {
    watch_until_lifeline_closes(player, pipes);
    kill_descendants(player);
  }
  _exit(0);
}

}  // namespace gridsolve::cli

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "gridsolve/mines/board.hpp"
#include "gridsolve/mines/policy.hpp"
#include "io/mines/files.hpp"

// The options that several Minesweeper verbs share.
namespace gridsolve::cli {

struct LevelOptions {
  std::optional<mines::Level> level;
  /// Its `mines` is 0.
  std::optional<mines::Level> size;
  std::optional<int> mines;

  /// Throws `Error` if --level comes with one of the others.
  void check() const;
  /// The game that the options name, or Expert. Throws `Error` if they clash or name half of one.
  [[nodiscard]] mines::Level chosen() const;
};

/// Adds --level, --size and --mines. `default_game` is for the help.
void add_level_options(Command& command, LevelOptions& options,
                       const std::string& default_game = "expert");

/// Adds --seed.
void add_seed_option(Command& command, std::uint64_t& seed, const std::string& help);

/// Adds --start ROW,COLUMN, which counts from 1; `start` counts from 0.
void add_start_option(Command& command, std::optional<Cell>& start, const std::string& help);

/// Adds --effort.
void add_effort_option(Command& command, mines::Effort& effort);

/// Adds --from.
void add_from_option(Command& command, std::optional<io::MinesFormat>& format);

}  // namespace gridsolve::cli

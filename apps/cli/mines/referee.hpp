#pragma once

#include <string>
#include <string_view>

#include "cli/mines/player_process.hpp"
#include "gridsolve/mines/board.hpp"
#include "io/output_file.hpp"

namespace gridsolve::cli {

enum class Verdict { won, mine, unfinished, bad_move, timeout, crashed };

[[nodiscard]] std::string_view verdict_name(Verdict verdict);

struct Ruling {
  Verdict verdict = Verdict::won;
  /// The opens, flags and chords that were carried out.
  int moves = 0;
  /// What went wrong; empty for a win.
  std::string reason;
};

/// Plays the judge's side of one game on a board that has a start. `transcript` may be null.
[[nodiscard]] Ruling referee_game(const mines::Board& board, PlayerProcess& player, double seconds,
                                  io::OutputFile* transcript);

}  // namespace gridsolve::cli

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/judging.hpp"
#include "cli/mines/review.hpp"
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
  /// For a loss: the player's last line, if it sent any, and what it could have done.
  std::string last_line = {};
  std::optional<Review> review = {};
};

/// Starts `player`, which is made from `entry`, and plays the judge's side of one game on a board
/// that has a start. `transcript` may be null.
[[nodiscard]] Ruling referee_game(const mines::Board& board, const Entry& entry,
                                  platform::Process& player, io::OutputFile* transcript);

}  // namespace gridsolve::cli

#include "cli/contest/mines_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/counted.hpp"
#include "core/random.hpp"
#include "gridsolve/mines/analysis.hpp"
#include "gridsolve/mines/game.hpp"
#include "gridsolve/mines/generate.hpp"

namespace gridsolve::cli {
namespace {

using mines::Difficulty;

constexpr int board_side = 16;

struct BoardKind {
  int mine_count = 0;
  Difficulty difficulty = Difficulty::easy;
  /// Of this many boards, the one that needs the most numbers at once is taken.
  std::size_t candidates = 1;
};

constexpr std::array<BoardKind, 20> board_kinds = {{
    {1, Difficulty::easy},      {10, Difficulty::easy},     {20, Difficulty::easy},
    {30, Difficulty::easy},     {40, Difficulty::easy},     {30, Difficulty::medium},
    {40, Difficulty::medium},   {45, Difficulty::medium},   {50, Difficulty::medium},
    {60, Difficulty::medium},   {40, Difficulty::hard},     {45, Difficulty::hard},
    {50, Difficulty::hard},     {55, Difficulty::hard},     {60, Difficulty::hard},
    {50, Difficulty::hard, 16}, {55, Difficulty::hard, 16}, {60, Difficulty::hard, 16},
    {60, Difficulty::hard, 32}, {65, Difficulty::hard, 32},
}};

// Plays the board, and takes a proof with more numbers than any so far only when it must.
std::size_t most_numbers_at_once(const mines::Board& board) {
  mines::Game game(board);
  game.open(*board.start);
  std::size_t most = 1;
  while (game.state() == mines::GameState::playing) {
    mines::Position position = game.position();
    position.mine_count.reset();
    const std::vector<mines::Proof> proofs =
        mines::analyze(position, {.trust_flags = true, .explain = true, .move_count = 0}).proofs;
    if (proofs.empty()) break;
    std::size_t fewest = proofs.front().clues.size();
    for (const mines::Proof& proof : proofs) fewest = std::min(fewest, proof.clues.size());
    most = std::max(most, fewest);
    for (const mines::Proof& proof : proofs) {
      if (proof.clues.size() > most) continue;
      proof.is_mine ? game.toggle_flag(proof.cell) : game.open(proof.cell);
    }
  }
  return most;
}

}  // namespace

std::size_t usual_board_count() {
  return board_kinds.size();
}

BoardTest board_test(std::uint64_t seed, std::size_t index) {
  const BoardKind kind = board_kinds[std::min(index, board_kinds.size() - 1)];
  Random random(seed, index);
  // The last cell is left out, since "16 16" would look like the board's size.
  const std::int64_t start = random.below(board_side * board_side - 1);
  mines::Board hardest;
  std::size_t most = 0;
  for (const mines::Board& board :
       mines::generate({.level = {board_side, board_side, kind.mine_count},
                        .seed = random.next(),
                        .count = kind.candidates,
                        .start = Cell{start / board_side, start % board_side},
                        .without_count = true,
                        .difficulty = kind.difficulty},
                       {1})) {
    const std::size_t numbers = most_numbers_at_once(board);
    if (numbers <= most) continue;
    most = numbers;
    hardest = board;
  }
  return {fmt::format("{}, up to {} at once", counted(kind.mine_count, "mine"),
                      counted(most, "number")),
          hardest};
}

}  // namespace gridsolve::cli

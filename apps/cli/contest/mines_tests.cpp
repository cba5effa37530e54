#include "cli/contest/mines_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/counted.hpp"
#include "core/random.hpp"
#include "gridsolve/mines/analysis.hpp"
#include "gridsolve/mines/game.hpp"
#include "gridsolve/mines/generate.hpp"
#include "io/mines/files.hpp"

namespace gridsolve::cli {
namespace {

using mines::Difficulty;

constexpr int board_side = 16;

struct BoardKind {
  int mine_count = 0;
  Difficulty difficulty = Difficulty::easy;
};

constexpr std::array<BoardKind, 15> board_kinds = {{
    {1, Difficulty::easy},
    {10, Difficulty::easy},
    {20, Difficulty::easy},
    {30, Difficulty::easy},
    {40, Difficulty::easy},
    {30, Difficulty::medium},
    {40, Difficulty::medium},
    {45, Difficulty::medium},
    {50, Difficulty::medium},
    {60, Difficulty::medium},
    {40, Difficulty::hard},
    {45, Difficulty::hard},
    {50, Difficulty::hard},
    {55, Difficulty::hard},
    {60, Difficulty::hard},
}};

// Long proofs are too rare to look for in each run. These are among the longest of ten thousand
// hard boards with 65 mines, as Tatham's game IDs.
constexpr std::array<std::string_view, 5> long_proofs = {
    "16x16:8,11,u207044621c20a21a1108321881000191501202929c0c801b40280146000c1244",
    "16x16:11,9,u2c020a2c013145021001f820309441da0a000500810411a04140308908047047",
    "16x16:5,9,u081426ac1402285889402900418888008102a0b22080c10420432b6031081544",
    "16x16:7,5,ue1844025428129c0000a6059004072c249010c220609c0284005062921402820",
    "16x16:9,6,u89b74340804a06211900820480108000409805aea002a42119000080ac50106b"};

mines::Board dealt_board(BoardKind kind, Random& random) {
  // The last cell is left out, since "16 16" would look like the board's size.
  const std::int64_t start = random.below(board_side * board_side - 1);
  const mines::GenerateOptions options{.level = {board_side, board_side, kind.mine_count},
                                       .seed = random.next(),
                                       .start = Cell{start / board_side, start % board_side},
                                       .without_count = true,
                                       .difficulty = kind.difficulty};
  return mines::generate(options, {1}).front();
}

// The board of an ID, mirrored and turned at random.
mines::Board turned_board(std::string_view id, Random& random) {
  io::Input input = io::Input::from_memory(id);
  io::Doubts doubts;
  const mines::Board board = io::read_boards(input, doubts).front();
  const std::uint32_t turn = random.below(8);
  const auto turned = [turn](Cell cell) {
    if ((turn & 1) != 0) cell.row = board_side - 1 - cell.row;
    if ((turn & 2) != 0) cell.column = board_side - 1 - cell.column;
    return (turn & 4) != 0 ? Cell{cell.column, cell.row} : cell;
  };
  mines::Board result = board;
  result.start = turned(*board.start);
  for (int index = 0; index < board_side * board_side; ++index) {
    const Cell cell = turned({index / board_side, index % board_side});
    result.mines[cell.row * board_side + cell.column] = board.mines[index];
  }
  return result;
}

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
      if (proof.is_mine) {
        game.toggle_flag(proof.cell);
      } else {
        game.open(proof.cell);
      }
    }
  }
  return most;
}

}  // namespace

std::size_t usual_board_count() {
  return board_kinds.size() + long_proofs.size();
}

BoardTest board_test(std::uint64_t seed, std::size_t index) {
  Random random(seed, index);
  const bool has_long_proof = index >= board_kinds.size() && index < usual_board_count();
  const mines::Board board =
      has_long_proof ? turned_board(long_proofs[index - board_kinds.size()], random)
                     : dealt_board(board_kinds[std::min(index, board_kinds.size() - 1)], random);
  return {fmt::format("{}, up to {} at once",
                      counted(std::count(board.mines.begin(), board.mines.end(), 1), "mine"),
                      counted(most_numbers_at_once(board), "number")),
          board};
}

}  // namespace gridsolve::cli

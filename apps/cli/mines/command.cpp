#include "cli/commands.hpp"
#include "cli/mines/verbs.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* mines_footer = R"(Examples:
  gridsolve mines analyze position.mine --explain
  gridsolve mines generate --level expert --count 10 > boards.txt
  gridsolve mines solve boards.txt
  gridsolve mines judge boards.txt -- gridsolve mines play --level expert

Rows and columns count from 1, and a size is WIDTHxHEIGHT.)";

}  // namespace

void define_mines(Command& command) {
  command.subcommand("analyze", "Find the certain cells, the odds and the best move of a position",
                     define_mines_analyze);
  command.subcommand("read", "Print the position in a screenshot", define_mines_read);
  command.subcommand("generate", "Make boards that need no guess", define_mines_generate);
  command.subcommand("solve", "Play known boards by logic, and show where a guess is forced",
                     define_mines_solve);
  command.subcommand("simulate", "Let the player play many games, and count its wins",
                     define_mines_simulate);
  command.subcommand("play", "Play one game against a judge, over standard input and output",
                     define_mines_play);
  command.subcommand("judge", "Referee any player program on a file of boards", define_mines_judge);
  command.footer(mines_footer);
}

}  // namespace gridsolve::cli

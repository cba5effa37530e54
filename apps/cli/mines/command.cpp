#include "cli/commands.hpp"
#include "cli/mines/verbs.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* footer = R"(Examples:
  gridsolve mines analyze position.mine --explain
  gridsolve mines generate --level expert --count 10 > boards.txt
  gridsolve mines solve boards.txt
  gridsolve mines judge boards.txt -- gridsolve mines play --level expert

Rows and columns count from 1, and a size is WIDTHxHEIGHT.)";

}  // namespace

void define_mines(Command& command) {
  command.subcommand("simulate", "Let the player play many games, and count its wins",
                     define_mines_simulate);
  command.footer(footer);
}

}  // namespace gridsolve::cli

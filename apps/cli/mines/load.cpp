#include "cli/mines/load.hpp"

#include <unistd.h>

#include <utility>

#include "gridsolve/mines/game.hpp"
#include "io/mines/formats.hpp"

namespace gridsolve::cli {
namespace {

io::Input open_argument(const std::string& path) {
  const bool is_code = io::is_tatham_id(path) || io::is_zini_link(path);
  if (is_code && access(path.c_str(), F_OK) != 0) return io::Input::from_memory(path);
  return io::Input::open(path);
}

}  // namespace

mines::Position load_position(const std::string& path, io::Warnings& warnings,
                              std::optional<io::MinesFormat> format) {
  io::Input input = open_argument(path);
  io::MinesFile file = io::read_mines_file(input, warnings, format);
  if (file.position) return std::move(*file.position);
  if (file.boards.size() > 1) {
    throw Error("these are several boards; give one position, or use 'mines solve'");
  }
  const std::optional<Cell> start = file.boards.front().start;
  if (!start) {
    throw Error("this board has no open cell and no start; give a position, or use 'mines solve'");
  }
  warnings.emplace_back("this is a board; taking the position after its first click");
  mines::Game game(std::move(file.boards.front()));
  game.open(*start);
  return game.position();
}

std::vector<mines::Board> load_boards(const std::string& path, io::Warnings& warnings,
                                      std::optional<io::MinesFormat> format) {
  io::Input input = open_argument(path);
  return io::read_boards(input, warnings, format);
}

}  // namespace gridsolve::cli

#include "cli/mines/load.hpp"

#include <utility>

#include "gridsolve/mines/game.hpp"
#include "platform/files.hpp"

namespace gridsolve::cli {
namespace {

io::Input open_argument(const std::string& path) {
  if (io::is_mines_code(path) && !platform::file_identity(path))
    return io::Input::from_memory(path);
  return io::Input::open(path);
}

}  // namespace

LoadedPosition load_position(const std::string& path, io::Doubts& doubts,
                             std::optional<io::MinesFormat> format) {
  io::Input input = open_argument(path);
  if (!format && io::is_screenshot(input)) {
    io::Screenshot screenshot = io::read_screenshot(input, doubts);
    return {screenshot.reading.position, std::move(screenshot)};
  }
  io::MinesFile file = io::read_mines_file(input, doubts, format, io::MinesWish::position);
  if (file.position) return {std::move(*file.position)};
  if (file.boards.size() > 1) {
    throw Error("these are several boards; give one position, or use 'mines solve'");
  }
  const std::optional<Cell> start = file.boards.front().start;
  if (!start) {
    throw Error("this board has no open cell and no start; give a position, or use 'mines solve'");
  }
  doubts.warn("board", "this is a board; taking the position after its first click");
  mines::Game game(std::move(file.boards.front()));
  game.open(*start);
  return {game.position()};
}

std::vector<mines::Board> load_boards(const std::string& path, io::Doubts& doubts,
                                      std::optional<io::MinesFormat> format) {
  io::Input input = open_argument(path);
  return io::read_boards(input, doubts, format);
}

}  // namespace gridsolve::cli

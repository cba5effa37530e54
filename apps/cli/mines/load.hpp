#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/mines/files.hpp"
#include "io/mines/screenshot.hpp"

// Each reads a file, standard input for "-", or a game ID or link that stands in place of a path.
namespace gridsolve::cli {

struct LoadedPosition {
  mines::Position position;
  /// Where the position was read from one.
  std::optional<io::Screenshot> screenshot = {};
};

/// A position. One board that has a start gives the position after that first click.
[[nodiscard]] LoadedPosition load_position(const std::string& path, io::Doubts& doubts,
                                           std::optional<io::MinesFormat> format = {});

[[nodiscard]] std::vector<mines::Board> load_boards(const std::string& path, io::Doubts& doubts,
                                                    std::optional<io::MinesFormat> format = {});

}  // namespace gridsolve::cli

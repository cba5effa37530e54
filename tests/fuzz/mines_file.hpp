#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "io/mines/files.hpp"

namespace gridsolve::fuzz {

/// What `bytes` hold, written in `format`: the position, or the first board.
inline std::string rewritten(std::string_view bytes, std::optional<io::MinesFormat> format) {
  io::Doubts doubts;
  io::Input input = io::Input::from_memory(bytes);
  const io::MinesFile file = io::read_mines_file(input, doubts, format);
  return file.boards.empty()
             ? io::position_text(*file.position)
             : io::board_bytes(file.boards.at(0), format.value_or(io::MinesFormat::board));
}

/// Any bytes are either refused with an `Error`, or survive being written and read again.
inline int check_mines_reader(const std::uint8_t* data, std::size_t size, io::MinesFormat format) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  std::string written;
  for (const auto forced : {std::optional(format), std::optional<io::MinesFormat>()}) {
    try {
      const std::string result = rewritten(bytes, forced);
      if (forced) written = result;
    } catch (const Error& error) {
      if (std::string_view(error.what()).find('\n') != std::string_view::npos) std::abort();
    }
  }
  if (!written.empty() && rewritten(written, format) != written) std::abort();
  return 0;
}

}  // namespace gridsolve::fuzz

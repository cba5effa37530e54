#include <cstdint>
#include <cstdlib>

#include "gridsolve/error.hpp"
#include "io/mines/protocol.hpp"

// The first byte picks the kind of line. No line may name a cell that is off the board.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridsolve;
  if (size == 0) return 0;
  const std::string_view bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
  const mines::Position board{16, 30, {}, {}};
  try {
    const int kind = data[0] % 4;
    const std::string line =
        kind == 0 ? std::string(bytes)
                  : io::JudgeReader(io::Input::from_memory(bytes)).take(kind % 3 + 1);
    const Cell cell = kind == 0   ? io::parse_request(line, board).cell
                      : kind == 1 ? io::parse_start_line(line, board)
                      : kind == 2
                          ? io::parse_change(line, board).cell
                          : Cell{io::parse_change_count(line, board) / (board.columns + 1), 0};
    if (cell.row < 0 || cell.row >= board.rows || cell.column < 0 || cell.column >= board.columns) {
      std::abort();
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}

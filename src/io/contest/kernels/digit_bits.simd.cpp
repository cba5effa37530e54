#include "io/contest/kernels/block_bits.hpp"
#include "io/contest/kernels/kernels.hpp"

namespace gridsolve::io::GRIDSOLVE_TARGET {
namespace {

HWY_INLINE std::uint64_t ones_in(const char* text) {
  return block_bits(text, [](Bytes bytes) { return equals(bytes, '1'); });
}

HWY_INLINE std::uint64_t non_binary_in(const char* text) {
  return ~block_bits(text,
                     [](Bytes bytes) { return equals(hn::Or(bytes, hn::Set(byte_tag, 1)), '1'); });
}

}  // namespace

std::size_t digit_blocks_to_bits(const char* text, std::size_t blocks, std::uint64_t* words) {
  for (std::size_t i = 0; i < blocks; ++i, text += block_size) {
    if (non_binary_in(text) != 0) return i;
    words[i] = ones_in(text);
  }
  return blocks;
}

BitRows digit_rows_to_bits(const char* text, std::size_t size, std::size_t columns,
                           std::size_t most_rows, std::uint64_t* words) {
  const std::size_t whole_blocks = (columns - 1) / block_size;
  const std::uint64_t last_bits =
      ~std::uint64_t{0} >> (block_size - 1 - (columns - 1) % block_size);
  BitRows taken;
  while (taken.rows < most_rows && size - taken.bytes > columns + block_size) {
    const char* const row = text + taken.bytes;
    const char* const last_block = row + whole_blocks * block_size;
    if (digit_blocks_to_bits(row, whole_blocks, words) != whole_blocks) break;
    if ((non_binary_in(last_block) & last_bits) != 0) break;
    words[whole_blocks] = ones_in(last_block) & last_bits;

    std::size_t length = columns;
    if (row[length] == ' ') ++length;
    if (row[length] == '\r') ++length;
    if (row[length] != '\n') break;
    taken = {taken.rows + 1, taken.bytes + length + 1};
    words += whole_blocks + 1;
  }
  return taken;
}

}  // namespace gridsolve::io::GRIDSOLVE_TARGET

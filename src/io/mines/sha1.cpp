#include "io/mines/sha1.hpp"

#include <bit>

namespace gridsolve::io {

void Sha1::add(std::string_view bytes) {
  for (const char byte : bytes) add_byte(byte);
}

void Sha1::add_byte(std::uint8_t byte) {
  std::uint32_t& word = words_[length_ % 64 / 4];
  word = word << 8 | byte;
  if (++length_ % 64 != 0) return;

  std::array<std::uint32_t, 5> next = state_;
  for (std::size_t t = 0; t < words_.size(); ++t) {
    if (t >= 16) {
      words_[t] = std::rotl(words_[t - 3] ^ words_[t - 8] ^ words_[t - 14] ^ words_[t - 16], 1);
    }
    const auto [a, b, c, d, e] = next;
    const std::uint32_t mixed = t < 20   ? ((b & c) | (~b & d)) + 0x5A827999
                                : t < 40 ? (b ^ c ^ d) + 0x6ED9EBA1
                                : t < 60 ? ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC
                                         : (b ^ c ^ d) + 0xCA62C1D6;
    next = {std::rotl(a, 5) + mixed + e + words_[t], a, std::rotl(b, 30), c, d};
  }
  for (std::size_t index = 0; index < state_.size(); ++index) state_[index] += next[index];
}

std::array<std::uint8_t, 20> Sha1::finish() {
  const std::uint64_t bits = 8 * length_;
  add_byte(0x80);
  while (length_ % 64 != 56) add_byte(0);
  for (int shift = 56; shift >= 0; shift -= 8) add_byte(bits >> shift);
  std::array<std::uint8_t, 20> digest{};
  for (std::size_t at = 0; at < digest.size(); ++at)
    digest[at] = state_[at / 4] >> (24 - at % 4 * 8);
  return digest;
}

}  // namespace gridsolve::io

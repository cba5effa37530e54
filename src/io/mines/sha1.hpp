#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gridsolve::io {

/// SHA-1 (FIPS 180-4), with which Tatham's game IDs are masked. It guards nothing here. It is our
/// own because the browser build has no library for it. A copy goes on from the same point.
class Sha1 {
 public:
  void add(std::string_view bytes);
  /// Ends the message.
  [[nodiscard]] std::array<std::uint8_t, 20> finish();

 private:
  void add_byte(std::uint8_t byte);

  std::array<std::uint32_t, 5> state_ = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476,
                                         0xC3D2E1F0};
  /// The block under way, and room for the words that are derived from it.
  std::array<std::uint32_t, 80> words_ = {};
  std::uint64_t length_ = 0;
};

}  // namespace gridsolve::io

#pragma once

#include <zlib.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/raster/bytes.hpp"

namespace gridsolve::io {

inline constexpr std::string_view gzip_magic = "\x1F\x8B";

/// What the deflated bytes that follow in an input stand for.
class InflatedBytes final : public ByteSource {
 public:
  /// A zip archive's members are bare. A gzip file has headers and checksums of its own.
  enum class Wrapping { bare, gzip };

  InflatedBytes(InputBytes& deflated, Wrapping wrapping);
  InflatedBytes(const InflatedBytes&) = delete;
  InflatedBytes& operator=(const InflatedBytes&) = delete;
  ~InflatedBytes() override { inflateEnd(&stream_); }

  std::size_t read_some(void* destination, std::size_t count) override;
  [[nodiscard]] bool may_hold(std::uint64_t count) override;
  [[nodiscard]] std::uint64_t position() const override { return position_; }

 private:
  InputBytes& deflated_;
  Wrapping wrapping_;
  z_stream stream_{};
  std::uint64_t position_ = 0;
  bool has_ended_ = false;
};

/// Up to `count` of the first bytes in a gzip file, as far as the file's own `start` gives them.
[[nodiscard]] std::string gzip_start(std::string_view start, std::size_t count);

}  // namespace gridsolve::io

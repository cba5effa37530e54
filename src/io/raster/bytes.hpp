#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/input.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

inline constexpr bool machine_is_little_endian = std::endian::native == std::endian::little;

/// The unsigned number that `size` bytes at `offset` hold, low byte first.
[[nodiscard]] std::uint64_t little_endian(std::string_view bytes, std::size_t offset,
                                          std::size_t size);

/// The bytes of a file in order. `kind` names its format in errors.
class ByteSource {
 public:
  explicit ByteSource(std::string_view kind) : kind_(kind) {}
  virtual ~ByteSource() = default;

  /// Copies up to `count` bytes, and fewer only at the end.
  virtual std::size_t read_some(void* destination, std::size_t count) = 0;
  /// Whether `count` more bytes can follow, as far as that is known without holding them all.
  [[nodiscard]] virtual bool may_hold(std::uint64_t count) = 0;
  [[nodiscard]] virtual std::uint64_t position() const = 0;
  [[nodiscard]] std::string_view kind() const { return kind_; }

  // These throw `Error` if the file ends too soon.
  void read(void* destination, std::size_t count);
  [[nodiscard]] std::string take(std::size_t count);
  void skip(std::uint64_t count);
  /// Call it before anything is allocated for `raster`, with the fewest bytes that can encode it.
  void require(std::uint64_t count, const Raster& raster);
  [[noreturn]] void fail_at_end() const;

 private:
  std::string_view kind_;
};

/// The bytes of an input of which nothing has been consumed.
class InputBytes final : public ByteSource {
 public:
  InputBytes(Input& input, std::string_view kind) : ByteSource(kind), input_(input) {}

  std::size_t read_some(void* destination, std::size_t count) override;
  [[nodiscard]] bool may_hold(std::uint64_t count) override;
  [[nodiscard]] std::uint64_t position() const override { return position_; }

  /// As `Input::peek` and `Input::consume`.
  [[nodiscard]] std::string_view peek(std::size_t count) { return input_.peek(count); }
  void consume(std::size_t count) {
    input_.consume(count);
    position_ += count;
  }

 private:
  Input& input_;
  std::uint64_t position_ = 0;
};

enum class RowOrder { top_down, bottom_up };

/// Hands `sink` the uncompressed rows that follow, which start `row_bytes` apart.
void put_stored_rows(ByteSource& source, const Raster& raster, std::uint64_t row_bytes,
                     RowOrder order, RasterSink& sink);

/// The path of a file that an input names, which counts from the input's folder.
[[nodiscard]] std::string path_beside(const Input& input, const std::string& name);

}  // namespace gridsolve::io

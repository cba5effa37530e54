#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/raster/bytes.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

inline constexpr std::string_view netpbm_kind = "Netpbm";

/// The text of a Netpbm file: words between blanks and # comments.
class NetpbmText {
 public:
  explicit NetpbmText(InputBytes& source) : source_(source) {}

  /// Moves to the next word and gives its first character; nothing at the end of the file.
  std::optional<char> find_word();
  [[nodiscard]] std::string word();
  /// A whole number up to `most`. `what` names it in errors.
  [[nodiscard]] std::uint64_t number(std::string_view what, std::uint64_t most);
  /// A plain PBM's pixel, which needs no blank after it.
  [[nodiscard]] std::uint8_t bit();
  /// Moves past the one blank between a header and raw pixels.
  void end_header(bool has_windows_lines);

 private:
  void skip_comment();
  [[noreturn]] void fail(const std::string& cause) const;

  InputBytes& source_;
  std::size_t line_ = 1;
};

struct NetpbmHeader {
  Raster raster;
  /// Whether the pixels are decimal text.
  bool is_plain = false;
  RowOrder order = RowOrder::top_down;
};

/// Reads up to the first pixel.
[[nodiscard]] NetpbmHeader read_netpbm_header(InputBytes& source, NetpbmText& text);

}  // namespace gridsolve::io

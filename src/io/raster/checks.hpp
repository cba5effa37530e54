#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Deflate's best case: 258 bytes from two bits.
inline constexpr std::uint64_t best_deflate_ratio = 1032;
/// LZW's best case: a string of 4096 bytes from twelve bits.
inline constexpr std::uint64_t best_lzw_ratio = 2731;

/// A raster of the size that a header declares. Throws `Error` if it is empty or past a limit.
[[nodiscard]] Raster sized_raster(std::uint64_t rows, std::uint64_t columns);

/// The kind of the `Refusal` for a stack of which no page is chosen.
inline constexpr std::string_view stack_doubt = "stack";

/// Throws `Error` if `page` is not among `pages`, or is missing although there are several.
void check_page(std::optional<std::size_t> page, std::uint64_t pages, const Raster& raster);
/// Throws `Error` if `option` picks none of the `count` things that `noun` names.
void check_index(std::string_view option, std::uint64_t index, std::uint64_t count,
                 std::string_view noun);

[[noreturn]] void fail_cut_off(std::string_view kind, std::string_view place);
[[noreturn]] void fail_corrupt(std::string_view kind, std::string_view cause);
/// For a file that is too short for its declared size, however well it is compressed.
[[noreturn]] void fail_too_short(std::string_view kind, const Raster& raster);
/// For a file that lacks the first bytes of the format that --from names.
[[noreturn]] void fail_other_kind(std::string_view kind);

}  // namespace gridsolve::io

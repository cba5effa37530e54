#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/input.hpp"

namespace gridsolve::io {

/// How a grid is stored.
enum class Format {
  text,  ///< `contest` or `table`: the text readers tell which, by whether header and body match.
  contest,
  table,
  npy,
  npz,
  png,
  tiff,
  netpbm,
  jpeg,
  bmp,
  gif,
  ros,
  moving_ai,
  nifti,
  nrrd,
};

[[nodiscard]] inline bool is_text(Format format) {
  return format == Format::text || format == Format::contest || format == Format::table;
}

[[nodiscard]] inline bool is_picture(Format format) {
  return format >= Format::png && format <= Format::gif;
}

/// How many of a file's first bytes tell its kind.
inline constexpr std::size_t sniffed_bytes = 4096;

[[nodiscard]] inline bool has_at(std::string_view start, std::size_t offset,
                                 std::string_view bytes) {
  return start.size() >= offset && start.substr(offset).starts_with(bytes);
}

/// Whether a path ends in `extension`, in any letter case.
[[nodiscard]] bool has_extension(std::string_view path, std::string_view extension);

/// The format that `--from` names. Throws `Error`, with the choices, for any other word.
[[nodiscard]] Format format_named(std::string_view name);

/// The names that `--from` takes, for help: "contest, csv, npy, …".
[[nodiscard]] std::string format_names();

/// The format, if it is one that names itself in its first bytes. Consumes nothing.
[[nodiscard]] std::optional<Format> format_by_signature(Input& input);

/// `from` if it is given, else the format that the first bytes show. Consumes nothing. Throws
/// `Error` for a kind of file that is not read, saying which it is and how to convert it.
[[nodiscard]] Format detect_format(Input& input, std::optional<Format> from = {});

}  // namespace gridsolve::io

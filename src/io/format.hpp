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
};

[[nodiscard]] inline bool is_text(Format format) {
  return format == Format::text || format == Format::contest || format == Format::table;
}

[[nodiscard]] inline bool is_picture(Format format) {
  return format >= Format::png && format <= Format::gif;
}

/// The format that `--from` names. Throws `Error`, with the choices, for any other word.
[[nodiscard]] Format format_named(std::string_view name);

/// The names that `--from` takes, for help: "contest, csv, npy, …".
[[nodiscard]] std::string format_names();

/// `from` if it is given, else the format that the first bytes show. Consumes nothing. Throws
/// `Error` for a kind of file that is not read, saying which it is and how to convert it.
[[nodiscard]] Format detect_format(Input& input, std::optional<Format> from = {});

}  // namespace gridsolve::io

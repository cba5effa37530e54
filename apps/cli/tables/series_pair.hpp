#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/read_options.hpp"

namespace gridsolve::cli {

struct SeriesPair {
  io::Table a;
  io::Table b;
  /// Both files' names, for messages about the pair.
  std::string name;
  /// The line of labelled text that says what was read.
  std::string summary;
};

/// Reads the series in two `paths`, and prints the doubts about each and about the pair. After an
/// error, which is printed too, it returns nothing. `second_columns` may be empty.
[[nodiscard]] std::optional<SeriesPair> load_series_pair(
    const std::vector<std::string>& paths, io::ReadOptions reading,
    const std::vector<std::string>& second_columns, bool open_ended = false);

}  // namespace gridsolve::cli

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/common_options.hpp"
#include "cli/job.hpp"
#include "gridsolve/series.hpp"
#include "io/series/collection.hpp"

namespace gridsolve::cli {

/// What the verbs that read collections share.
struct CollectionSettings {
  /// One or two.
  std::vector<std::string> paths;
  DistanceOptions distance;
  io::ReadOptions input;
  std::string plot;
  CommonOptions common;
};

void add_series_band_option(Command& command, std::optional<Band>& band);

/// Adds all but the paths and --plot, and ends the help with the kinds of input and `examples`.
void add_collection_options(Command& command, CollectionSettings& settings,
                            const std::string& examples);

/// The second is the first again if there is one path.
using CollectionWork =
    std::function<void(Job&, const io::SeriesCollection&, const io::SeriesCollection&)>;

/// Reads the collections, makes sure that neither the plot nor `output` is among their files, and
/// runs `work`.
[[nodiscard]] ExitStatus run_on_collections(const CollectionSettings& settings,
                                            const std::string& output, const CollectionWork& work);

/// A series' number, with its file or its label if it has one: "3 (walk.csv)".
[[nodiscard]] std::string series_name(const io::SeriesCollection& collection, std::size_t index);

}  // namespace gridsolve::cli

#pragma once

#include <string>
#include <vector>

#include "gridsolve/series.hpp"
#include "plot/figure.hpp"
#include "plot/parts/curves.hpp"

namespace gridsolve::plot {

/// A heat map of the distances from the series in `row_name` to those in `column_name`.
[[nodiscard]] Figure distances_figure(const GridView& distances, const std::string& row_name,
                                      const std::string& column_name);

struct Neighbour {
  NamedSeries series;
  double distance = 0;
};

/// The query over each of its first few neighbours, nearest first. There is at least one.
[[nodiscard]] Figure neighbours_figure(const std::string& title, const NamedSeries& query,
                                       const std::vector<Neighbour>& neighbours);

/// The recording with all its matches marked, and the query over each of the first few.
[[nodiscard]] Figure matches_figure(const NamedSeries& query, const NamedSeries& recording,
                                    const std::vector<Match>& matches, bool standardized);

}  // namespace gridsolve::plot

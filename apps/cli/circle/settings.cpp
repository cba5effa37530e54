#include "cli/circle/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "cli/channel_option.hpp"
#include "cli/tables/options.hpp"
#include "io/names.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"
#include "io/write_map.hpp"

namespace gridsolve::cli {
namespace {

constexpr std::uint64_t any_count = std::numeric_limits<std::int64_t>::max();

double parse_positive(std::string_view text) {
  const double value = parse_number(text);
  if (value <= 0) throw Error(fmt::format("{} is not above 0", io::quote(text)));
  return value;
}

/// One number for all sides, or one for each of `axes`.
std::array<double, 3> parse_pixel_size(std::string_view text, std::size_t axes) {
  std::vector<double> sides;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of("xX", start), text.size());
    sides.push_back(parse_positive(text.substr(start, end - start)));
    start = end + 1;
  }
  refuse_if(sides.size() != 1 && sides.size() != axes,
            fmt::format("{} has {} sizes; give one, or {}", io::quote(text), sides.size(),
                        axes == 2 ? "two as WxH" : "three as WxHxD"));
  sides.resize(3, sides.front() + 0.0);
  return {sides[0], sides[1], sides[2]};
}

double parse_value(std::string_view text) {
  constexpr double first_inexact_integer = 0x1p53;
  const double value = parse_number(text);
  if (std::abs(value) >= first_inexact_integer && text.find_first_of(".eE") == std::string::npos) {
    throw Error(
        fmt::format("{} is too large to compare exactly; the limit is 2^53", io::quote(text)));
  }
  return value;
}

std::vector<double> parse_values(std::string_view text) {
  std::vector<double> values;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    values.push_back(parse_value(io::trim(text.substr(start, end - start))));
    start = end + 1;
  }
  return values;
}

void add_question_options(Command& command, CircleSettings& settings) {
  command.choice<CircleModel>("--model", settings.model,
                              {io::model_names.begin(), io::model_names.end()},
                              "The centre is a cell's corner (default), a cell, or any point");
  command.choice<Border>("--border", settings.border,
                         {io::border_names.begin(), io::border_names.end()},
                         "Whether the outside stops a disc (default) or only its centre");
  command.flag("--labels", settings.labels, "One circle for each non-zero value or colour");
  command.flag("--components", settings.components, "One circle for each 4-connected free region");
  command.count("--top", "K", settings.packing.count, 1, any_count,
                "Pack up to K discs, each the largest that still fits");
  command.option(
      "--min-radius", "R", "Pack discs until the next would be smaller than R",
      [&](const std::string& text) { settings.packing.min_radius = parse_positive(text); });
  command.option("--pixel-size", "WxH",
                 "A cell's size; one number for all sides; or 'file', for what a TIFF states",
                 [&](const std::string& text) {
                   settings.takes_file_pixel_size = io::equal_ignoring_case(text, "file");
                   if (!settings.takes_file_pixel_size)
                     settings.pixel_size = parse_pixel_size(text, 2);
                 });
}

void add_reading_options(Command& command, CircleSettings& settings) {
  command.option("--threshold", "T", "Free means at least T (default: not 0, or a map's own rule)",
                 [&](const std::string& text) { settings.rule.threshold = parse_value(text); });
  command.option("--value", "V[,V...]", "Free means one of these; with --labels, only these labels",
                 [&](const std::string& text) { settings.rule.values = parse_values(text); });
  command.flag("--invert", settings.rule.invert, "Swap free and blocked");
  add_channel_option(command, settings.reading.selection.channel);
  command.count("--page", "N", settings.reading.page, 0, any_count, "The page of a stack, from 0");
  command.option("--from", "FORMAT", "Do not detect the format: " + io::format_names(),
                 [&](const std::string& text) { settings.reading.from = io::format_named(text); });
}

}  // namespace

bool CircleSettings::asks_contest_question() const {
  const bool has_unit_cells = !pixel_size || *pixel_size == std::array<double, 3>{1, 1, 1};
  return model == CircleModel::corner && border == Border::blocked && !rule.threshold &&
         rule.values.empty() && !rule.invert && !labels && !components && !packs() &&
         has_unit_cells;
}

void add_circle_options(Command& command, CircleSettings& settings) {
  command.positionals("FILE", settings.files, "Masks to read; none, or -, is standard input");
  add_question_options(command, settings);
  add_reading_options(command, settings);
  add_table_options(command, settings.reading.table);
  command.text("--distance-map", "OUT.npy|OUT.tif", settings.distance_map,
               "Also write the radius at every centre");
  add_circle_plot_options(command, settings.plot);
  add_common_options(command, settings.common);
}

void check_combination(const CircleSettings& settings) {
  const FreeRule& rule = settings.rule;
  refuse_if(rule.threshold && !rule.values.empty(),
            "--threshold and --value both say which cells are free; give one of them");
  refuse_if(settings.labels && settings.components,
            "--labels and --components both split the mask into regions; give one of them");
  refuse_if(
      settings.labels && (rule.threshold || rule.invert),
      fmt::format("--labels and {} exclude each other, since each non-zero value is a region; "
                  "--components finds regions in a thresholded mask",
                  rule.threshold ? "--threshold" : "--invert"));
  refuse_if(settings.labels && std::count(rule.values.begin(), rule.values.end(), 0) > 0,
            "--labels and --value 0 exclude each other, since 0 is the background");
  refuse_if(settings.packs() && settings.model == CircleModel::pixel,
            fmt::format("{} and --model pixel exclude each other, since that model's discs overlap "
                        "obstacles; use --model corner or exact",
                        settings.packing.count ? "--top" : "--min-radius"));
  const std::string& map = settings.distance_map;
  refuse_if(!map.empty() && settings.model == CircleModel::exact,
            "--distance-map and --model exact exclude each other, since that model has no grid of "
            "centres; use --model corner or pixel");
  refuse_if(!map.empty() && !io::map_file_type(map, false),
            "--distance-map needs a name that ends in .npy or .tif");
  check_circle_plot_options(settings.plot);
}

}  // namespace gridsolve::cli

#include "cli/circle/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "cli/channel_option.hpp"
#include "cli/plot_option.hpp"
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
  sides.resize(3, double{sides.front()});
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

std::int64_t parse_label(std::string_view text) {
  const double value = parse_value(text);
  refuse_if(value != std::trunc(value) || std::abs(value) >= 0x1p63,
            fmt::format("{} is not a whole number", io::quote(text)));
  return static_cast<std::int64_t>(value);
}

void add_question_options(Command& command, CircleSettings& settings) {
  const bool is_sphere = settings.is_sphere();
  const std::string shape = is_sphere ? "sphere" : "circle";
  std::vector<std::pair<std::string, CircleModel>> models(io::model_names.begin(),
                                                          io::model_names.end());
  std::erase_if(models,
                [&](const auto& named) { return is_sphere && named.second == CircleModel::exact; });
  command.choice<CircleModel>(
      "--model", settings.model, models,
      is_sphere
          ? "Where the centre may lie: on a cell's corner (default), or in its middle"
          : "Where the centre may lie: on a cell's corner (default), in its middle, or anywhere");
  command.choice<Border>("--border", settings.border,
                         {io::border_names.begin(), io::border_names.end()},
                         "With open, a " + shape + " may reach past the edge (default: blocked)");
  command.flag("--labels", settings.labels, "One " + shape + " for each non-zero value or colour");
  command.flag("--components", settings.components,
               fmt::format("One {} for each connected free region ({} neighbours)", shape,
                           is_sphere ? 6 : 4));
  command.count("--peaks", "K", settings.peaks, 1, any_count,
                "Up to K clearest spots, largest first; they may overlap");
  if (!is_sphere) {
    command.count("--top", "K", settings.packing.count, 1, any_count,
                  "Up to K circles that do not overlap, each the largest that still fits");
  }
  command.option(
      "--min-radius", "R",
      is_sphere ? "With --peaks, leave out those with a radius below R"
                : "Pack circles, or list --peaks, until the next radius would be below R",
      [&](const std::string& text) { settings.packing.min_radius = parse_positive(text); });
  command.option("--pixel-size", is_sphere ? "WxHxD|file" : "WxH|file",
                 "A cell's size; one number serves for all sides. The word file takes it from an "
                 "ImageJ or OME TIFF",
                 [&settings, is_sphere](const std::string& text) {
                   settings.takes_file_pixel_size = io::equal_ignoring_case(text, "file");
                   if (settings.takes_file_pixel_size) return;
                   settings.pixel_size = parse_pixel_size(text, is_sphere ? 3 : 2);
                 });
}

void add_reading_options(Command& command, CircleSettings& settings) {
  io::ReadOptions& reading = settings.reading;
  command.option("--threshold", "T", "Free means at least T (default: not 0, or a map's own rule)",
                 [&](const std::string& text) { settings.rule.threshold = parse_value(text); });
  command.option("--value", "V[,V...]", "Free means one of these; with --labels, only these labels",
                 [&](const std::string& text) { settings.rule.values = parse_values(text); });
  command.option("--background", "V",
                 "The value that is blocked; with --labels, the one to skip (default: 0)",
                 [&](const std::string& text) { settings.background = parse_label(text); });
  command.flag("--invert", settings.rule.invert, "Swap free and blocked");
  add_channel_option(command, reading.selection.channel);
  if (settings.is_sphere()) {
    command.count("--time", "N", reading.selection.time, 0, any_count, "The time frame, from 0");
  } else {
    command.count("--page", "N", reading.page, 0, any_count, "The page of a stack, from 0");
  }
  command.option("--from", "FORMAT", "Do not detect the format: " + io::format_names(),
                 [&](const std::string& text) { reading.from = io::format_named(text); });
  if (!settings.is_sphere()) add_table_options(command, reading.table);
}

void add_output_options(Command& command, CircleSettings& settings) {
  const std::string names = settings.is_sphere() ? "OUT.npy|.tif|.nii|.nii.gz" : "OUT.npy|.tif";
  command.flag(
      "--details", settings.details,
      "Add the diameter; for a region, also its number of cells and whether it touches the edge");
  command.text("--distance-map", names, settings.distance_map,
               "Also write the distance to the nearest obstacle, for every centre");
  command.flag("--signed", settings.is_signed,
               "Make the distance map negative where cells are blocked");
  command.text("--thickness-map", names, settings.thickness_map,
               "Also write each cell's local thickness, the diameter of the largest disc or ball "
               "that holds it, and print a summary");
  if (settings.is_sphere()) {
    add_plot_option(command, settings.plot.path,
                    "Also draw three slices through the largest sphere");
  } else {
    add_circle_plot_options(command, settings.plot);
  }
}

void check_free_rule(const CircleSettings& settings) {
  const FreeRule& rule = settings.rule;
  refuse_if(rule.threshold && !rule.values.empty(),
            "--threshold and --value both say which cells are free; give one of them");
  refuse_if(!settings.labels && settings.background && (rule.threshold || !rule.values.empty()),
            fmt::format("--background and {} both say which cells are free; give one of them",
                        rule.threshold ? "--threshold" : "--value"));
  refuse_if(
      settings.labels && (rule.threshold || rule.invert),
      fmt::format("--labels and {} exclude each other, since each non-zero value is a region; "
                  "--components finds regions in a thresholded mask",
                  rule.threshold ? "--threshold" : "--invert"));
  const std::int64_t background = settings.background.value_or(0);
  refuse_if(settings.labels && std::count(rule.values.begin(), rule.values.end(), background) > 0,
            fmt::format("--labels and --value {0} exclude each other, since {0} is the background",
                        background));
}

void check_question(const CircleSettings& settings) {
  refuse_if(settings.labels && settings.components,
            "--labels and --components both split the mask into regions; give one of them");
  refuse_if(settings.is_sphere() && settings.packs(),
            "--min-radius needs --peaks, since spheres are not packed");
  refuse_if(settings.packs() && settings.model == CircleModel::pixel,
            fmt::format("{} and --model pixel exclude each other, since that model's discs overlap "
                        "obstacles; use --peaks, or --model corner or exact",
                        settings.packing.count ? "--top" : "--min-radius"));
  refuse_if(settings.peaks && settings.packing.count,
            "--peaks and --top both choose several circles; give one of them");
  refuse_if(settings.peaks && (settings.labels || settings.components),
            fmt::format("--peaks and {} exclude each other, since peaks are those of one mask; "
                        "--value V makes a mask of one label",
                        settings.labels ? "--labels" : "--components"));
  refuse_if(
      (settings.peaks || !settings.distance_map.empty()) && settings.model == CircleModel::exact,
      fmt::format("{} and --model exact exclude each other, since that model has no grid of "
                  "centres; use --model corner or pixel",
                  settings.peaks ? "--peaks" : "--distance-map"));
}

void check_maps(const CircleSettings& settings) {
  for (const auto& [option, path] : {std::pair("--distance-map", settings.distance_map),
                                     std::pair("--thickness-map", settings.thickness_map)}) {
    refuse_if(!path.empty() && !io::map_file_type(path, settings.is_sphere()),
              fmt::format("{} needs a name that ends in {}", option,
                          settings.is_sphere() ? ".npy, .tif, .nii or .nii.gz" : ".npy or .tif"));
  }
  refuse_if(settings.is_signed && settings.distance_map.empty(),
            "--signed needs --distance-map, which names the map to write");
  refuse_if(settings.labels && settings.is_signed,
            "--labels and --signed exclude each other, since that map is of one mask; --value V "
            "makes a mask of one label");
}

}  // namespace

bool CircleSettings::asks_contest_question() const {
  const bool has_unit_cells = !pixel_size || *pixel_size == std::array<double, 3>{1, 1, 1};
  return model == CircleModel::corner && border == Border::blocked && !rule.threshold &&
         rule.values.empty() && !rule.invert && background.value_or(0) == 0 && !labels &&
         !components && !packs() && !peaks && !details && thickness_map.empty() && has_unit_cells;
}

void add_circle_options(Command& command, CircleSettings& settings) {
  command.positionals("FILE", settings.files,
                      settings.is_sphere()
                          ? "Volumes or folders of slices; none, or -, is standard input"
                          : "Masks to read; none, or -, is standard input");
  add_question_options(command, settings);
  add_reading_options(command, settings);
  add_output_options(command, settings);
  add_common_options(command, settings.common);
}

void check_combination(const CircleSettings& settings) {
  check_free_rule(settings);
  check_question(settings);
  check_maps(settings);
  check_circle_plot_options(settings.plot);
}

}  // namespace gridsolve::cli

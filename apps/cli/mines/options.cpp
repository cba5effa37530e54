#include "cli/mines/options.hpp"

#include <fmt/format.h>

#include <limits>
#include <string_view>
#include <utility>

#include "io/mines/names.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::cli {
namespace {

std::pair<int, int> parse_pair(std::string_view text, std::string_view separators,
                               std::string_view example) {
  const std::size_t split = text.find_first_of(separators);
  if (split == std::string_view::npos) {
    throw Error(fmt::format("'{}' is not two numbers, such as {}", text, example));
  }
  const auto side = [](std::string_view part) {
    return static_cast<int>(parse_count(io::trim(part), 1, mines::max_side));
  };
  return {side(text.substr(0, split)), side(text.substr(split + 1))};
}

}  // namespace

void LevelOptions::check() const {
  if (level && (size || mines)) throw Error("give either --level, or --size and --mines");
}

mines::Level LevelOptions::chosen() const {
  check();
  if (size.has_value() != mines.has_value()) throw Error("give --size and --mines together");
  return size ? mines::Level{size->rows, size->columns, *mines} : level.value_or(mines::expert);
}

void add_level_options(Command& command, LevelOptions& options, const std::string& default_game) {
  std::string sizes;
  for (const auto& [name, level] : io::level_names) {
    sizes += fmt::format("{}{}x{} with {} mines", sizes.empty() ? "" : ", ", level.columns,
                         level.rows, level.mines);
  }
  command.choice<mines::Level>("--level", options.level,
                               {io::level_names.begin(), io::level_names.end()},
                               fmt::format("{} (default: {})", sizes, default_game));
  command.option("--size", "WxH", "A size instead of --level", [&options](const std::string& text) {
    const auto [columns, rows] = parse_pair(text, "xX", "30x16");
    options.size = mines::Level{rows, columns, 0};
  });
  command.count("--mines", "N", options.mines, 0, mines::max_side * mines::max_side,
                "The number of mines, instead of --level");
}

void add_seed_option(Command& command, std::uint64_t& seed, const std::string& help) {
  command.count("--seed", "N", seed, 0, std::numeric_limits<std::uint64_t>::max(), help);
}

void add_start_option(Command& command, std::optional<Cell>& start, const std::string& help) {
  command.option("--start", "ROW,COLUMN", help, [&start](const std::string& text) {
    const auto [row, column] = parse_pair(text, ",", "1,1");
    start = Cell{row - 1, column - 1};
  });
}

void add_effort_option(Command& command, mines::Effort& effort) {
  command.choice<mines::Effort>("--effort", effort,
                                {io::effort_names.begin(), io::effort_names.end()},
                                "How hard to think about a guess; the middle one by default");
}

void add_from_option(Command& command, std::optional<io::MinesFormat>& format) {
  command.option("--from", "FORMAT",
                 "mine, board, mbf, tatham or zini (default: told from the content)",
                 [&format](const std::string& name) { format = io::mines_format_named(name); });
}

}  // namespace gridsolve::cli

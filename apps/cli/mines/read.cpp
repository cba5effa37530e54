#include "cli/mines/read.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/mines/verbs.hpp"
#include "io/mines/files.hpp"
#include "io/mines/names.hpp"
#include "io/mines/screenshot.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* read_footer =
    R"(It prints the cells that are wholly in view: 0-8, H for hidden and F for flagged. A cell that
cannot be told is named in a warning, and printed as H. 'mines analyze' takes screenshots too.

Examples:
  gridsolve mines read screenshot.png > position.mine
  gridsolve mines read screenshot.jpg --format json
  gridsolve mines analyze screenshot.png --plot move.png)";

struct ReadSettings {
  std::vector<std::string> files;
  CommonOptions common;
};

/// A position's text can hold a mine count, but neither cut sides nor a crop's counter.
void write_position(Job& job, const mines::PictureReading& reading) {
  mines::Position position = reading.position;
  if (reading.cut.any()) {
    job.warnings.warn(
        "crop",
        fmt::format(
            "the board goes on past the picture; analyse this position with --cut {}{}",
            fmt::join(io::cut_names(reading.cut), ","),
            reading.mines_left ? fmt::format(" --mines-left {}", *reading.mines_left) : ""));
  } else if (reading.mines_left) {
    position.mine_count =
        *reading.mines_left +
        std::count(position.tiles.begin(), position.tiles.end(), mines::Tile::flagged);
  }
  job.write_text(io::position_text(position));
}

void write_cells(Job& job, const mines::PictureReading& reading) {
  job.write_csv_header("row,column,tile,unsure");
  const std::vector<std::string> rows = io::position_rows(reading.position);
  for (Cell cell; cell.row < reading.position.rows; ++cell.row) {
    for (cell.column = 0; cell.column < reading.position.columns; ++cell.column) {
      job.write_csv_row(
          fmt::format("{},{},{},{}", cell.row + 1, cell.column + 1, rows[cell.row][cell.column],
                      std::binary_search(reading.unsure.begin(), reading.unsure.end(), cell)));
    }
  }
}

void read_one(Job& job) {
  io::Input input = io::Input::open(job.path);
  const mines::PictureReading reading = io::read_screenshot(input, job.warnings).reading;
  if (job.format == Format::text) write_position(job, reading);
  if (job.format == Format::json) job.write_json(io::reading_json(reading));
  if (job.format == Format::csv) write_cells(job, reading);
}

}  // namespace

std::string reading_text(const mines::PictureReading& reading) {
  std::vector<std::string> rows = io::position_rows(reading.position);
  for (const Cell cell : reading.unsure) rows[cell.row][cell.column] = '?';
  std::string text =
      fmt::format("Read {} columns and {} rows", reading.position.columns, reading.position.rows);
  if (reading.cut.any())
    text += fmt::format(", cut off at the {}", fmt::join(io::cut_names(reading.cut), ", "));
  if (reading.mines_left) text += fmt::format("; the counter shows {}", *reading.mines_left);
  return fmt::format("{} (H hidden, F flag{}):\n  {}\n\n", text,
                     reading.unsure.empty() ? "" : ", ? unsure", fmt::join(rows, "\n  "));
}

void define_mines_read(Command& command) {
  auto& settings = command.settings<ReadSettings>();
  command.positionals("PICTURE", settings.files, "Screenshots; none, or -, is standard input");
  add_common_options(command, settings.common);
  command.footer(read_footer);
  command.action([&settings] { return run_batch({settings.files, settings.common}, read_one); });
}

}  // namespace gridsolve::cli

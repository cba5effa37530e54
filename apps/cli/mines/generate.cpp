#include "gridsolve/mines/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "cli/common_options.hpp"
#include "cli/console.hpp"
#include "cli/job.hpp"
#include "cli/mines/options.hpp"
#include "cli/mines/verbs.hpp"
#include "core/parallel.hpp"
#include "io/mines/names.hpp"
#include "io/output_file.hpp"
#include "io/reports/boards.hpp"
#include "platform/terminal.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* generate_footer = R"(Examples:
  gridsolve mines generate --level expert --count 100 --seed 1 > boards.txt
  gridsolve mines generate --size 16x16 --mines 40 --without-count --difficulty hard
  gridsolve mines generate --level beginner --start 5,5 --uniform --format json
  gridsolve mines generate --to tatham
  gridsolve mines generate --count 10 --to mbf --output board-{name}.mbf

Every board starts on a zero, and is played through by logic before it is printed.)";

constexpr std::size_t max_count = 1'000'000'000;
// Boards are printed in batches, so that memory stays small however many are asked for.
constexpr std::size_t cells_per_batch = 1 << 22;
constexpr std::size_t smallest_batch = 16;
constexpr std::size_t largest_batch = 1024;

struct GenerateSettings {
  mines::GenerateOptions generate;
  LevelOptions level;
  CommonOptions common;
  io::MinesFormat to = io::MinesFormat::board;
  std::string output;
};

/// Sends boards to standard output, to one file, or to a file each.
class BoardWriter {
 public:
  explicit BoardWriter(const GenerateSettings& settings)
      : settings_(settings), file_each_(settings.output.find("{name}") != std::string::npos) {
    if (settings.to != io::MinesFormat::board && settings.common.format != Format::text) {
      throw Error("give either --to or --format");
    }
    const bool to_file = !settings.output.empty() && settings.output != "-";
    if (settings.to == io::MinesFormat::mbf && !file_each_ && settings.generate.count > 1) {
      throw Error("an MBF file holds one board; give a path such as --output board-{name}.mbf");
    }
    if (settings.to == io::MinesFormat::mbf && !to_file && platform::terminal_width(stdout)) {
      throw Error("MBF is binary; give --output FILE.mbf, or redirect the output");
    }
    if (to_file && !file_each_) file_.emplace(settings.output);
  }

  void write(const mines::Board& board, std::size_t number) {
    const std::string bytes = render(board, number, file_each_ || number == 1);
    if (file_each_) file_.emplace(output_path(settings_.output, std::to_string(number)));
    file_ ? file_->write(bytes) : print_result(bytes);
    if (file_ && (file_each_ || number == settings_.generate.count)) file_->commit();
  }

 private:
  [[nodiscard]] std::string render(const mines::Board& board, std::size_t number,
                                   bool first_in_file) const {
    if (settings_.common.format == Format::json) return json_line(io::board_json(board));
    const std::string bytes = io::board_bytes(board, settings_.to);
    if (settings_.common.format == Format::text) {
      return first_in_file || settings_.to != io::MinesFormat::board ? bytes : '\n' + bytes;
    }
    std::string rows = bytes.substr(bytes.find('\n') + 1);
    rows.pop_back();
    std::replace(rows.begin(), rows.end(), '\n', '/');
    return fmt::format("{}{},{},{},{}\n",
                       first_in_file ? "board,start_row,start_column,rows\n" : "", number,
                       board.start->row + 1, board.start->column + 1, rows);
  }

  const GenerateSettings& settings_;
  bool file_each_;
  std::optional<io::OutputFile> file_;
};

void generate_boards(const GenerateSettings& settings) {
  BoardWriter writer(settings);
  ProgressLine progress;
  const Execution execution = progress.execution(settings.common.threads);
  mines::GenerateOptions batch = settings.generate;
  const std::size_t total = batch.count;
  const std::size_t batch_size = std::clamp(
      cells_per_batch / (batch.level.rows * batch.level.columns), smallest_batch, largest_batch);
  const auto share = [&](std::size_t done) {
    return static_cast<double>(done) / static_cast<double>(total);
  };
  for (std::size_t done = 0; done < total;) {
    batch.first_board = done;
    batch.count = std::min(batch_size, total - done);
    const Execution step = execution_step(execution, share(done), share(done + batch.count));
    for (const mines::Board& board : mines::generate(batch, step)) writer.write(board, ++done);
    flush_results();
  }
}

}  // namespace

void define_mines_generate(Command& command) {
  using io::MinesFormat;
  using mines::Difficulty;
  auto& settings = command.settings<GenerateSettings>();
  mines::GenerateOptions& options = settings.generate;
  add_level_options(command, settings.level);
  command.count("--count", "K", options.count, 1, max_count, "How many boards (default: 1)");
  add_seed_option(command, options.seed, "The same seed gives the same boards (default: random)");
  add_start_option(command, options.start, "The first click (default: random for each board)");
  command.flag("--uniform", options.uniform,
               "Make all no-guess boards equally likely; slow where mines are dense");
  command.flag("--without-count", options.without_count,
               "Only boards that can be finished without knowing the number of mines");
  command.choice<Difficulty>(
      "--difficulty", options.difficulty,
      {io::difficulty_names.begin(), io::difficulty_names.end()},
      "The hardest proof needed takes one number, two, or more (default: any)");
  command.choice<MinesFormat>("--to", settings.to,
                              {{"board", MinesFormat::board},
                               {"mbf", MinesFormat::mbf},
                               {"tatham", MinesFormat::tatham},
                               {"zini", MinesFormat::zini}},
                              "The file format to write (default: board)");
  command.text("--output", "FILE", settings.output,
               "Write to a file; {name} in it makes one per board, numbered from 1");
  add_common_options(command, settings.common);
  command.footer(generate_footer);
  command.action([&settings, &command] {
    settings.generate.level = settings.level.chosen();
    if (!command.given("--seed")) {
      std::random_device device;
      settings.generate.seed = std::uint64_t{device()} << 32 | device();
    }
    generate_boards(settings);
    return ExitStatus::answered;
  });
}

}  // namespace gridsolve::cli

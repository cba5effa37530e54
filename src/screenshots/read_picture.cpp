#include <fmt/format.h>

#include <algorithm>

#include "gridsolve/mines/picture.hpp"
#include "screenshots/counter.hpp"
#include "screenshots/findings.hpp"

namespace gridsolve::screenshots {
namespace {

struct FoundBoard {
  mines::PictureReading reading;
  Box box;

  bool is_lost = false;

  /// Whether the centre of `cell` lies on the board.
  [[nodiscard]] bool covers(const Box& cell) const {
    const double x = cell.left + cell.width / 2 - box.left;
    const double y = cell.top + cell.height / 2 - box.top;
    return x > 0 && x < box.width && y > 0 && y < box.height;
  }
};

/// The blanks' names rest on the cut sides, so they are found again if the rules show another.
bool name_and_settle(Sheet& sheet, Extent& extent, Findings& findings) {
  for (const Findings glyphs = findings;; findings = glyphs) {
    name_blanks(sheet, extent, findings);
    if (!cut_another_side(extent, findings)) return settle_by_rules(extent, findings);
  }
}

/// One mine alone must be beyond doubt.
bool shows_a_mine(const Findings& findings) {
  int evidence = 0;
  for (const Finding& finding : findings) {
    if (finding.is(Glyph::mine)) evidence += finding.glyph.confidence() > 0.99F ? 2 : 1;
  }
  return evidence >= 2;
}

/// Text and tables have digits on a lattice too, but amid letters, and they break the rules.
bool is_like_a_game(const Findings& findings) {
  std::size_t numbers = 0;
  std::size_t unsure = 0;
  std::size_t misfits = 0;
  for (const Finding& finding : findings) {
    const Glyph glyph = finding.glyph.likeliest();
    numbers += finding.is_number();
    unsure += finding.is_unsure;
    misfits += finding.is_unsure && (is_digit(glyph) || glyph == Glyph::other);
  }
  return numbers > 2 * misfits && 3 * unsure <= findings.size() &&
         numbers + unsure < findings.size();
}

std::optional<FoundBoard> read_board(const RgbView& picture, Lattice lattice) {
  constexpr double least_pitch = 8;
  fit_to_edges(picture, lattice);
  if (std::min(lattice.across.pitch, lattice.down.pitch) < least_pitch) return std::nullopt;
  Sheet sheet(picture, lattice);
  Extent extent = find_extent(sheet);
  const Area& area = extent.area;
  if (std::min(area.rows(), area.columns()) < (lattice.digits.size() < 3 ? 5 : 3) ||
      std::max(area.rows(), area.columns()) > mines::max_side) {
    return std::nullopt;
  }

  Findings findings = name_glyphs(sheet, area);
  const bool is_lost = shows_a_mine(findings);
  for (Finding& finding : findings) finding.is_unsure |= !is_lost && finding.is(Glyph::mine);
  if (!name_and_settle(sheet, extent, findings) || !is_like_a_game(findings)) return std::nullopt;

  const Box corner = lattice.box_of(area.first);
  FoundBoard board{{position_of(area, findings),
                    extent.cut,
                    {},
                    {},
                    {corner.left, corner.top, corner.width, corner.height}},
                   corner.part(0, 0, area.columns(), area.rows()),
                   is_lost};
  for (const Cell cell : area.cells()) {
    if (!findings[area.index_of(cell)].is_unsure) continue;
    board.reading.unsure.push_back({cell.row - area.first.row, cell.column - area.first.column});
  }
  // An unsure cell may be a flag, which would change what the counter says of the mines.
  if (board.reading.unsure.empty() && !extent.cut.top && !extent.cut.left) {
    const std::optional<int> counter = read_counter(picture, board.box, corner.height);
    if (counter && fits_counter(extent, findings, *counter)) board.reading.mines_left = counter;
  }
  return board;
}

}  // namespace
}  // namespace gridsolve::screenshots

namespace gridsolve::mines {

void check_picture_size(std::size_t rows, std::size_t columns) {
  if (rows == 0 || columns == 0) throw Error("the picture has no pixels");
  if (rows > max_picture_pixels / columns) {
    throw Error(fmt::format("a screenshot may have {} pixels, and this has {} x {}",
                            max_picture_pixels, columns, rows));
  }
}

PictureReading read_picture(const RgbView& picture) {
  using namespace screenshots;
  check_picture_size(picture.rows, picture.columns);
  if (picture.bytes.size() != 3 * picture.rows * picture.columns) {
    throw Error(fmt::format("a picture of {} x {} needs 3 bytes for each pixel, but has {} in all",
                            picture.columns, picture.rows, picture.bytes.size()));
  }
  // A few digits beside a board are a clock or a score, and no second board.
  constexpr std::size_t least_for_a_second_board = 5;
  std::optional<FoundBoard> found;
  for (const Lattice& lattice : find_lattices(find_digits(picture))) {
    if (found &&
        (lattice.digits.size() < least_for_a_second_board || found->covers(lattice.box_of({0, 0}))))
      continue;
    std::optional<FoundBoard> board = read_board(picture, lattice);
    if (found && board && !found->covers(board->box) &&
        std::min(board->reading.position.rows, board->reading.position.columns) > 3) {
      throw Error("this picture shows more than one board; crop it to the one that you want");
    }
    if (!found) found = std::move(board);
  }
  if (!found) {
    throw Error(
        "no Minesweeper board was found in this picture; it must be a screenshot, not a photo, "
        "with "
        "at least one number and cells of 12 pixels or more");
  }
  if (found->is_lost) throw NoAnswer("this game is lost: the picture shows an uncovered mine");
  return std::move(found->reading);
}

}  // namespace gridsolve::mines

#include "screenshots/extent.hpp"

#include <algorithm>
#include <optional>

namespace gridsolve::screenshots {
namespace {

/// A cell with this share in view is whole, and one with less than the rest shows nothing.
constexpr double whole_share = 0.88;
constexpr float plain_seam = 7;

/// What the cells of a line say on whether it belongs to the board. Some may say nothing.
struct Votes {
  int yes = 0;
  int no = 0;
  int cells = 0;

  void add(std::optional<bool> vote) {
    ++cells;
    if (vote) ++(*vote ? yes : no);
  }
  [[nodiscard]] bool carry() const { return 2 * yes >= 3 * no && 3 * yes >= cells; }
};

class ExtentFinder {
 public:
  explicit ExtentFinder(Sheet& sheet) : sheet_(sheet), area_(Area::around(sheet.lattice.digits)) {}

  Extent find() {
    for (const Side side : all_sides) {
      while (area_.cells().size() > area_.line_at(side, 0).cells().size() &&
             share_in_view(side, 0) < whole_share) {
        Cell& corner = side == Side::top || side == Side::left ? area_.first : area_.last;
        corner = beyond(corner, side, -1);
      }
    }
    learn(area_);
    for (bool has_grown = true; has_grown;) {
      has_grown = false;
      for (const Side side : all_sides) has_grown |= grow(side);
    }
    return {area_,
            {is_cut(Side::top), is_cut(Side::right), is_cut(Side::bottom), is_cut(Side::left)}};
  }

 private:
  bool is_blank(Cell cell) { return sheet_[cell].glyph.likeliest() == Glyph::blank; }

  float seam_along(Side side, const Box& box) const {
    return seam_strength(sheet_.picture, box, is_row(side));
  }

  /// How much of the line `steps` beyond a side lies in the picture; more than 1 if all does.
  [[nodiscard]] double share_in_view(Side side, int steps) const {
    const Box box = sheet_.lattice.box_of(area_.line_at(side, steps).first);
    if (side == Side::top) return box.top / box.height + 1;
    if (side == Side::left) return box.left / box.width + 1;
    return side == Side::bottom ? (sheet_.picture.rows - box.top) / box.height
                                : (sheet_.picture.columns - box.left) / box.width;
  }

  void learn(const Area& cells) {
    for (const Cell cell : cells.cells()) {
      const Sight& sight = sheet_[cell];
      if (is_digit(sight.glyph.likeliest())) open_rims_.add(sight.look);
      if (!is_blank(cell)) continue;
      for (Examples& examples : blanks_) examples.add(sight.look);
    }
  }

  bool grow(Side side) {
    if (share_in_view(side, 1) < whole_share) return false;
    if ((is_row(side) ? area_.rows() : area_.columns()) == mines::max_side) return false;
    const Area line = area_.line_at(side, 1);
    Votes votes;
    for (const Cell cell : line.cells()) votes.add(vote_of(cell, side));
    if (!votes.carry() && !(3 * votes.no <= votes.cells && numbers_need_more(side))) return false;
    area_.include(line.first);
    area_.include(line.last);
    learn(line);
    return true;
  }

  std::optional<bool> vote_of(Cell cell, Side side) {
    const Sight& sight = sheet_[cell];
    const Glyph glyph = sight.glyph.likeliest();
    const bool is_plain = sight.glyph.confidence() > 0.8F;
    if (is_digit(glyph) && is_plain) return true;
    const Cell inward = beyond(cell, side, -1);
    const float seam = seam_along(side, sheet_.lattice.box_of(cell));
    const bool lacks_seams = seams_end(seam, seam_along(side, sheet_.lattice.box_of(inward)));
    if (glyph != Glyph::blank && glyph != Glyph::other && is_plain && !lacks_seams) {
      return seam > plain_seam ? std::optional(true) : std::nullopt;
    }
    const bool is_known = blanks_[is_row(side) ? 0 : 1].has_one_like(sight.look);
    // An empty cell never touches a hidden one, so blanks that touch are of one kind.
    if (is_blank(inward))
      return is_known && !lacks_seams && is_same_kind(sight.look, sheet_[inward].look);
    if (is_known && !lacks_seams) return true;
    if (glyph != Glyph::blank) return false;
    // This may be the first hidden cell, or the first empty one.
    return seam > plain_seam ? std::optional(true) : std::nullopt;
  }

  static bool seams_end(float seam, float inward_seam) { return seam < 0.35F * inward_seam - 1; }
  static bool is_same_kind(const Look& a, const Look& b) { return distance(a.face, b.face) < 28; }

  /// Whether several numbers along a side, or all, lack the neighbours that could be their mines.
  bool numbers_need_more(Side side) {
    int numbers = 0;
    int in_need = 0;
    for (const Cell cell : area_.line_at(side, 0).cells()) {
      const Glyph glyph = sheet_[cell].glyph.likeliest();
      if (!is_digit(glyph)) continue;
      int room = 0;
      for (const Cell other : cells_around(cell)) {
        if (!area_.holds(other)) {
          // Beyond another side, and not beyond this one.
          room += static_cast<int>(!is_past(other, side));
        } else if (is_blank(other) ? !open_rims_.has_one_like(sheet_[other].look)
                                   : !is_digit(sheet_[other].glyph.likeliest())) {
          ++room;
        }
      }
      ++numbers;
      in_need += static_cast<int>(room < static_cast<int>(glyph));
    }
    return in_need > 0 && 3 * in_need >= numbers;
  }

  [[nodiscard]] bool is_past(Cell cell, Side side) const {
    const Cell next = area_.line_at(side, 1).first;
    return is_row(side) ? cell.row == next.row : cell.column == next.column;
  }

  /// A side is cut if a strip of the next line shows, before the picture or a toolbar ends it.
  bool is_cut(Side side) {
    const double in_view = share_in_view(side, 1);
    if (in_view < 1 - whole_share) return !fills_picture_at_a_usual_size();
    return strip_shows(side, std::min(in_view, 0.25)) || strip_shows(side, 1 - whole_share);
  }

  bool strip_shows(Side side, double depth) {
    const auto strip_of = [&](Cell cell) {
      const double begin = side == Side::top || side == Side::left ? 1 - depth : 0.04;
      const Box box = sheet_.lattice.box_of(cell);
      return is_row(side) ? box.part(0, begin, 1, depth - 0.04)
                          : box.part(begin, 0, depth - 0.04, 1);
    };
    std::vector<Look> strips;
    for (int steps = 0; steps < 4; ++steps) {
      for (const Cell cell : area_.line_at(side, -steps).cells()) {
        if (area_.holds(cell)) strips.emplace_back(sheet_.picture, strip_of(cell));
      }
    }
    Examples known(Part::whole);
    for (const Look& strip : strips) known.add(strip);
    Votes votes;
    for (const Cell cell : area_.line_at(side, 1).cells()) {
      const Cell inward = beyond(cell, side, -1);
      const Look strip(sheet_.picture, strip_of(cell));
      const float seam = seam_along(side, strip_of(cell));
      const bool changes_kind =
          is_blank(inward) && seam < plain_seam && !is_same_kind(strip, sheet_[inward].look);
      votes.add(!seams_end(seam, seam_along(side, strip_of(inward))) && !changes_kind &&
                known.has_one_like(strip));
    }
    return votes.yes >= votes.no;
  }

  /// Where the picture ends just where the cells do, only the size can tell a board from a crop.
  [[nodiscard]] bool fills_picture_at_a_usual_size() const {
    constexpr std::array<std::pair<int, int>, 7> usual{
        {{8, 8}, {9, 9}, {8, 10}, {16, 16}, {14, 18}, {20, 24}, {16, 30}}};
    const std::pair size(std::min(area_.rows(), area_.columns()),
                         std::max(area_.rows(), area_.columns()));
    return std::find(usual.begin(), usual.end(), size) != usual.end() &&
           std::all_of(all_sides.begin(), all_sides.end(),
                       [&](Side side) { return share_in_view(side, 1) < 1 - whole_share; });
  }

  Sheet& sheet_;
  Area area_;
  /// For new rows and for new columns. A board's outermost cells may differ on the side of its
  /// edge.
  std::array<Examples, 2> blanks_{Examples(Part::without_top_and_bottom),
                                  Examples(Part::without_sides)};
  Examples open_rims_{Part::rim};
};

}  // namespace

Extent find_extent(Sheet& sheet) {
  return ExtentFinder(sheet).find();
}

}  // namespace gridsolve::screenshots

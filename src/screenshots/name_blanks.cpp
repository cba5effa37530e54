#include <algorithm>
#include <map>

#include "screenshots/findings.hpp"

// Opening an empty cell opens all its neighbours, so an empty cell never touches a hidden one.
// Blanks and flags that touch each other therefore form a field that is all empty or all hidden.
// The numbers prove that some fields are hidden, and those show what a hidden cell looks like in
// this skin.

namespace gridsolve::screenshots {
namespace {

struct Field {
  std::vector<Cell> blanks;
  bool is_proved_hidden = false;
};

class BlankNamer {
 public:
  BlankNamer(Sheet& sheet, const Extent& extent, Findings& findings)
      : sheet_(sheet), extent_(extent), findings_(findings), field_of_(findings.size(), none) {}

  void name() {
    const std::vector<Cell> cells = extent_.area.cells();
    for (const Cell cell : cells) {
      if (at(cell).is_number()) open_.add(sheet_[cell].look);
      if (is_in_a_field(cell) && field_of(cell) == none) gather_field(cell);
    }
    for (const Cell cell : cells) {
      if (at(cell).is_number()) prove_fields_around(cell);
    }
    learn_hidden_look();
    for (const Cell cell : cells) {
      if (hidden_.empty() && at(cell).is(Glyph::flag)) hidden_.add(sheet_[cell].look);
    }
    // The large fields come first, since they add to the examples for the small ones.
    std::stable_sort(fields_.begin(), fields_.end(), [](const Field& a, const Field& b) {
      return a.blanks.size() > b.blanks.size();
    });
    for (const Field& field : fields_) {
      if (!field.is_proved_hidden) name_by_look(field);
    }
  }

 private:
  static constexpr int none = -1;

  Finding& at(Cell cell) { return findings_[extent_.area.index_of(cell)]; }
  int& field_of(Cell cell) { return field_of_[extent_.area.index_of(cell)]; }

  bool is_in_a_field(Cell cell) {
    return extent_.area.holds(cell) && !at(cell).is_unsure && !at(cell).is_number();
  }

  void gather_field(Cell first) {
    const int index = field_of(first) = static_cast<int>(fields_.size());
    Field& field = fields_.emplace_back();
    for (std::vector<Cell> waiting{first}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      if (at(cell).is(Glyph::blank)) {
        field.blanks.push_back(cell);
      } else {
        field.is_proved_hidden = true;
      }
      for (const Cell other : cells_around(cell)) {
        if (!is_in_a_field(other) || field_of(other) != none) continue;
        field_of(other) = index;
        waiting.push_back(other);
      }
    }
  }

  /// A field is hidden if, without it, a number would have too few neighbours for its mines.
  void prove_fields_around(Cell number) {
    int room = 0;
    std::map<int, int> shares;
    for (const Cell other : cells_around(number)) {
      if (is_in_a_field(other)) ++shares[field_of(other)];
      room += static_cast<int>(extent_.area.holds(other) ? !at(other).is_number()
                                                         : extent_.may_go_on_to(other));
    }
    for (const auto& [field, share] : shares) {
      if (room - share < at(number).number()) fields_[field].is_proved_hidden = true;
    }
  }

  /// A number that was missed would join an empty field to a hidden one. So blanks that look far
  /// more like open cells than the rest do are no examples, and are unsure if they look unlike the
  /// rest.
  void learn_hidden_look() {
    std::vector<std::pair<float, Cell>> blanks;
    for (const Field& field : fields_) {
      if (!field.is_proved_hidden) continue;
      for (const Cell cell : field.blanks)
        blanks.emplace_back(open_.distance_to(sheet_[cell].look), cell);
    }
    if (blanks.empty()) return;
    std::sort(blanks.rbegin(), blanks.rend());
    const float usual = blanks[blanks.size() / 10].first;
    for (const auto& [from_open, cell] : blanks) {
      const Look& look = sheet_[cell].look;
      if (from_open >= 0.4F * usual || hidden_.distance_to(look) < from_open + 2) {
        hidden_.add(look);
      } else {
        at(cell).is_unsure = true;
      }
    }
    // Likewise, a flag on an open cell is likelier a number.
    for (const Cell cell : extent_.area.cells()) {
      if (!at(cell).is(Glyph::flag)) continue;
      const Look& look = sheet_[cell].look;
      at(cell).is_unsure = open_.distance_to(look) < 0.4F * hidden_.distance_to(look) - 2;
    }
  }

  void name_by_look(const Field& field) {
    float from_open = 0;
    float from_hidden = 0;
    std::size_t like_hidden = 0;
    for (const Cell cell : field.blanks) {
      const Look& look = sheet_[cell].look;
      from_open += open_.distance_to(look);
      from_hidden += hidden_.distance_to(look);
      like_hidden += static_cast<int>(hidden_.has_one_like(look));
    }
    const bool looks_hidden = 2 * like_hidden > field.blanks.size();
    if (looks_hidden && from_hidden < 0.6F * from_open) return;
    // Some skins tint their numbers' cells, so that an empty cell looks like neither.
    const bool is_empty = !hidden_.empty() ? from_open < 0.6F * from_hidden ||
                                                 (!looks_hidden && field.blanks.size() > 2)
                                           : open_.has_one_like(sheet_[field.blanks.front()].look);
    for (const Cell cell : field.blanks) {
      (is_empty ? at(cell).is_empty : at(cell).is_unsure) = true;
      if (is_empty) open_.add(sheet_[cell].look);
    }
  }

  Sheet& sheet_;
  const Extent& extent_;
  Findings& findings_;
  std::vector<int> field_of_;
  std::vector<Field> fields_;
  Examples open_{Part::rim};
  Examples hidden_{Part::rim};
};

}  // namespace

void name_blanks(Sheet& sheet, const Extent& extent, Findings& findings) {
  BlankNamer(sheet, extent, findings).name();
}

}  // namespace gridsolve::screenshots

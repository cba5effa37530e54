#include "io/mines/spellings.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "io/mines/formats.hpp"
#include "io/mines/typed_text.hpp"

namespace gridsolve::io {
namespace {

struct Spelling {
  std::string_view sign;
  /// With spaces between them.
  std::string_view forms;
};

// A pale square may be a hidden cell or a zero, as `_` may.
constexpr std::array<Spelling, 14> emoji = {{
    {"", "\uFE0F \u20E3"},  // These two turn a digit into its keycap.
    {"0", ":zero: ０"},
    {"1", ":one: １"},
    {"2", ":two: ２"},
    {"3", ":three: ３"},
    {"4", ":four: ４"},
    {"5", ":five: ５"},
    {"6", ":six: ６"},
    {"7", ":seven: ７"},
    {"8", ":eight: ８"},
    {"*", "💣 💥 :bomb: :boom:"},
    {"F", "🚩 ⛳ ⚑ ⚐ 🏴 🏳 :triangular_flag_on_post:"},
    {"_", "⬜ □ ◻ ▫ ☐ · :white_large_square:"},
    {"#",
     "⬛ ■ ◼ █ ▪ 🟦 🟩 🟫 🟪 🟧 🟨 🔲 🔳 ⏹ ❓ ❔ :black_large_square: :blue_square: "
     ":green_square: :stop_button: :question: :grey_question:"},
}};

// 12 is hidden and known to be safe, 14 a wrong flag, 15 a mine that was hit, and 18 a pressed
// cell.
constexpr std::array<Spelling, 3> toollib_numbers = {
    {{"H", "10 12 18"}, {"F", "11 14 15"}, {"*", "-1"}}};

// Takes one of the forms off `text`, and returns its sign.
template <class Spellings>
std::optional<std::string_view> take_form(std::string_view& text, const Spellings& spellings) {
  for (auto [sign, forms] : spellings) {
    while (!forms.empty()) {
      if (take_prefix(text, take_word(forms))) return sign;
    }
  }
  return std::nullopt;
}

std::string without_emoji(std::string_view line) {
  std::string signs;
  while (!line.empty()) {
    const bool may_begin_form = line[0] == ':' || static_cast<unsigned char>(line[0]) > 127;
    if (const auto sign = may_begin_form ? take_form(line, emoji) : std::nullopt) {
      signs += *sign;
    } else {
      signs += line.front();
      line.remove_prefix(1);
    }
  }
  return signs;
}

std::string without_spoilers(std::string_view row) {
  std::string cells;
  bool covered = false;
  for (; !row.empty(); row.remove_prefix(1)) {
    while (take_prefix(row, "||")) covered = !covered;
    if (row.empty()) break;
    if (is_blank(row[0]) || row[0] == '`') continue;
    const bool is_zero = row[0] == '0' || row[0] == '_' || row[0] == '#';
    cells += !is_zero ? row[0] : covered ? '0' : uncovered_zero;
  }
  return cells;
}

// A row of ms_toollib's numbers, or rows in brackets as Python prints them. Nothing for other text.
std::optional<std::string> toollib_signs(std::string_view line) {
  std::string signs;
  std::size_t cells = 0;
  for (skip_separators(line); !line.empty(); skip_separators(line)) {
    if (take_prefix(line, "]")) continue;
    if (take_prefix(line, "[")) {
      if (!signs.empty()) signs += '\n';
      continue;
    }
    if (const auto sign = take_form(line, toollib_numbers)) {
      signs += *sign;
    } else if (is_digit(line[0])) {
      signs += line[0];
      line.remove_prefix(1);
    } else {
      return std::nullopt;
    }
    if (!line.empty() && is_digit(line[0])) return std::nullopt;
    ++cells;
  }
  // A lone 10 is a one and a zero.
  return cells == 1 ? std::nullopt : std::optional(signs);
}

bool is_toollib_grid(std::string_view text) {
  bool differs = false;
  Lines lines(text);
  while (const auto line = next_bare(lines)) {
    if (is_prose(line->text) || is_position_header(line->text)) continue;
    const auto signs = toollib_signs(line->text);
    if (!signs) return false;
    differs = differs || signs->find_first_of("HF*") != std::string::npos;
  }
  return differs;
}

template <class Rewrite>
void rewrite_lines(std::string& text, Rewrite rewrite) {
  std::string result;
  Lines lines(text);
  while (const auto line = lines.next()) (result += rewrite(line->text)) += '\n';
  text = std::move(result);
}

}  // namespace

bool respell_cells(std::string& text) {
  if (is_toollib_grid(text)) {
    rewrite_lines(text, [](auto line) { return toollib_signs(line).value_or(std::string(line)); });
    return false;
  }
  const auto is_plain = [](unsigned char byte) { return byte < 128 && byte != ':' && byte != '|'; };
  if (std::all_of(text.begin(), text.end(), is_plain)) return false;
  bool has_spoilers = false;
  rewrite_lines(text, [&](std::string_view line) {
    const std::string signs = without_emoji(line);
    if (is_prose(signs)) return std::string(line);
    // Spoilers have bars both around the row and between two cells.
    const bool is_covered =
        signs.find("||") < signs.rfind("||") && bare(signs).find("||") != std::string_view::npos;
    has_spoilers = has_spoilers || is_covered;
    return is_covered ? without_spoilers(signs) : signs;
  });
  return has_spoilers;
}

}  // namespace gridsolve::io

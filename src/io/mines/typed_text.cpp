#include "io/mines/typed_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <charconv>
#include <limits>

#include "gridsolve/mines/position.hpp"
#include "io/text/encoding.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

bool is_delimiter(char character) {
  return character == ',' || character == ';' || character == '\t' || character == '|';
}

bool is_separator(char character) {
  return is_delimiter(character) || character == ' ' || character == '"';
}

}  // namespace

std::string_view bare(std::string_view line) {
  skip_separators(line);
  for (line = trim(line); !line.empty() && is_separator(line.back()); line = trim(line)) {
    line.remove_suffix(1);
  }
  return line;
}

std::optional<Line> next_bare(Lines& lines) {
  while (auto line = lines.next()) {
    const bool is_table_rule = contains(line->text, '|') &&
                               line->text.find("---") != std::string_view::npos &&
                               line->text.find_first_not_of("|-: ") == std::string_view::npos;
    line->text = bare(line->text);
    if (!line->text.empty() && !is_table_rule && !line->text.starts_with("```")) return line;
  }
  return std::nullopt;
}

bool is_prose(std::string_view line) {
  constexpr std::size_t fewest_letters = 3;
  std::bitset<'z' - 'a' + 1> letters;
  for (const char character : line) {
    if (character >= 'a' && character <= 'z') letters.set(character - 'a');
    if (character >= 'A' && character <= 'Z') letters.set(character - 'A');
  }
  return letters.reset('h' - 'a').reset('f' - 'a').count() >= fewest_letters;
}

void warn_of_title(const Line& line, Doubts& doubts) {
  const auto is_about_title = [](const Doubt& doubt) { return doubt.kind == "title"; };
  if (std::any_of(doubts.begin(), doubts.end(), is_about_title)) return;
  doubts.warn("title",
              fmt::format("skipped the text on line {}: {}", line.number, quote(line.text)));
}

std::string row_cells(const Line& line, std::string_view symbols, std::string_view advice) {
  std::string cells;
  std::size_t gaps = 0;
  for (std::string_view rest = line.text; !rest.empty();) {
    if (!contains(symbols, rest.front())) {
      const std::size_t length = std::max<std::size_t>(first_code_point(rest).length, 1);
      throw LineError(line.number, fmt::format("column {} has {}; {}", cells.size() + 1,
                                               quote(rest.substr(0, length)), advice));
    }
    if (cells.size() == mines::max_side) {
      throw LineError(line.number,
                      fmt::format("this row passes the limit of {} cells", mines::max_side));
    }
    cells += rest.front();
    rest.remove_prefix(1);
    std::string_view gap = rest;
    skip_separators(rest);
    gap.remove_suffix(rest.size());
    gaps += !gap.empty();
    if (std::count_if(gap.begin(), gap.end(), is_delimiter) > 1) {
      throw LineError(line.number, fmt::format("column {} is empty; {}", cells.size() + 1, advice));
    }
  }
  if (gaps != 0 && gaps + 1 != cells.size()) {
    throw LineError(line.number,
                    fmt::format("this row has gaps between only some of its cells; {}", advice));
  }
  return cells;
}

std::size_t row_width(std::string_view line, std::string_view symbols) {
  std::size_t width = 0;
  for (skip_separators(line); !line.empty(); skip_separators(line)) {
    if (!contains(symbols, line.front())) return 0;
    line.remove_prefix(1);
    ++width;
  }
  return width;
}

void skip_separators(std::string_view& text) {
  while (!text.empty() && (is_separator(text.front()) || text.starts_with(no_break_space))) {
    text.remove_prefix(is_separator(text.front()) ? 1 : no_break_space.size());
  }
}

// The semicolon also covers "&amp;", in a link that was copied from a page's source.
std::optional<std::string_view> query_value(std::string_view link, std::string_view key) {
  while (true) {
    if (take_prefix(link, key)) return link.substr(0, link.find_first_of("&#)>\" \t"));
    const std::size_t next = link.find_first_of("?&;");
    if (next == std::string_view::npos) return std::nullopt;
    link.remove_prefix(next + 1);
  }
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!equal_ignoring_case(text.substr(0, prefix.size()), prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::optional<int> take_number(std::string_view& text) {
  if (text.empty() || !is_digit(text.front())) return std::nullopt;
  int number = std::numeric_limits<int>::max();
  const char* const begin = &text.front();
  text.remove_prefix(std::from_chars(begin, begin + text.size(), number).ptr - begin);
  return number;
}

}  // namespace gridsolve::io

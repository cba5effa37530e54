#include "io/contest/loose_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "io/contest/header.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::io {
namespace {

constexpr std::size_t first_look_size = 4096;

// Takes a size off `text`. It is 0 if something else comes.
std::uint64_t take_size_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  std::uint32_t size = 0;
  const char* const begin = text.data();
  text.remove_prefix(std::from_chars(begin, begin + text.size(), size).ptr - begin);
  return !text.empty() && (is_blank(text[0]) || is_line_end(text[0])) ? size : 0;
}

bool holds_only_cells(std::string_view text, CellForm form) {
  return std::all_of(text.begin(), text.end(), [form](char character) {
    return is_blank(character) || is_line_end(character) || character == '0' || character == '1' ||
           (form == CellForm::integer &&
            (is_digit(character) || character == '-' || character == '+'));
  });
}

// Between tabs, a short line may be a row with empty cells.
bool could_be_table(std::string_view text) {
  if (text.find('\t') != std::string_view::npos) return true;
  Lines lines(text);
  const std::size_t width = count_cells(lines.next_filled()->text);
  while (const auto line = lines.next_filled()) {
    if (count_cells(line->text) != width) return false;
  }
  return true;
}

}  // namespace

LooseLines fit_without_lines(Input& input, CellForm form, Doubts& doubts) {
  // The look grows only while the cells may still fit, so an ordinary table costs little.
  for (std::size_t look = first_look_size;; look *= 4) {
    const std::string_view bytes = input.peek(look).substr(0, look);
    std::string storage;
    const std::string_view text = without_end_marks(decode_text(bytes, storage));
    std::string_view body = text;
    const std::uint64_t rows = take_size_word(body);
    const std::uint64_t columns = take_size_word(body);
    const std::uint64_t promised = rows * columns;
    if (promised == 0 || promised > input.size().value_or(promised)) return LooseLines::no_fit;
    const std::uint64_t cells =
        form == CellForm::integer
            ? count_cells(body)
            : std::count_if(body.begin(), body.end(), [](char byte) { return byte > ' '; });
    if (cells > promised) return LooseLines::no_fit;
    if (bytes.size() == look) continue;

    if (cells < promised || !holds_only_cells(body, form)) return LooseLines::no_fit;
    if (!could_be_table(text)) return LooseLines::contest;
    const bool sizes_end_a_line = is_line_end(body[body.find_first_not_of(" \t")]);
    if (columns > 1 && (rows > 1 || sizes_end_a_line)) {
      doubts.warn(
          "sizes",
          fmt::format("the first two numbers, {} and {}, were read as cells", rows, columns),
          {"if they give the size", "from", "contest"});
    }
    return LooseLines::table;
  }
}

}  // namespace gridsolve::io

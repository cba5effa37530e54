#include "io/reports/route.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <string_view>

namespace gridsolve::io {
namespace {

constexpr std::size_t longest_number = 20;
constexpr std::size_t longest_cell = 2 * longest_number + 1;

char* write_cell(char* at, Cell cell) {
  at = std::to_chars(at, at + longest_number, cell.row).ptr;
  *at++ = ',';
  return std::to_chars(at, at + longest_number, cell.column).ptr;
}

// The cells from `first` up to `last`, with `joint` between them.
void append_cells(std::string& text, const Cell* first, const Cell* last, std::string_view joint) {
  if (first == last) return;
  constexpr std::size_t batch_size = 4096;
  constexpr std::size_t room_for_ending = 8;
  // A route's numbers seldom shrink, so its last cell is about the longest.
  text.reserve(text.size() + (last - first) * (cell_text(last[-1]).size() + joint.size()) +
               room_for_ending);
  std::array<char, batch_size> batch;
  const char* const full = batch.data() + batch.size() - longest_cell - joint.size();
  text += cell_text(*first++);
  while (first != last) {
    char* at = batch.data();
    for (; first != last && at <= full; ++first) {
      for (const char character : joint) *at++ = character;
      at = write_cell(at, *first);
    }
    text.append(batch.data(), at - batch.data());
  }
}

void append_all_cells(std::string& text, const Route& route, std::string_view joint) {
  append_cells(text, route.cells.data(), route.cells.data() + route.cells.size(), joint);
}

// A double gets the fewest digits that give it back exactly, and stays a double to JSON's readers.
std::string exact_total(const Route& route) {
  const std::string text =
      std::visit([](auto total) { return fmt::format("{}", total); }, route.total);
  const bool looks_whole = text.find_first_of(".e") == std::string::npos;
  return std::holds_alternative<double>(route.total) && looks_whole ? text + ".0" : text;
}

// The last digits of a sum of doubles are only rounding.
std::string readable_total(const Route& route) {
  const double* const total = std::get_if<double>(&route.total);
  return total != nullptr ? fmt::format("{:.15g}", *total) : exact_total(route);
}

}  // namespace

std::string route_json(const Route& route) {
  std::string text = R"({"total":)" + exact_total(route) + R"(,"cells":[[)";
  append_all_cells(text, route, "],[");
  text += "]]}";
  return text;
}

std::string route_contest_answer(const Route& route) {
  std::string text;
  append_all_cells(text, route, " ");
  text += '\n';
  return text;
}

std::string route_summary(const Route& route) {
  constexpr std::size_t most_listed = 50;
  constexpr std::size_t listed_at_each_end = 4;
  std::string text =
      fmt::format("total: {}\ncells: {}\nroute: ", readable_total(route), route.cells.size());
  if (route.cells.size() <= most_listed) return text + route_contest_answer(route);
  const Cell* const begin = route.cells.data();
  const Cell* const end = begin + route.cells.size();
  append_cells(text, begin, begin + listed_at_each_end, " ");
  text += " ... ";
  append_cells(text, end - listed_at_each_end, end, " ");
  return text + " (--format csv or json lists them all)\n";
}

std::string cell_text(Cell cell) {
  std::array<char, longest_cell> text;
  return {text.data(), write_cell(text.data(), cell)};
}

}  // namespace gridsolve::io

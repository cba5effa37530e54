#include "io/reports/route.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cstring>

namespace gridsolve::io {
namespace {

constexpr std::size_t longest_number = 20;
constexpr std::size_t longest_cell = 2 * longest_number + 1;

// Writes rows or columns, which change so slowly along a route that mostly the last digit is new.
class IndexWriter {
 public:
  char* write(char* at, std::int64_t index) {
    if (index < decade_ || index >= decade_ + 10) {
      decade_ = index - index % 10;
      length_ = std::to_chars(digits_.data(), digits_.data() + longest_number, decade_).ptr -
                digits_.data();
    }
    std::memcpy(at, digits_.data(), longest_number);
    at[length_ - 1] = static_cast<char>('0' + (index - decade_));
    return at + length_;
  }

 private:
  std::int64_t decade_ = 0;
  std::array<char, longest_number> digits_ = {};
  std::size_t length_ = 1;
};

// The cells from `first` up to `last`, with `joint` between them.
void write_cells(const Cell* first, const Cell* last, std::string_view joint,
                 const TextSink& sink) {
  constexpr std::size_t batch_size = std::size_t{64} << 10;
  std::string batch(batch_size + longest_cell + joint.size(), ' ');
  IndexWriter rows;
  IndexWriter columns;
  while (first != last) {
    char* const start = batch.data();
    char* at = start;
    while (first != last && at < start + batch_size) {
      at = rows.write(at, first->row);
      *at++ = ',';
      at = columns.write(at, first->column);
      if (++first == last) break;
      for (const char character : joint) *at++ = character;
    }
    sink({start, static_cast<std::size_t>(at - start)});
  }
}

void write_all_cells(const Route& route, std::string_view joint, const TextSink& sink) {
  write_cells(route.cells.data(), route.cells.data() + route.cells.size(), joint, sink);
}

TextSink appending_to(std::string& text) {
  return [&text](std::string_view piece) { text += piece; };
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
  write_all_cells(route, "],[", appending_to(text));
  text += "]]}";
  return text;
}

void write_route_cells(const Route& route, const TextSink& sink) {
  write_all_cells(route, " ", sink);
  sink("\n");
}

std::string route_summary(const Route& route) {
  constexpr std::size_t most_listed = 50;
  constexpr std::size_t listed_at_each_end = 4;
  std::string text =
      fmt::format("total: {}\ncells: {}\nroute: ", readable_total(route), route.cells.size());
  if (route.cells.size() <= most_listed) {
    write_route_cells(route, appending_to(text));
    return text;
  }
  const Cell* const begin = route.cells.data();
  const Cell* const end = begin + route.cells.size();
  write_cells(begin, begin + listed_at_each_end, " ", appending_to(text));
  text += " ... ";
  write_cells(end - listed_at_each_end, end, " ", appending_to(text));
  return text + " (--format csv or json lists them all)\n";
}

std::string cell_text(Cell cell) {
  return std::to_string(cell.row) + ',' + std::to_string(cell.column);
}

}  // namespace gridsolve::io

#include "cli/tables/options.hpp"

#include <cstdint>
#include <limits>

#include "gridsolve/error.hpp"
#include "io/tables/records.hpp"

namespace gridsolve::cli {
namespace {

// Most marks need quoting in a shell, so each has a name too.
char parse_mark(std::string_view text, std::string_view marks,
                const std::vector<std::string>& names) {
  if (text.size() == 1 && marks.find(text[0]) != std::string_view::npos) return text[0];
  return marks[parse_choice(text == "\\t" ? "tab" : text, names)];
}

}  // namespace

void add_table_options(Command& command, io::TableOptions& options) {
  command.option("--separator", "NAME",
                 "Between a table's cells: comma, semicolon, tab, space, bar",
                 [&options](const std::string& text) {
                   options.separator =
                       parse_mark(text, ",;\t |", {"comma", "semicolon", "tab", "space", "bar"});
                 });
  command.option("--decimal", "point|comma", "A table's decimal mark",
                 [&options](const std::string& text) {
                   options.decimal = parse_mark(text, ".,", {"point", "comma"});
                 });
  command.choice<bool>("--header", options.header, {{"yes", true}, {"no", false}},
                       "Whether a table's first row names the columns");
  command.choice<bool>("--index", options.index, {{"yes", true}, {"no", false}},
                       "Whether a table's first column names the rows");
  command.count("--skip", "N", options.skip, 0, std::numeric_limits<std::uint32_t>::max(),
                "Pass over the first N lines of a table");
  command.flag("--transpose", options.transpose, "Swap a table's or array's rows and columns");
  command.option("--columns", "LIST", "Read only these columns, by name or by number from 0",
                 [&options](const std::string& list) { options.columns = parse_columns(list); });
}

std::vector<std::string> parse_columns(std::string_view list) {
  // The leading comma keeps a name such as #1 from being taken for a comment.
  const std::string line = "," + std::string(list);
  io::Record record;
  io::RecordReader(line, ',').read(record);
  std::vector<std::string> names;
  for (std::size_t column = 1; column < record.fields.size(); ++column) {
    names.push_back(record.name(column));
    if (names.back().empty()) throw Error("a column's name is empty; write a list such as x,y");
  }
  return names;
}

}  // namespace gridsolve::cli

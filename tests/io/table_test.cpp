#include "io/tables/table.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/elements.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

using namespace std::string_literals;

struct Outcome {
  /// Such as "1 2 / 3 4", or the error after its line.
  std::string cells;
  std::string warnings;
  std::vector<std::string> names;
};

Outcome read(const std::string& text, const TableOptions& options = {}) {
  Input input = Input::from_memory(text);
  Warnings warnings;
  Outcome outcome;
  try {
    const Table table = read_table(input, options, warnings);
    const GridView& view = table.grid.view;
    for (std::size_t row = 0; row < view.rows; ++row) {
      for (std::size_t column = 0; column < view.columns; ++column) {
        outcome.cells += column > 0 ? " " : row > 0 ? " / " : "";
        outcome.cells += is_floating(view.type)
                             ? fmt::format("{}", element_at<double>(view, row, column))
                             : std::to_string(element_at<std::int64_t>(view, row, column));
      }
    }
    outcome.names = table.column_names;
  } catch (const LineError& error) {
    outcome.cells = fmt::format("line {}: {}", error.line(), error.what());
  } catch (const Error& error) {
    outcome.cells = error.what();
  }
  for (const Doubt& doubt : warnings) outcome.warnings += doubt.text + "\n";
  return outcome;
}

// An empty `warning` means that there must be none.
void expect_cells(const std::string& text, const std::string& cells,
                  const std::string& warning = "", const TableOptions& options = {}) {
  SCOPED_TRACE(text);
  const Outcome outcome = read(text, options);
  EXPECT_EQ(outcome.cells, cells);
  EXPECT_EQ(outcome.warnings.empty(), warning.empty()) << outcome.warnings;
  EXPECT_NE(outcome.warnings.find(warning), std::string::npos) << outcome.warnings;
}

void expect_error(const std::string& text, const std::string& start,
                  const TableOptions& options = {}) {
  EXPECT_EQ(read(text, options).cells.substr(0, start.size()), start) << text;
}

constexpr const char* usual = "7 2.5 3 / 4 5 -6";

TEST(Table, ReadsEverySpellingOfTheSameCells) {
  for (const char* text : {
           "7,2.5,3\n4,5,-6\n",
           "7;2,5;3\r\n4;5;-6",
           "7\t2,5\t3\r4\t5\t-6\r",
           "  7   2.5 3 \n\n \n4\t5 -6\n",
           "7 2,5 3\n4 5 -6\n",
           "7|2.5|3\n4|5|-6\n",
           "7, 2.5, 3\n4,\t5,\t-6\n",
           "\"7\",\"2,5\",\"3\"\n\"4\",\"5\",\"-6\"\n",
           "7,2.5,3,,\n4,5,-6\n,,,,\n,,,,\n",
           "\xEF\xBB\xBFsep=:\n7:2.5:3\n4:5:-6\n",
           "# made today\n7 2.5 3 # first\n# between\n4 5 -6\n",
           "```csv\n7,2.5,3\n4,5,-6\n```\n",
           "+7,25e-1,3.000E+00\n4.,5\xC2\xA0,\xE2\x88\x92\x36\n",
       }) {
    expect_cells(text, usual);
  }
}

TEST(Table, ReadsUtf16) {
  expect_cells("\xFF\xFE\x31\0\t\0\x32\0\r\0\n\0"s, "1 2");
  expect_cells("\0\x31\0,\0\x32\0,\0\x33"s, "1 2 3");
  EXPECT_EQ(read("\xFE\xFF\0\xE9\xD8\x3D\xDE\x00\0\n\0\x31"s).names[0], "\xC3\xA9\xF0\x9F\x98\x80");
  expect_error("\xFE\xFF\0\x31\0\n\xD8\x3D\0\x32"s, "line 2: this UTF-16 text is damaged");
}

TEST(Table, SkipsAndMentionsWhatIsNoData) {
  for (const char* text : {
           "a,b,c\n7,2.5,3\n4,5,-6\n",
           "My data,,\n,,\na,b,c\nm,s,kg\n7,2.5,3\n4,5,-6\n",
           "My matrix\n7 2.5 3\n4 5 -6\n",
           "Exported on 5 May\nRows,2\n\n7,2.5,3\n4,5,-6\n",
           ",0,1,2\n0,7,2.5,3\n1,4,5,-6\n",
           ",2020,2021,2022\nnorth,7,2.5,3\nsouth,4,5,-6\n",
           "Unnamed: 0,a,b,c\n9,7,2.5,3\n8,4,5,-6\n",
           "time (s),a,b,c\n0.1,7,2.5,3\n0.2,4,5,-6\n",
           "\"\";\"V1\";\"V2\";\"V3\"\n\"1\";7;2,5;3\n\"2\";4;5;-6\n",
           "\"V1\" \"V2\" \"V3\"\n\"1\" 7 2.5 3\n\"2\" 4 5 -6\n",
           "\"1\" 7 2.5 3\n\"2\" 4 5 -6\n",
           "     [,1] [,2] [,3]\n[1,]    7  2.5    3\n[2,]    4  5.0   -6\n",
           "   0    1  2\n0  7  2.5  3\n1  4  5.0 -6\n",
           "day,place,a,b,c\n1 May 2024,X,7,2.5,3\n2 May 2024,Y,4,5,-6\n",
           "#,a,b,c\n1,7,2.5,3\n2,4,5,-6\n",
           "\"two\nlines\",\"say \"\"b\"\"\",c\n7,2.5,3\n4,5,-6\n",
           "x,7,2.5,3\ny,4,5,-6\nTotal,11,7.5,-3\n",
           ",,,\n,7,2.5,3\n,4,5,-6\n",
           "7,,2.5,3\n4,,5,-6\n",
           "7,2.5,3\n,,\n4,5,-6\n",
           "name,2020,2021,2022\nx,7,2.5,3\ny,4,5,-6\n",
           "id,0,1,2\n5,7,2.5,3\n9,4,5,-6\n",
           "a,note,b,c,day\n7,good,2.5,3,2024-01-05\n4,bad,5,-6,2024-01-06\n",
           "| a | b | c |\n|---|---|---|\n| 7 | 2.5 | 3 |\n| 4 | 5 | -6 |\n",
       }) {
    expect_cells(text, usual, "skipped");
  }
  expect_cells("Title\n\"\"\nvolts\n0.5\n7\n", "0.5 / 7", "title on lines 1 to 2");
  expect_cells("x,2020,2021\ny,4,5\n", "2020 2021 / 4 5", "--header yes");
  expect_cells("\xEF\xBC\x94\xEF\xBC\x8E\xEF\xBC\x95\n7\n", "4.5 / 7");
  expect_cells("Lead 2\n0.5\n7\n", "0.5 / 7", "skipped");
  expect_cells("Rows,2\na,b\n7,2\n4,5\n", "7 2 / 4 5", "title on line 1");
}

TEST(Table, ANumberedHeaderNeedsEvidenceOrAnOption) {
  expect_cells("0,1,2\n1.0,2.0,3.0\n4.0,5.0,6.0\n7.0,8.0,9.5\n", "1 2 3 / 4 5 6 / 7 8 9.5",
               "header");
  expect_cells("0,1,2\n1,1,0\n1,0,1\n0,1,1\n", "1 1 0 / 1 0 1 / 0 1 1", "header");
  expect_cells("0,1,2\n3,4,5\n", "0 1 2 / 3 4 5", "--header yes");
  expect_cells("0\n0.5\n0.7\n", "0 / 0.5 / 0.7", "--header yes");
  expect_cells("0,1,2\n3,4,5\n", "3 4 5", "", {.header = true});
  expect_cells("0,1,2\n3,4,5\n", "0 1 2 / 3 4 5", "", {.header = false});
  expect_cells("0,5\n1,6\n2,7\n", "0 5 / 1 6 / 2 7", "--index yes");
  expect_cells("0,5\n1,6\n2,7\n", "5 / 6 / 7", "", {.index = true});
  expect_cells("t,a\n0,5\n1,6\n", "0 5 / 1 6", "header", {.index = false});
}

TEST(Table, TellsDecimalCommasFromSeparatorsAndThousands) {
  const TableOptions series{.purpose = TablePurpose::series};
  expect_cells("1,5\n2,5\n", "1 5 / 2 5");
  expect_cells("1,5\n2,5\n", "1 5 / 2 5", "--decimal comma", series);
  expect_cells("1,5\n2,05\n", "1.5 / 2.05", "--separator comma");
  expect_cells("1,5\n2\n", "1.5 / 2", "--separator comma", series);
  expect_cells("volts\n1,5\n2,5\n", "1.5 / 2.5", "--separator comma", series);
  expect_cells("1,5\n2,5\n", "1.5 / 2.5", "", {.decimal = ','});
  expect_cells("1,234;5\n", "1.234 5");
  expect_cells("1.234;5\n", "1.234 5", "--decimal comma");
  expect_cells("1.234;5,5\n", "1234 5.5", "thousands");
  expect_cells("\"1,234.5\",7\n", "1234.5 7", "thousands");
  expect_cells(
      "1\xC2\xA0"
      "234,5;7\n",
      "1234.5 7", "thousands");
  expect_error("1,234\t5\n", "line 1: the comma in '1,234' may mark decimals or thousands");
  expect_cells("1,234\t5\n", "1234 5", "", {.decimal = '.'});
  expect_error("1,5;2.5\n", "line 1: row 0, column 1 is '2.5', whose decimal mark differs");
}

TEST(Table, KeepsIntegersExact) {
  expect_cells("9223372036854775807,-9007199254740993,TRUE,false",
               "9223372036854775807 -9007199254740993 1 0");
  expect_cells("9007199254740993,-Inf,inf", "9007199254740992 -inf inf", "may be rounded");
  expect_error("1\n9223372036854775808\n", "line 2: '9223372036854775808' does not fit");
  expect_error("1,1e999\n", "line 1: row 0, column 1 is '1e999', which is too large");
}

TEST(Table, NeverPassesOverASlip) {
  expect_error("1,x,3\n4,5,6\n", "line 1: row 0, column 1 is 'x'");
  expect_error("x,2\n4,5\n", "line 1: row 0, column 0 is 'x'");
  expect_error("0.5x\n7\n", "line 1: row 0, column 0 is '0.5x'");
  expect_error("a,b\n$5,2\n$6,3\n", "line 2: row 0, column 0 is '$5'");
  expect_error("a,b\n2,5 kg\n3,6 kg\n", "line 2: row 0, column 1 is '5 kg'");
  expect_error("x,2,3\n", "line 1: row 0, column 0 is 'x'");
  expect_error("1,2\nx,y\n3,4\n", "line 2: row 1, column 0 is 'x'");
  expect_error("a,b\n1,2\n3,\n", "line 3: row 1, column 1 is empty");
  expect_error(",5,2\n3,4,5\n", "line 1: row 0, column 0 is empty");
  expect_error("1,,3\n", "line 1: row 0, column 1 is empty");
  expect_error("a\n1\n\"\"\n2\n", "line 3: row 1, column 0 is empty");
  expect_error("0 nan\n1 0\n", "line 1: row 0, column 1 is 'nan'");
  expect_error("NA,NA\n1,0\n", "line 1: row 0, column 0 is 'NA'");
  expect_error("1,2\n#DIV/0!,3\n", "line 2: row 1, column 0 is '#DIV/0!'");
  expect_error("1\t2\n####\t3\n", "line 2: row 1, column 0 is '####'");
  expect_error("1,2,3\n4,5\n", "line 2: this row has 2 cells, but line 1 has 3");
  expect_error("1,2\n3,4,5\n6,7,8\n", "line 2: this row has 3 cells, but line 1 has 2");
  expect_error("2 3\n1,2,3\n4,5,6\n", "line 1: ");
  expect_error("\"a\nb\",c\n1,2\n3,x\n", "line 4: ");
  expect_error("a,b\n", "line 1: expected rows of numbers");
  expect_error(" \n# nothing\n", "the input is empty");
  expect_error("\1\2\3\4\5", "this is not text");
}

TEST(Table, MasksMayLackCellsAndSeparators) {
  const TableOptions mask{.purpose = TablePurpose::mask};
  expect_cells("1,,1\nNA,1,#N/A\n1,1,\n", "1 nan 1 / nan 1 nan / 1 1 nan", "", mask);
  expect_cells("011\n110\n", "0 1 1 / 1 1 0", "", mask);
  expect_error("011\n11\n", "line 2: this row has 2 cells", mask);
}

TEST(Table, PicksColumnsByNameOrNumber) {
  const std::string text = "when,X,\"y, \"\"up\"\"\",note\nnoon,1,2,\ndusk,3,4,late\n";
  expect_cells(text, "2 1 / 4 3", "", {.columns = {"y, \"up\"", "x"}});
  expect_cells(text, "2 / 4", "", {.columns = {"2"}});
  expect_cells("# p q\n1 2\n3 4\n", "2 / 4", "", {.columns = {"q"}});
  expect_error(text, "there is no column 'z'; the columns are 'when', 'X'", {.columns = {"z"}});
  expect_error("a b c\n1 2 3\n5 6\n", "line 3: this row has 2 cells", {.columns = {"b"}});
  expect_error("a,a\n1,2\n", "columns 0 and 1 are both named 'a'", {.columns = {"a"}});
  EXPECT_EQ(read(",caf\xE9,b\n0,1,2\n").names, (std::vector<std::string>{"caf\xC3\xA9", "b"}));
}

TEST(Table, LooksPastTheRowsThatTellItsLayout) {
  std::string text;
  for (int row = 0; row < 500; ++row) text += "7;;7;\n";
  expect_error(text + "7;1;7;\n", "line 1: row 0, column 1 is empty");
  expect_error(text + "7;;7;;7\n", "line 501: this row has 5 cells");
  EXPECT_TRUE(read(text + "7;;0,5\n").cells.ends_with("7 7 / 7 0.5"));
}

TEST(Text, SplitsEveryKindOfLine) {
  Lines lines("a\r\n\rb\n\nc\rd");
  std::string seen;
  while (const auto line = lines.next()) seen += fmt::format("{}{} ", line->number, line->text);
  EXPECT_EQ(seen, "1a 2 3b 4 5c 6d ");
}

TEST(Text, QuotesAnyBytesOnOneLine) {
  EXPECT_EQ(quote("a\n\x1B\xFF\xC3\xA9\xE2\x80\x8B"), "'a\\x0a\\x1b\\xff\xC3\xA9\\u200b'");
  EXPECT_EQ(quote(std::string(41, 'x')), "'" + std::string(40, 'x') + "...'");
  EXPECT_EQ(as_utf8("\xC0\x80"), "\xC3\x80\xC2\x80");
}

}  // namespace
}  // namespace gridsolve::io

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
  /// A line each, such as "warning 3: text --index yes".
  std::string doubts;
  std::vector<std::string> names;
};

std::string spelt(const Doubt& doubt) {
  const Remedy& remedy = doubt.remedy;
  return fmt::format("{}: {}{}", doubt.line, doubt.text,
                     remedy.option.empty() ? "" : " --" + remedy.option + " " + remedy.value);
}

Outcome read(const std::string& text, const TableOptions& options = {}) {
  Input input = Input::from_memory(text);
  Doubts doubts;
  Outcome outcome;
  try {
    const Table table = read_table(input, options, doubts);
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
  } catch (const Refusal& refusal) {
    outcome.cells = "line " + spelt(refusal.doubt);
  } catch (const LineError& error) {
    outcome.cells = fmt::format("line {}: {}", error.line(), error.what());
  } catch (const Error& error) {
    outcome.cells = error.what();
  }
  for (const Doubt& doubt : doubts) {
    outcome.doubts += (doubt.is_note ? "note " : "warning ") + spelt(doubt) + "\n";
  }
  return outcome;
}

// An empty `doubt` means that there must be none.
void expect_cells(const std::string& text, const std::string& cells, const std::string& doubt = "",
                  const TableOptions& options = {}) {
  SCOPED_TRACE(text);
  const Outcome outcome = read(text, options);
  EXPECT_EQ(outcome.cells, cells);
  EXPECT_EQ(outcome.doubts.empty(), doubt.empty()) << outcome.doubts;
  EXPECT_NE(outcome.doubts.find(doubt), std::string::npos) << outcome.doubts;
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

TEST(Table, SkipsPlainHeadersAndIndexesInSilence) {
  for (const char* text : {
           "a,b,c\n7,2.5,3\n4,5,-6\n",
           ",0,1,2\n0,7,2.5,3\n1,4,5,-6\n",
           ",0,1,2\n8,7,2.5,3\n3,4,5,-6\n",
           "\t0\t1\t2\n0\t7\t2.5\t3\n1\t4\t5\t-6\n",
           ",2020,2021,2022\nnorth,7,2.5,3\nsouth,4,5,-6\n",
           "Unnamed: 0,a,b,c\n9,7,2.5,3\n8,4,5,-6\n",
           ",Unnamed: 0.1,Unnamed: 0,a,b,c\n0,0,0,7,2.5,3\n1,1,1,4,5,-6\n",
           "\"\";\"V1\";\"V2\";\"V3\"\n\"1\";7;2,5;3\n\"2\";4;5;-6\n",
           "\"V1\" \"V2\" \"V3\"\n\"1\" 7 2.5 3\n\"2\" 4 5 -6\n",
           "\"10\" \"30\" \"35\"\n\"8\" 7 2.5 3\n\"2\" 4 5 -6\n",
           "\"10\",\"0.5\",\"35\"\n7,2.5,3\n4,5,-6\n",
           "\"1\" 7 2.5 3\n\"2\" 4 5 -6\n",
           "     [,1] [,2] [,3]\n[1,]    7  2.5    3\n[2,]    4  5.0   -6\n",
           "   0    1  2\n0  7  2.5  3\n1  4  5.0 -6\n",
           "day,place,a,b,c\n1 May 2024,X,7,2.5,3\n2 May 2024,Y,4,5,-6\n",
           "Tag;a;b;c\n01.05.2024;7;2,5;3\n02.05.2024;4;5;-6\n",
           "     2005 2010 2015\n[1,]    7  2.5    3\n[2,]    4  5.0   -6\n",
           "t_0,t_1,t_2\n7,2.5,3\n4,5,-6\n",
           "\"two\nlines\",\"say \"\"b\"\"\",c\n7,2.5,3\n4,5,-6\n",
           "a,b,c\n$7,2.5 \xE2\x82\xAC,\xC2\xA3 3\n$4,5 \xE2\x82\xAC,-\xC2\xA3 6\n",
           "7,2.5,3\n4,5,-6\n\x1A",
       }) {
    expect_cells(text, usual);
  }
}

TEST(Table, NotesWhatElseItSkips) {
  for (const char* text : {
           "My data,,\n,,\na,b,c\nm,s,kg\n7,2.5,3\n4,5,-6\n",
           "My matrix\n7 2.5 3\n4 5 -6\n",
           "time (s),a,b,c\n0.1,7,2.5,3\n0.2,4,5,-6\n",
           "#,a,b,c\n1,7,2.5,3\n2,4,5,-6\n",
           "x,7,2.5,3\ny,4,5,-6\nTotal,11,7.5,-3\n",
           ",,,\n,7,2.5,3\n,4,5,-6\n",
           "name,2020,2021,2022\nx,7,2.5,3\ny,4,5,-6\n",
           "id,0,1,2\n5,7,2.5,3\n9,4,5,-6\n",
           "a,note,b,c,day\n7,,2.5,3,2024-01-05\n4,bad,5,-6,2024-01-06\n",
           "| a | b | c |\n|---|---|---|\n| 7 | 2.5 | 3 |\n| 4 | 5 | -6 |\n",
           "a,b,c\n,m,\n7,2.5,3\n4,5,-6\n",
           "     a    b  c\nkey\n5    7  2.5  3\n1    4  5.0 -6\n",
           "a,b,c\n7,2.5,3\n4,5,-6\n\na: the height\nMade by us, 2024\n",
           "a,b,c\n7%,2.5,3\n4 %,5,-6\n",
       }) {
    expect_cells(text, usual, "note");
    EXPECT_EQ(read(text).doubts.find("warning"), std::string::npos) << text;
  }
}

TEST(Table, WarnsOfEachGuess) {
  for (const auto& [text, doubt] : std::vector<std::pair<const char*, const char*>>{
           {"7,,2.5,3\n4,,5,-6\n", "column 1 is empty"},
           {"7,2.5,3\n,,\n4,5,-6\n", "2: skipped this empty row"},
           {"1990,2000,2005\n7,2.5,3\n4,5,-6\n", "--header no"},
           {"25%,50%,75%\n7,2.5,3\n4,5,-6\n", "--header no"},
           {"48.1,11.6\n520\na,b,c\n7,2.5,3\n4,5,-6\n", "--skip 2"},
           {"a,b,c\nx,7,2.5,3\ny,4,5,-6\n", "--index no"},
           {"a,b\n7,2.5,3\n4,5,-6\n", "--index yes"},
           {",,a,b,c\n0,0,7,2.5,3\n0,1,4,5,-6\n", "--columns"},
           {",A,A,B\n,0,1,0\n0,7,2.5,3\n1,4,5,-6\n", "2: skipped ',0,1,0'"},
           {"day,a,b,c\n1 May,NA,NA,NA\n2 May,7,2.5,3\n3 May,4,5,-6\n", "2: skipped '1 May"},
           {"a,time,c\n7,2.5,3\n4,5,-6\n", "--columns"},
       }) {
    expect_cells(text, usual, doubt);
    EXPECT_TRUE(read(text).doubts.starts_with("warning")) << text;
  }
  expect_cells("g,k\n5,0\n5,1\n3,0\n3,1\n", "5 0 / 5 1 / 3 0 / 3 1", "levels of an index");
  expect_cells("1990,1991\n3,4\n", "1990 1991 / 3 4", "--header yes");
  expect_cells("1990,1991,1992\n2003,4,1\n", "1990 1991 1992 / 2003 4 1", "--header yes");
  expect_cells("0,1\n4,2.5\n", "0 1 / 4 2.5", "--header yes");
  expect_cells("1990,1991\n2003,4\n", "1990 1991 / 2003 4");
  expect_cells("v\n1\n\n4\n3\n", "1 / 4 / 3", "warning 3: skipped this empty row");
  expect_cells("v\n\n1\n\n4\n\n3\n\n", "1 / 4 / 3");
  expect_cells("Exported on 5 May\nRows,2\n\n7,2.5,3\n4,5,-6\n", usual, "skipped 2 lines");
  expect_cells("Title\n\"\"\nvolts\n0.5\n7\n", "0.5 / 7", "skipped");
  expect_cells("x,2020,2021\ny,4,5\n", "2020 2021 / 4 5", "--header yes");
  expect_cells("\xEF\xBC\x94\xEF\xBC\x8E\xEF\xBC\x95\n7\n", "4.5 / 7");
  expect_cells("Lead 2\n0.5\n7\n", "0.5 / 7");
  expect_cells("Rows,2\na,b\n7,2\n4,5\n", "7 2 / 4 5", "skipped 1 line");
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
  expect_cells("t,a\n0,5\n1,6\n", "0 5 / 1 6", "", {.index = false});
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
  expect_cells("\"1,234.5\",7\n", "1234.5 7");
  expect_cells("Hoehe (m)\n1,5\n2,5\n", "1.5 / 2.5", "--separator comma");
  expect_cells("My matrix\n3,5\n2,5\n", "3 5 / 2 5", "--decimal comma");
  expect_cells("Costs\n100,200,300\n", "100 200 300", "skipped 1 line");
  expect_cells("1,5 \xE2\x82\xAC\n2,5 \xE2\x82\xAC\n", "1.5 / 2.5", "--separator comma");
  expect_cells("a\tb\n2 500,5\t7\n", "2500.5 7");
  expect_cells("2 500\t7\n", "2500 7", "--separator space");
  expect_cells("2,5 500,5\n", "2.5 500.5");
  expect_cells(
      "1\xC2\xA0"
      "234,5;7\n",
      "1234.5 7");
  expect_error("1,234\t5\n", "line 1: the comma in '1,234' may mark decimals or thousands");
  expect_cells("1,234\t5\n", "1234 5", "", {.decimal = '.'});
  expect_error("1,5;2.5\n",
               "line 1: row 0, column 1 is '2.5' (cell B1), whose decimal mark differs");
}

TEST(Table, KeepsIntegersExact) {
  expect_cells("9223372036854775807,-9007199254740993,TRUE,false",
               "9223372036854775807 -9007199254740993 1 0");
  expect_cells("9007199254740993,-Inf,inf", "9007199254740992 -inf inf", "may be rounded");
  expect_error("1\n9223372036854775808\n", "line 2: '9223372036854775808' does not fit");
  expect_error("1,1e999\n", "line 1: row 0, column 1 is '1e999' (cell B1), which is too large");
}

TEST(Table, NeverPassesOverASlip) {
  expect_error("1,x,3\n4,5,6\n", "line 1: row 0, column 1 is 'x'");
  expect_error("x,2\n4,5\n", "line 1: row 0, column 0 is 'x'");
  expect_error("0.5x\n7\n", "line 1: row 0, column 0 is '0.5x'");
  expect_error("a,b\n$5,2\n6%,3\n", "line 3: column 'a' is '6%' (cell A3), but the cells above");
  expect_error("a,b\n2,5 kg\n3,6 kg\n", "line 2: column 'b' is '5 kg' (cell B2)");
  expect_error("x,2,3\n", "line 1: row 0, column 0 is 'x'");
  expect_error("1,2\nx,y\n3,4\n", "line 2: row 1, column 0 is 'x'");
  expect_error("a,b\n1,2\n3,\n", "line 3: column 'b' is empty");
  expect_error(",5,2\n3,4,5\n", "line 1: row 0, column 0 is empty");
  expect_error("1,,3\n", "line 1: row 0, column 1 is empty");
  expect_error("a\n1\n\"\"\n2\n", "line 3: column 'a' is empty");
  expect_error("0 nan\n1 0\n", "line 1: row 0, column 1 is 'nan'");
  expect_error("NA,NA\n1,0\n", "line 1: row 0, column 0 is 'NA'");
  expect_error("1,2\n#DIV/0!,3\n", "line 2: row 1, column 0 is '#DIV/0!'");
  expect_error("1\t2\n####\t3\n", "line 2: row 1, column 0 is '####'");
  expect_error("1,2,3\n4,5\n", "line 2: this row has 2 cells, but line 1 has 3");
  expect_error("1,2\n3,4,5\n6,7,8\n", "line 2: this row has 3 cells, but line 1 has 2");
  expect_error("3\n3 110\n011\n", "line 2: '3 110' is several numbers");
  expect_error("2 3\n1,2,3\n4,5,6\n", "line 1: ");
  expect_error("\"a\nb\",c\n1,2\n3,x\n", "line 4: ");
  expect_error("a,b\n", "line 1: expected rows of numbers");
  expect_error(" \n# nothing\n", "the input is empty");
  expect_error("\1\2\3\4\5", "this is not text");
}

TEST(Table, MasksMayLackCellsAndSeparators) {
  const TableOptions mask{.purpose = TablePurpose::mask};
  expect_cells("1,,1\nNA,1,#N/A\n1,1,\n", "1 nan 1 / nan 1 nan / 1 1 nan", "", mask);
  expect_cells("1,,1\n,,\n,,\n1,,0\n,,\n", "1 nan 1 / nan nan nan / nan nan nan / 1 nan 0",
               "blocked", mask);
  expect_cells(",a,b\nx,,\ny,1,1\n", "nan nan / 1 1", "", mask);
  expect_cells("Err:502;WAHR\nFALSCH;Fehler:504\n", "nan 1 / 0 nan", "", mask);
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

TEST(Table, FindsNamesInAnyRowOfTheHeader) {
  const TableOptions close{.columns = {"close"}};
  expect_cells("Price,Close,Low\nTicker,X,X\nDate,,\n1 May,5,4\n", "5", "note", close);
  expect_error("1,2\nLow,Close\n4,5\n",
               "line 2: there is no column 'close'; the columns are 0 to 1 --skip 1", close);
  expect_cells("1,2\nLow,Close\n4,5\n", "5", "", {.columns = {"close"}, .skip = 1});
  expect_error("1,2\n", "nothing is left", {.skip = 1});
}

TEST(Table, ASeriesMayEndBeforeItsNeighbour) {
  const TableOptions first{.columns = {"a"}, .purpose = TablePurpose::series};
  expect_cells("a,b\n1,2\n3,4\n,5\n,6\n", "1 / 3", "note 4: the series ends", first);
  expect_cells("a,b\n1,2\nNA,5\n", "1", "warning 3: the series ends", first);
  expect_error("a,b\n1,2\n,5\n3,6\n", "line 3: column 'a' is empty", first);
  expect_error("a\n1\nNA\n", "line 3: column 'a' is 'NA'", first);
}

TEST(Table, TransposesAndThenPicksRowsByName) {
  expect_cells("a,b,c\n1,5,3\n4,2,6\n", "1 4 / 5 2 / 3 6", "", {.transpose = true});
  expect_cells(",a,b\nx,1,5\ny,4,2\n", "4 / 2", "", {.columns = {"y"}, .transpose = true});
  const TableOptions mask{.purpose = TablePurpose::mask, .transpose = true};
  EXPECT_EQ(read(",a\nx,1\n,\ny,1\n", mask).names, (std::vector<std::string>{"x", "", "y"}));
  expect_cells("x,1,5\n", "1 / 5", "note", {.transpose = true});
}

TEST(Table, PadsTheShortRowsOfACollection) {
  const TableOptions options{.purpose = TablePurpose::collection, .label_column = "0"};
  Input input = Input::from_memory("cat\t1\t5\n\n2\t4\t2\t7\n");
  Doubts doubts;
  const Table table = read_table(input, options, doubts);
  EXPECT_EQ(table.labels, (std::vector<std::string>{"cat", "2"}));
  EXPECT_EQ(table.row_lines, (std::vector<std::size_t>{1, 3}));
  expect_cells("cat\t1\t5\n2\t4\t2\t7\n", "1 5 nan / 4 2 7", "", options);
  expect_cells("cat,1,5\ndog,4,NA\n", "1 5 / 4 nan", "--label-column 0",
               {.purpose = TablePurpose::collection});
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

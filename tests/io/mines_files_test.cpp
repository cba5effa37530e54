#include "io/mines/files.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "mines/boards/layout.hpp"

namespace gridsolve::io {
namespace {

using namespace std::string_literals;

// Whatever the bytes hold, in the clean text form; or the line and the cause of the refusal.
std::string clean(const std::string& bytes, Doubts& doubts) {
  try {
    Input input = Input::from_memory(bytes);
    const MinesFile file = read_mines_file(input, doubts);
    std::string text = file.position ? position_text(*file.position) : "";
    for (const auto& board : file.boards) text += (text.empty() ? "" : "\n") + board_bytes(board);
    return text;
  } catch (const LineError& error) {
    return "line " + std::to_string(error.line()) + ": " + error.what();
  } catch (const Error& error) {
    return error.what();
  }
}

std::string clean(const std::string& bytes) {
  Doubts doubts;
  return clean(bytes, doubts);
}

void expect_refusals(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [bytes, cause] : cases) {
    EXPECT_EQ(clean(bytes).substr(0, cause.size()), cause) << bytes;
  }
}

TEST(PositionText, ReadsWhatPeopleSave) {
  for (const std::string text :
       {"3x2x2\n1HF\n2HH\n", "\uFEFF3x2x2\r\n1hF\r\n2hh", "3X2X2\r1Hf\r2HH\r",
        "\n 3 x 2 x 2 \n\n1 H F\n\n2 H H\n\n", "3×2/2\n1?F\n2##\n", "3x2x2,,\n1,H,F\n,,\n2,H,H\n",
        "\"3x2x2\"\n\"1\";\"H\";\"F\"\n2\tH\tH\n",
        "Stuck on 3 May\n3x2x2\n1HF\n2HH\nGame number 12\n99\n"}) {
    EXPECT_EQ(clean(text), "3x2x2\n1HF\n2HH\n") << text;
  }
}

TEST(PositionText, ReadsGridsWithoutAMineCount) {
  for (const std::string text :
       {"2x2\n11\nHH\n", "11\n??", "11\n..", "```text\n11\n##\n```", "1 1\n. .\n",
        "| 1 | 1 |\n| ? | ? |\n", "My game\n11\n..\nany ideas?\n"}) {
    EXPECT_EQ(clean(text), "2x2\n11\nHH\n") << text;
  }
}

TEST(PositionText, ReadsTheSignsOfOtherPrograms) {
  for (const std::string text :
       {"001hh\n002hm\n001Mh", "001xx\n002xx\n001*x", "001--\n002--\n001*-", "--1??\n--2??\n--1*?",
        "001..\n002..\n001*.", "0 0 1 10 10\n0 0 2 12 10\n0 0 1 11 10",
        "[[0, 0, 1, 10, 10], [0, 0, 2, 10, 10], [0, 0, 1, 11, 10]]",
        "[[ 0  0  1 10 10]\n [ 0  0  2 10 10]\n [ 0  0  1 11 10]]", "0️⃣0️⃣1️⃣⬜⬜\n0️⃣0️⃣2️⃣⬜⬜\n0️⃣0️⃣1️⃣🚩⬜",
        "⬜⬜1️⃣🟦🟦\n⬜⬜2️⃣🟦🟦\n⬜⬜1️⃣🚩🟦",
        "|0|0|1|?|?|\n|---|---|---|---|---|\n|0|0|2|?|?|\n|0|0|1|F|?|"}) {
    EXPECT_EQ(clean(text), "5x3\n001HH\n002HH\n001FH\n") << text;
  }
  EXPECT_EQ(clean("1x1x\n1111"), "4x2\n1H1H\n1111\n");
  EXPECT_EQ(clean("**.\n23.\n..."), "3x3\nFFH\n23H\nHHH\n");
  EXPECT_EQ(clean("10\n11"), "2x2\n10\n11\n");
  EXPECT_EQ(clean("3x1x1\n1HH\n---\n"), "3x1x1\n1HH\n");
}

TEST(PositionText, ReadsAnalysisLinks) {
  const std::string link = "https://example.org/index.html?board=5x3x2&analysis=afadaaac";
  EXPECT_EQ(clean(link + "dTclTd2S"), "5x3x2\n000HH\n002HH\n001FH\n");
  EXPECT_EQ(clean(link + "dTclTdOS"), "5x3x2\n000HH\n002HH\n001HH\n");
  EXPECT_EQ(clean(link + "dTclTd9S"), "5x3x2\n000HH\n001HH\n000FH\n");
  EXPECT_EQ(clean(link + "SW"), "5x3x2\nHHHHH\nHHHHH\nHHHHH\n");
  for (const std::string runs : {"SV", "SX", "S000000000000000000000", "S%W"}) {
    expect_refusals({{link + runs, "line 1: this link's analysis= is damaged"}});
  }
}

TEST(PositionText, WarnsOfDoubtfulReadings) {
  for (const std::string text :
       {"1.#\n", "-1H\n", "1 3\n*..\n", "Mines: 3\n1H\n", "1H\n\n1H\n", "2x1\n1H\n2x1\nH1\n"}) {
    Doubts doubts;
    clean(text, doubts);
    EXPECT_EQ(doubts.size(), 1U) << text;
  }
}

TEST(PositionText, NamesThePlaceAndTheCause) {
  expect_refusals({
      {"", "there is no position here"},
      {"3x2x2\n1HH\n", "line 1: this line says 2 rows, but the grid has 1"},
      {"3x1x2\n1HH\nHHH\n", "line 3: this is row 2, but the first line says 1"},
      {"3x2x2\n1HH\n1H\n", "line 3: this row has 2 cells, but the first line says 3"},
      {"3x1x1000001\n1HH\n", "line 1: there are more mines than any board has cells"},
      {"3x1x-1\n1HH\n", "line 1: '3x1x-1' is not a size"},
      {"99999999999x1\n", "line 1: the width and the height must be from 1 to 1000"},
      {"1HX\nHHH\n", "line 1: column 3 has 'X'"},
      {"19H\n", "line 1: column 2 has '9'"},
      {"1,,H\n1,,H\n", "line 1: column 2 is empty"},
      {"H1 1H\nH1 1H\n", "line 1: this row has gaps"},
      {"1H\nand then\nHH\n", "line 3: text comes between"},
      {std::string(1001, 'H'), "line 1: this row passes the limit of 1000 cells"},
  });
}

TEST(BoardText, ReadsWhatPeopleSave) {
  const std::string boards = "1 3\n*..\n...\n\n2 1\n.*\n..\n";
  for (const std::string& text : {boards, "1 3\r\n*..\r\n...\r\n2 1\r\n.*\r\n.."s,
                                  "Two boards\n1,3\n*,.,.\n.,.,.\n,,\n2,1\n.,*\n.,.\n"s,
                                  "1 3\n\n*..\n\n...\n\n\n\n2 1\n\n.*\n\n..\n"s}) {
    EXPECT_EQ(clean(text), boards) << text;
  }
  EXPECT_EQ(clean("..\n.*\n\n*..\n"), "..\n.*\n\n*..\n");
}

TEST(BoardText, ReadsDigitsAndSpoilers) {
  for (const std::string text :
       {"01*1\n0111\n0000", ".1*1\n.111\n....", "0 1 -1 1\n0 1 1 1\n0 0 0 0",
        "||0||||1||||💣||||1||\n||0||||1||||1||||1||\n||⬜||||⬜||||⬜||||⬜||",
        "||`0`|| ||`1`|| ||`X`|| ||`1`||\n||0|| ||1|| ||1|| ||1||\n||0|| ||0|| ||0|| ||0||"}) {
    EXPECT_EQ(clean(text), "..*.\n....\n....\n") << text;
  }
  EXPECT_EQ(clean("Have fun\n:zero:||:one:||||:boom:||"), "1 1\n..*\n");
  EXPECT_EQ(clean("1 1\n01*"), "1 1\n..*\n");
}

TEST(BoardFormats, ASavedGameGivesItsBoardAndItsPosition) {
  const auto saved = [](const std::string& rest) {
    return "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Mines\n"
           "CPARAMS :3:5x3\nDESC    :9:0,0,u1004\n" +
           rest;
  };
  const std::string moves = "MOVE    :4:F3,0\nMOVE    :9:O3,1;O3,2\nRESTART :9:0,0,u1004\n";
  const std::string board = "\n1 1\n...*.\n.....\n...*.\n";
  EXPECT_EQ(clean(saved("STATEPOS:1:2\n" + moves)), "5x3x2\n001FH\n002HH\n001HH\n" + board);
  EXPECT_EQ(clean(saved("STATEPOS:1:3\n" + moves)), "5x3x2\n001FH\n0022H\n001HH\n" + board);
  EXPECT_EQ(clean(saved("STATEPOS:1:4\n" + moves)), "5x3x2\n001HH\n002HH\n001HH\n" + board);
  expect_refusals({{saved("STATEPOS:1:5\n" + moves), "this saved game is cut off"},
                   {saved("STATEPOS:1:2\nMOVE    :4:O5,0"), "line 6: this is no move"},
                   {"SAVEFILE:1:x\nGAME    :3:Net", "line 2: this is a saved game of 'Net'"}});
}

TEST(BoardText, NamesThePlaceAndTheCause) {
  expect_refusals({
      {"1 1\n*.\n", "line 1: the start, row 1, column 1, is a mine"},
      {"0 1\n*.\n", "line 1: the start must be in rows 1 to 1 and columns 1 to 2"},
      {"1 2\n*.\n...\n", "line 3: this row has 3 cells, but the board's first row has 2"},
      {"1 2\n*.\n\n.*\n", "line 4: the board above has ended"},
      {"1 2\n*.\n\n1 1\n", "line 4: no rows follow this start"},
      {"1 2\n*.\n.x\n", "line 3: column 2 has 'x'"},
      {"1 1\n02*\n", "line 2: column 2 says 2, but touches 1 mine"},
      {"3 2\n*..\n...\n", "line 1: this line must name a safe cell"},
      {"**\n", "line 1: every cell of this board is a mine"},
  });
}

// Users keep these files, so each of the spellings below must stay readable.
TEST(BoardFormats, StoredBoardsKeepTheirMeaning) {
  const std::string rows = "*...\n...*\n*...\n";
  const std::string mbf = "\4\3\0\3\0\0\3\1\0\2"s;
  const std::string link = "https://llamasweeper.com/#/game/zini-explorer?b=43&m=g60\n";
  for (const std::string& bytes :
       {mbf, link, "?b=0403&m=G60"s, "m=g60&amp;b=43"s, "4x3:u818"s, "4x3:818"s,
        "04 03 00 03 00 00 03 01 00 02\n"s, "04030003000003010002"s, "4x3n3a:u818\r\n"s}) {
    EXPECT_EQ(clean(bytes), rows) << bytes;
  }
  EXPECT_EQ(clean("?b=310&m=g00000"), clean("?b=0310&m=g00000"));
  EXPECT_EQ(clean("?b=310&m=g00000").substr(0, 8), "*..\n...\n");
  EXPECT_EQ(clean("4x3:2,1,818"), "2 3\n" + rows);
  EXPECT_EQ(clean("4x3:2,1,u818"), "2 3\n" + rows);
  EXPECT_EQ(clean("https://example.org/mines.html#4x3%3A2%2C1%2Cu818"), "2 3\n" + rows);

  const mines::Board board{3, 4, {1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0}, {}};
  EXPECT_EQ(board_bytes(board, MinesFormat::mbf), mbf);
  EXPECT_EQ(board_bytes(board, MinesFormat::zini), link);
}

TEST(BoardFormats, MaskedIdsMatchTathamsProgram) {
  const std::string id = "9x9:4,4,m00b7d48a3e0231c419200\n";
  const std::string text = clean(id);
  EXPECT_EQ(text.substr(0, 14), "5 5\n******..*\n");
  EXPECT_EQ(std::count(text.begin(), text.end(), '*'), 35);

  Doubts doubts;
  Input input = Input::from_memory(text);
  EXPECT_EQ(board_bytes(read_boards(input, doubts).front(), MinesFormat::tatham), id);
}

TEST(BoardFormats, EveryFormatRoundTrips) {
  for (int seed = 0; seed < 300; ++seed) {
    const int rows = 1 + seed % 17;
    const int columns = 1 + seed * 7 % 255;
    mines::Board board =
        mines::random_board({rows, columns, rows * columns * (seed % 4) / 4}, mines::Rules::classic,
                            {rows / 2, columns - 1}, seed, 0);
    EXPECT_EQ(clean(board_bytes(board, MinesFormat::tatham)), board_bytes(board));
    const mines::Board started = board;
    board.start.reset();
    EXPECT_EQ(clean(board_bytes(started, MinesFormat::mbf)), board_bytes(board));
    EXPECT_EQ(clean(board_bytes(started, MinesFormat::zini)), board_bytes(board));
  }
}

TEST(BoardFormats, DamageIsNamed) {
  expect_refusals({
      {"\4\3\0\2\0\0"s, "this is a damaged MBF board"},
      {"\4\3\0\1\4\0"s, "this MBF board is damaged: at byte 4, the mine in row 1, column 5 is off"},
      {"\4\3\0\2\1\1\1\1"s, "this MBF board is damaged: at byte 6"},
      {"9x9n10:r10,u,0123", "line 1: this ID is a seed"},
      {"04 03 00 02 00 00", "this is a damaged MBF board"},
      {"9x9n10#12345", "line 1: this ID is a seed"},
      {"4x3:u81", "line 1: the layout has 2 characters, but a 4x3 board needs 3"},
      {"4x3:u81g", "line 1: character 3 of the layout is 'g'"},
      {"4x3:4,0,u818", "line 1: the start must be"},
      {"4x3:u818\n4x3mabcd", "line 2: this is no game ID"},
      {"?b=4&m=g60", "line 1: b is '4'"},
      {"?b=43", "line 1: this link lacks"},
      {"?b=43&m=g6w", "line 1: character 3 of the layout is 'w'"},
  });
  const mines::Board wide{1, 256, std::vector<std::uint8_t>(256), {}};
  EXPECT_THROW((void)board_bytes(wide, MinesFormat::mbf), Error);
}

}  // namespace
}  // namespace gridsolve::io

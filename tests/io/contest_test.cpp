#include <gtest/gtest.h>

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "io/contest/circle.hpp"
#include "io/contest/kernels/kernels.hpp"
#include "io/contest/route.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve::io {
namespace {

using Values = std::vector<std::int64_t>;

BitMask mask_of(const std::string& text) {
  Input input = Input::from_memory(text);
  return read_circle_contest(input);
}

Values values_of(const std::string& text) {
  Input input = Input::from_memory(text);
  const Grid grid = read_route_contest(input);
  const auto* const first = static_cast<const std::int64_t*>(grid.view.data);
  return {first, first + grid.view.rows * grid.view.columns};
}

template <class Read>
std::string fault_in(const std::string& text, Read read) {
  try {
    read(text);
  } catch (const LineError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "no fault";
}

#define EXPECT_FAULT(read, text, start) \
  EXPECT_EQ(fault_in(text, read).substr(0, std::string(start).size()), start)

std::string line_end(Random& random) {
  const std::vector<std::string> ends = {"\n", "\r\n", "\r", " \n", " \t\r\n", "\n\n"};
  return ends[random.below(ends.size())];
}

std::int64_t number_of_digits(Random& random, unsigned digits, bool signs) {
  std::uint64_t bound = 1;
  while (digits-- > 0) bound *= 10;
  const auto value = static_cast<std::int64_t>((random.next() >> 1) % bound);
  return signs && random.below(2) == 0 ? -value : value;
}

TEST(CircleContest, GivesBackEveryMask) {
  test::for_each_simd_target([] {
    Random random(1);
    for (const std::size_t columns : {1, 2, 15, 63, 64, 65, 127, 128, 129, 1000, 65'536, 70'001}) {
      for (int round = 0; round < 6; ++round) {
        BitMask mask(1 + random.below(columns < 200 ? 1500 / columns + 9 : 3), columns);
        const std::string end = line_end(random);
        std::string text = std::to_string(mask.rows()) + " " + std::to_string(columns);
        for (std::size_t row = 0; row < mask.rows(); ++row) {
          text += round == 0 ? line_end(random) : end;
          for (std::size_t column = 0; column < columns; ++column) {
            mask.set_free(row, column, random.below(2) == 0);
            text += mask.is_free(row, column) ? '1' : '0';
            if (round == 1 && random.below(100) == 0) text += ' ';
          }
        }
        ASSERT_TRUE(mask_of(text + (round % 2 == 0 ? end : "")) == mask) << columns;
      }
    }
  });
}

TEST(CircleContest, NamesABadCharacterAnywhere) {
  test::for_each_simd_target([] {
    const std::string row(150, '1');
    for (std::size_t column = 0; column < row.size(); ++column) {
      std::string text = "3 150\n" + row + "\n";
      const std::size_t at = text.size() + column;
      text.append(row).append("\n").append(row).append("\n");
      text[at] = "2/3\xB1"[column % 4];
      EXPECT_FAULT(mask_of, text, "3: column " + std::to_string(column) + " is '");
    }
  });
}

TEST(CircleContest, RefusesABodyThatDiffersFromItsHeader) {
  const std::string row = std::string(100, '1') + "\n";
  EXPECT_FAULT(mask_of, "3 100\n" + row + row.substr(1) + row, "3: this row has 99 cells");
  EXPECT_FAULT(mask_of, "3 100\n" + row + "1" + row + row, "3: this row has 101 cells");
  EXPECT_FAULT(mask_of, "1 2\n" + row, "2: this row has 100 cells, but line 1 says 2");
  EXPECT_FAULT(mask_of, "3 100\n" + row + row, "3: the input ends after 2 rows");
  EXPECT_FAULT(mask_of, "1 100\n" + row + row + row, "3: there is more after the 1 row");
  EXPECT_FAULT(mask_of, "1 1000000000\n11\n", "2: this row has 2 cells");
  EXPECT_FAULT(mask_of, "900000000 900000000\n11\n", "1: the mask has");
  EXPECT_FAULT(mask_of, "0 2\n11\n", "1: the number of rows must be 1 or more");
}

TEST(RouteContest, GivesBackEveryMatrix) {
  test::for_each_simd_target([] {
    Random random(2);
    for (unsigned round = 0; round < 240; ++round) {
      const unsigned most_digits = 1 + (round < 120 ? round % 5 : random.below(19));
      const bool signs = random.below(2) == 0;
      const std::size_t columns = 1 + random.below(round % 3 == 0 ? 3 : 3000);
      const std::size_t rows = 1 + random.below(6000 / columns);
      const std::string end = line_end(random);
      std::string text = std::to_string(rows) + end + std::to_string(columns);
      Values values;
      for (std::size_t cell = 0; cell < rows * columns; ++cell) {
        text += cell % columns == 0 ? end : random.below(50) == 0 ? "\t " : " ";
        values.push_back(number_of_digits(random, 1 + random.below(most_digits), signs));
        if (values.back() >= 0 && random.below(9000) == 0) text += "+0";
        text += std::to_string(values.back());
      }
      ASSERT_EQ(values_of(text + (round % 2 == 0 ? end : "")), values) << round;
    }
  });
}

// Lines of random lengths, and perhaps a mark at the end.
std::string in_loose_lines(const std::vector<std::string>& words, Random& random) {
  const unsigned words_a_line = 1 + random.below(40);
  std::string text;
  for (const std::string& word : words) {
    text += word + (random.below(words_a_line) == 0 ? line_end(random) : " ");
  }
  if (random.below(2) == 0) text.pop_back();
  return text + std::string(random.below(3), random.below(2) == 0 ? '\x1A' : '\0');
}

TEST(RouteContest, TakesLinesOfAnyLengthIfTheCountIsRight) {
  test::for_each_simd_target([] {
    Random random(3);
    for (int round = 0; round < 100; ++round) {
      const std::size_t rows = 1 + random.below(80);
      const std::size_t columns = 1 + random.below(80);
      std::vector<std::string> words = {std::to_string(rows), std::to_string(columns)};
      Values values(rows * columns);
      for (std::int64_t& value : values) {
        value = number_of_digits(random, 1 + round % 9, true);
        words.push_back(std::to_string(value));
      }
      ASSERT_EQ(values_of(in_loose_lines(words, random)), values) << round;
      words.emplace_back("1");
      EXPECT_THROW(values_of(in_loose_lines(words, random)), Error) << round;
      words.resize(words.size() - 2);
      EXPECT_THROW(values_of(in_loose_lines(words, random)), Error) << round;
    }
  });
}

TEST(CircleContest, TakesLinesOfAnyLengthIfTheCountIsRight) {
  test::for_each_simd_target([] {
    Random random(4);
    for (int round = 0; round < 100; ++round) {
      const std::size_t rows = 1 + random.below(20);
      BitMask mask(rows, 1 + random.below(300));
      std::vector<std::string> words = {std::to_string(rows), std::to_string(mask.columns()), ""};
      for (std::size_t cell = 0; cell < rows * mask.columns(); ++cell) {
        const bool free = random.below(2) == 0;
        mask.set_free(cell / mask.columns(), cell % mask.columns(), free);
        if (random.below(1 + 3 * round) == 0) words.emplace_back();
        words.back() += free ? '1' : '0';
      }
      ASSERT_TRUE(mask_of(in_loose_lines(words, random)) == mask) << round;
      words.back() += '1';
      EXPECT_THROW(mask_of(in_loose_lines(words, random)), Error) << round;
      words.back().resize(words.back().size() - 2);
      EXPECT_THROW(mask_of(in_loose_lines(words, random)), Error) << round;
    }
  });
}

TEST(RouteContest, TakesAll64BitValuesAndNoOthers) {
  using Limits = std::numeric_limits<std::int64_t>;
  test::for_each_simd_target([] {
    EXPECT_EQ(values_of("1\n3\n9223372036854775807 -9223372036854775808 -0"),
              (Values{Limits::max(), Limits::min(), 0}));
    EXPECT_EQ(values_of("1\n1\n0000000000000000000000000007"), Values{7});
    for (const std::string word : {"9223372036854775808", "-9223372036854775809",
                                   "18446744073709551617", "100000000000000000000000000000001"}) {
      EXPECT_FAULT(values_of, "1\n2\n1 " + word,
                   "3: '" + word + "' in row 0, column 1 does not fit");
    }
  });
}

TEST(RouteContest, NamesABadWordAcrossBlocksAndChunks) {
  test::for_each_simd_target([] {
    for (const std::size_t edge : {block_size, integer_chunk_size}) {
      for (std::size_t padding = edge - 14; padding < edge + 2; ++padding) {
        const std::string start = "2\r\n2\r\n1 2" + std::string(padding, ' ') + "\r\n3 ";
        EXPECT_EQ(values_of(start + "-4567"), (Values{1, 2, 3, -4567}));
        for (const std::string word : {"-", "4-", "4-4", "--4", "4.0", "x", "4:", "\xB4"}) {
          const std::string fault = fault_in(start + word, values_of);
          EXPECT_TRUE(fault.starts_with("4: '")) << fault;
          EXPECT_NE(fault.find("row 1, column 1 is not an integer"), std::string::npos) << fault;
        }
      }
    }
  });
}

TEST(RouteContest, RefusesABodyThatDiffersFromItsHeader) {
  test::for_each_simd_target([] {
    EXPECT_FAULT(values_of, "2\n3\n1 2\n3 4 5\n", "3: this row has 2 cells, but line 2 says 3");
    EXPECT_FAULT(values_of, "2\n2\n1 2\n\n3 4 5\n", "5: this row has 3 cells");
    EXPECT_FAULT(values_of, "2\n2\n1 2\n3", "4: this row has 1 cell,");
    EXPECT_FAULT(values_of, "3\n2\n1 2\n3 4\n",
                 "4: the input ends after 2 rows, but line 1 says 3");
    EXPECT_FAULT(values_of, "1\n2\n1 2\n3 4\n", "4: there is more after the 1 row");
    EXPECT_FAULT(values_of, "1000000000\n1000000000\n1 2\n", "3: this row has 2 cells");
    EXPECT_FAULT(values_of, "1\n99999999999999999999\n1 2\n", "2: the number of columns is");
    EXPECT_FAULT(values_of, "1\n1\n" + std::string(20'000, '1'), "3: '111");
  });
}

template <class Test>
std::string verdict(Test is_contest, const std::string& text) {
  Input input = Input::from_memory(text);
  Doubts doubts;
  const bool contest = is_contest(input, doubts);
  EXPECT_EQ(input.peek(text.size()), text);
  return contest ? "contest" : doubts.empty() ? "table" : "table, with a warning";
}

TEST(ContestOrTable, NoCutOfAContestFileIsATable) {
  for (const std::string text : {"3\n2\n10 20\n30 40\n50 60\n", "3\n1\n10\n20\n30\n"}) {
    for (std::size_t size = 1; size <= text.size(); ++size) {
      EXPECT_EQ(verdict(is_route_contest, text.substr(0, size)), "contest") << size;
    }
  }
  for (const std::string text : {"12 2\n01\n10\n", "3 1\n1\n0\n1\n"}) {
    for (std::size_t size = 1; size <= text.size(); ++size) {
      EXPECT_EQ(verdict(is_circle_contest, text.substr(0, size)), "contest") << size;
    }
  }
}

TEST(ContestOrTable, TablesStayTables) {
  for (const char* text : {"1 0\n5 1\n", "1,2\n3,4\n", "1 2 3\n", "1 2\n", "1.5\n2\n3\n",
                           "a\n1\n2\n", "0\t0\n0,5\t1,5\n", "-1\n2\n3\n"}) {
    EXPECT_EQ(verdict(is_route_contest, text), "table") << text;
  }
  for (const char* text : {"1 1\n1 1\n", "1,1\n1,1\n", "1 1 1\n", "1\n1\n1\n", "011\n110\n"}) {
    EXPECT_EQ(verdict(is_circle_contest, text), "table") << text;
  }
}

TEST(ContestOrTable, RaggedLinesWithTheRightCountAreAContest) {
  for (const char* text : {"2 2\n1 2 3 4\n", "2 2 1 2\n3 4", "2\n2\n1\n2 3 4\n", "1\n1\n5\x1A"}) {
    EXPECT_EQ(verdict(is_route_contest, text), "contest") << text;
  }
  for (const char* text : {"2 2 11\n01", "2\n2\n11 01\n", "2\n2\n1 1\n0 1\n\x1A"}) {
    EXPECT_EQ(verdict(is_circle_contest, text), "contest") << text;
  }
  for (const char* text : {"2 2 1 2\n3", "1 2 3 4\n", "\t0\t1\n0\t4\t6\n1\t1\t9\n"}) {
    EXPECT_EQ(verdict(is_route_contest, text), "table") << text;
  }
}

TEST(ContestOrTable, NearMissesAreMentioned) {
  for (const char* text :
       {"1\n2\n3\n", "2 2 1 2 3 4", "2\n2\n1\n2\n3\n4\n", "1\n1\n5\n6\n", "2 2\n1 0\n0 1\n"}) {
    EXPECT_EQ(verdict(is_route_contest, text), "table, with a warning") << text;
  }
  EXPECT_EQ(verdict(is_circle_contest, "2 2\n1 0\n0 1\n"), "table, with a warning");
}

}  // namespace
}  // namespace gridsolve::io

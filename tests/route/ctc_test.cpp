#include "reference/ctc.hpp"

#include <gtest/gtest.h>

#include "random_problems.hpp"
#include "support/expect_failure.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve::test {
namespace {

using Tokens = std::vector<std::int64_t>;

void check_ctc(Random& random, std::size_t token_count, std::size_t spare_frames,
               unsigned threads) {
  const std::uint32_t vocabulary = 2 + random.below(one_in(random, 2) ? 3 : 40);
  CtcOptions options{random.below(vocabulary)};
  if (one_in(random, 2)) options.memory_budget = random.below(5000);
  Tokens tokens;
  std::size_t frames = token_count + spare_frames;
  while (tokens.size() < token_count) {
    const std::int64_t token = (options.blank + 1 + random.below(vocabulary - 1)) % vocabulary;
    if (!tokens.empty() && tokens.back() == token) ++frames;
    tokens.push_back(token);
  }
  const Grid scores = random_grid(random, random_type(random), std::max<std::size_t>(frames, 1),
                                  vocabulary, random_filling(random), false);
  const auto align = [&] { return ctc_align(scores.view, tokens, options, {threads}); };
  CtcAlignment expected;
  try {
    expected = reference::ctc_align(scores.view, tokens, options.blank);
  } catch (const NoRoute&) {
    return expect_failure("NoRoute", "-inf", align);
  }
  for_each_simd_target([&] {
    const CtcAlignment actual = align();
    ASSERT_EQ(actual.total, expected.total);
    ASSERT_EQ(actual.labels, expected.labels);
    ASSERT_EQ(actual.scores, expected.scores);
    ASSERT_TRUE(actual.spans == expected.spans);
  });
}

TEST(Ctc, MatchesTheFullTable) {
  for_seeds(1000, [](Random& random) {
    const std::size_t tokens = random_side(random, one_in(random, 10) ? 200 : 40) - 1;
    check_ctc(random, tokens, random.below(one_in(random, 3) ? 3 : 100), 1);
  });
  for_seeds(2, [](Random& random) { check_ctc(random, 1100, 1200, 3); });
}

TEST(Ctc, OnATieTokensStartEarlyAndTheLastOneStays) {
  const std::vector<float> zeros(18);
  const CtcAlignment alignment = ctc_align(grid_view(zeros.data(), 6, 3), Tokens{1, 1, 2});
  EXPECT_EQ(alignment.labels, (Tokens{1, 0, 1, 2, 2, 2}));
  EXPECT_TRUE(alignment.spans == (std::vector<Span>{{0, 0}, {2, 2}, {3, 5}}));
}

TEST(Ctc, NamesWhatIsWrong) {
  std::vector<double> scores(9);
  const auto refused = [&](const char* kind, const char* part, const Tokens& tokens,
                           std::int64_t blank = 0) {
    expect_failure(kind, part, [&] {
      static_cast<void>(ctc_align(grid_view(scores.data(), 3, 3), tokens, {blank}));
    });
  };
  refused("Error", "token 1 is the blank", {1, 0});
  refused("Error", "token 0 is 3, which is outside the vocabulary of 3", {3});
  refused("Error", "token 0 is -1", {-1});
  refused("Error", "the blank is 3", {1}, 3);
  refused("NoRoute", "at least 4", {1, 1, 2});
  scores[5] = std::numeric_limits<double>::quiet_NaN();
  refused("Error", "frame 1, entry 2 is NaN", {1});
  scores.assign(9, 1e308);
  refused("Error", "overflows", {1});
}

}  // namespace
}  // namespace gridsolve::test

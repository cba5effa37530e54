#include <gtest/gtest.h>

#include <tuple>

#include "io/route/options.hpp"
#include "support/expect_failure.hpp"

namespace gridsolve::io {
namespace {

using test::expect_failure;

TEST(RouteNames, AreReadInAnyCaseOrRefusedWithTheChoices) {
  EXPECT_EQ(parse_route_mode("DTW"), RouteMode::dtw);
  EXPECT_EQ(parse_metric("Cosine"), Metric::cosine);
  EXPECT_EQ(parse_ties("up_right, Up-Left"), (std::vector{Origin::up_right, Origin::diagonal}));
  expect_failure("Error", "use up, left", [] { static_cast<void>(parse_ties("down")); });
}

TEST(RouteSteps, AreReadFromText) {
  EXPECT_EQ(std::get<StepPattern>(parse_steps("AsymmetricP05")), StepPattern::asymmetric_p05);
  const auto jumps = std::get<std::vector<Jump>>(parse_steps(" 1,2  3,0,0.5,-4 "));
  ASSERT_EQ(jumps.size(), 2U);
  EXPECT_EQ((std::tuple{jumps[0].rows, jumps[0].columns, jumps[0].weight}),
            (std::tuple{1, 2, 1.0}));
  EXPECT_EQ((std::tuple{jumps[1].rows, jumps[1].weight, jumps[1].penalty}),
            (std::tuple{3, 0.5, -4.0}));
  for (const char* text : {"1", "1,1,", "1,1,2", "1,1, 1,2", "1.5,1", "1,1,1,x"}) {
    expect_failure("Error", "is not a step;", [&] { static_cast<void>(parse_steps(text)); });
  }
  EXPECT_EQ(std::get<SlantedWindow>(parse_window("Slanted:12")).width, 12U);
  for (const char* text : {"slanted", "slanted:-1", "slanted:1.5", "itakura:2", "sakoechiba"}) {
    expect_failure("Error", "is not a window", [&] { static_cast<void>(parse_window(text)); });
  }
}

}  // namespace
}  // namespace gridsolve::io

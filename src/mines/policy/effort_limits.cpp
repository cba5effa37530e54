#include "mines/policy/effort_limits.hpp"

namespace gridsolve::mines::policy {

namespace {

constexpr EffortLimits fast_limits{
    .exact = {200, 20'000}, .breadth = {.candidates = 8, .negligible = 0.02, .work = 2'000'000}};

constexpr EffortLimits standard_limits{.exact = {1'000, 200'000},
                                       .breadth = {.candidates = 20,
                                                   .negligible = 0.005,
                                                   .close_call = 0.015,
                                                   .finalists = 2,
                                                   .safe_reach = 0.15,
                                                   .stuck_reach = 0.15,
                                                   .replies = 6,
                                                   .work = 5'000'000},
                                       .playoff = {20'000, 500'000},
                                       .playoff_width = 2};

constexpr EffortLimits max_limits{.exact = {4'000, 1'000'000},
                                  .breadth = {.candidates = 28,
                                              .negligible = 0.004,
                                              .close_call = 0.025,
                                              .finalists = 3,
                                              .safe_reach = 0.05,
                                              .stuck_reach = 0.08,
                                              .replies = 8,
                                              .work = 50'000'000},
                                  .playoff = {100'000, 3'000'000},
                                  .playoff_width = 2};

}  // namespace

EffortLimits limits_for(Effort effort) {
  return effort == Effort::fast  ? fast_limits
         : effort == Effort::max ? max_limits
                                 : standard_limits;
}

EffortLimits for_opening(EffortLimits limits) {
  // At the most effort this searches every game of 4 x 4 cells from its first click.
  limits.exact.layouts *= 4;
  limits.exact.work *= 100;
  return limits;
}

}  // namespace gridsolve::mines::policy

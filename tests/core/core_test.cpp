#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <string>
#include <thread>
#include <vector>

#include "core/elements.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "gridsolve/error.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve {
namespace {

TEST(Simd, TheForcedTargetReallyRuns) {
  test::for_each_simd_target(
      [] { EXPECT_EQ(active_vector_bytes(), 16 << static_cast<int>(active_simd_target())); });
}

TEST(Elements, EveryTypeNamesItself) {
  for (int code = 0; code <= static_cast<int>(ElementType::float64); ++code) {
    const auto type = static_cast<ElementType>(code);
    EXPECT_EQ(visit_element_type(type, [](auto zero) { return element_type_of<decltype(zero)>(); }),
              type);
  }
}

TEST(Parallel, ABodyMayWaitForTheOneBeforeIt) {
  for (const unsigned threads : {0U, 1U, 2U, 7U}) {
    std::atomic<std::size_t> finished{0};
    parallel_for(100, {threads}, [&](std::size_t index, unsigned worker) {
      EXPECT_LT(worker, worker_count(threads));
      while (finished != index) std::this_thread::yield();
      ++finished;
    });
    EXPECT_EQ(finished, 100U);
  }
}

TEST(Parallel, TheLowestFailureWins) {
  for (const unsigned threads : {1U, 2U, 7U}) {
    std::string message;
    try {
      parallel_for(1000, {threads}, [](std::size_t index, unsigned) {
        if (index >= 500) throw Error(std::to_string(index));
      });
    } catch (const Error& error) {
      message = error.what();
    }
    EXPECT_EQ(message, "500");
  }
}

TEST(Parallel, ProgressCanCancel) {
  std::size_t bodies = 0;
  const Execution execution{1, [](double) { throw NoAnswer("cancelled"); }};
  EXPECT_THROW(parallel_for(10, execution, [&](std::size_t, unsigned) { ++bodies; }), NoAnswer);
  EXPECT_EQ(bodies, 1U);
}

void work_until_cancelled() {
  while (true) report_progress({}, 0);
}

TEST(Parallel, CancellingEndsABodyOnAnotherThread) {
  if (worker_count(2) == 1) GTEST_SKIP() << "this machine has one core";
  std::atomic<bool> other_started{false};
  int reports = 0;
  // The first report follows the caller's own body, and the others come while it waits.
  const Execution execution{2, [&](double) {
                              if (++reports == 3) throw NoAnswer("cancelled");
                            }};
  const auto body = [&](std::size_t, unsigned worker) {
    while (worker == 0 && !other_started) std::this_thread::yield();
    other_started = true;
    if (worker != 0) parallel_for(2, {2}, [](std::size_t, unsigned) { work_until_cancelled(); });
  };
  EXPECT_THROW(parallel_for(2, execution, body), NoAnswer);
}

TEST(Parallel, AFailureEndsLaterBodies) {
  if (worker_count(2) == 1) GTEST_SKIP() << "this machine has one core";
  std::atomic<bool> later_started{false};
  const auto body = [&](std::size_t index, unsigned) {
    while (index == 0 && !later_started) std::this_thread::yield();
    if (index == 0) throw Error("first");
    later_started = true;
    work_until_cancelled();
  };
  EXPECT_THROW(parallel_for(2, {2}, body), Error);
}

TEST(Random, StreamsRepeatAndAreUniform) {
  EXPECT_EQ(Random(1, 2).next(), Random(1, 2).next());
  EXPECT_NE(Random(1, 2).next(), Random(2, 1).next());
  std::array<int, 6> counts{};
  for (int stream = 0; stream < 60000; ++stream) ++counts.at(Random(0, stream).below(6));
  for (const int count : counts) EXPECT_NEAR(count, 10000, 400);
}

}  // namespace
}  // namespace gridsolve

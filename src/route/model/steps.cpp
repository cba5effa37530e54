#include "route/model/steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gridsolve::route {
namespace {

constexpr double max_penalty = 1e15;

/// A step of Sakoe and Chiba (1978), spelt as its moves: '\' is diagonal, '-' right and '|' down.
///
/// In the symmetric form a move weighs its rows plus its columns. In the asymmetric form the step
/// weighs its rows, which its moves share equally.
Step step_of_moves(std::string_view moves, bool symmetric) {
  const auto all_but = [](std::string_view some, char move) {
    return static_cast<std::int64_t>(some.size()) - std::count(some.begin(), some.end(), move);
  };
  const auto back_of = [&](std::string_view some) {
    return Cell{all_but(some, '-'), all_but(some, '|')};
  };
  const auto weight_of = [&](char move) {
    if (symmetric) return move == '\\' ? 2.0 : 1.0;
    return static_cast<double>(back_of(moves).row) / static_cast<double>(moves.size());
  };
  Step step{back_of(moves), weight_of(moves.back())};
  for (std::size_t move = 0; move + 1 < moves.size(); ++move) {
    step.passed.at(step.passed_count++) = {back_of(moves.substr(move + 1)), weight_of(moves[move])};
  }
  return step;
}

std::vector<Step> named_steps(StepPattern pattern) {
  const auto spelt = [](bool symmetric, std::initializer_list<std::string_view> all) {
    std::vector<Step> steps;
    for (const std::string_view moves : all) steps.push_back(step_of_moves(moves, symmetric));
    return steps;
  };
  switch (pattern) {
    case StepPattern::symmetric1:
      return {{{1, 1}}, {{0, 1}}, {{1, 0}}};
    case StepPattern::asymmetric:
      return {{{1, 0}}, {{1, 1}}, {{1, 2}}};
    case StepPattern::symmetric2:
    case StepPattern::symmetric_p0:
      return spelt(true, {R"(\)", "-", "|"});
    case StepPattern::asymmetric_p0:
      return spelt(false, {"-", R"(\)", "|"});
    case StepPattern::symmetric_p05:
    case StepPattern::asymmetric_p05:
      return spelt(pattern == StepPattern::symmetric_p05,
                   {R"(\--)", R"(\-)", R"(\)", R"(\|)", R"(\||)"});
    case StepPattern::symmetric_p1:
    case StepPattern::asymmetric_p1:
      return spelt(pattern == StepPattern::symmetric_p1, {R"(\-)", R"(\)", R"(\|)"});
    case StepPattern::symmetric_p2:
    case StepPattern::asymmetric_p2:
      break;
  }
  return spelt(pattern == StepPattern::symmetric_p2, {R"(\\-)", R"(\)", R"(\\|)"});
}

Step step_of_jump(const Jump& jump) {
  const auto refuse = [&](std::string_view cause) {
    throw Error(fmt::format("the step ({}, {}) {}", jump.rows, jump.columns, cause));
  };
  if (jump.rows < 0 || jump.columns < 0) refuse("goes backwards; count rows and columns from 0 up");
  if (jump.rows == 0 && jump.columns == 0) refuse("goes nowhere; leave it out");
  if (std::max(jump.rows, jump.columns) > max_jump) {
    refuse(fmt::format("is too long; a step may cross at most {} rows and columns", max_jump));
  }
  if (!(jump.weight >= 0 && jump.weight <= max_weight)) {
    refuse(fmt::format("has the weight {}; use a number from 0 to {}", jump.weight, max_weight));
  }
  if (!(std::abs(jump.penalty) <= max_penalty)) {
    refuse(fmt::format("has the penalty {}; use a number within {:g} of 0", jump.penalty,
                       max_penalty));
  }
  return {{jump.rows, jump.columns}, jump.weight, jump.penalty};
}

}  // namespace

std::vector<Step> steps_of(const RouteSteps& steps) {
  if (const auto* pattern = std::get_if<StepPattern>(&steps)) return named_steps(*pattern);
  const auto& jumps = std::get<std::vector<Jump>>(steps);
  if (jumps.empty() || jumps.size() > max_jump_count) {
    throw Error(fmt::format("there are {} steps; give from 1 to {}", jumps.size(), max_jump_count));
  }
  std::vector<Step> checked(jumps.size());
  std::transform(jumps.begin(), jumps.end(), checked.begin(), step_of_jump);
  return checked;
}

}  // namespace gridsolve::route

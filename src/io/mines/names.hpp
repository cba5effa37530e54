#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "gridsolve/mines/game.hpp"
#include "gridsolve/mines/policy.hpp"
#include "gridsolve/mines/solve.hpp"

// What the command, the Python package and the page call each choice.
namespace gridsolve::io {

template <class Value, std::size_t Count>
using MinesNames = std::array<std::pair<std::string_view, Value>, Count>;

inline constexpr MinesNames<mines::Level, 3> level_names{{{"beginner", mines::beginner},
                                                          {"intermediate", mines::intermediate},
                                                          {"expert", mines::expert}}};

inline constexpr MinesNames<mines::Effort, 3> effort_names{{{"fast", mines::Effort::fast},
                                                            {"default", mines::Effort::standard},
                                                            {"max", mines::Effort::max}}};

inline constexpr MinesNames<mines::Rules, 2> rules_names{
    {{"classic", mines::Rules::classic}, {"modern", mines::Rules::modern}}};

/// In the order of `Difficulty`.
inline constexpr MinesNames<mines::Difficulty, 3> difficulty_names{
    {{"easy", mines::Difficulty::easy},
     {"medium", mines::Difficulty::medium},
     {"hard", mines::Difficulty::hard}}};

}  // namespace gridsolve::io

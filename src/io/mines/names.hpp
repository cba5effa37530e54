#pragma once

#include <vector>

#include "gridsolve/mines/analysis.hpp"
#include "gridsolve/mines/game.hpp"
#include "gridsolve/mines/policy.hpp"
#include "gridsolve/mines/solve.hpp"
#include "io/names.hpp"

// What the command, the Python package and the page call each choice.
namespace gridsolve::io {

inline constexpr Names<mines::Level, 3> level_names{{{"beginner", mines::beginner},
                                                     {"intermediate", mines::intermediate},
                                                     {"expert", mines::expert}}};

inline constexpr Names<mines::Effort, 3> effort_names{{{"fast", mines::Effort::fast},
                                                       {"default", mines::Effort::standard},
                                                       {"max", mines::Effort::max}}};

inline constexpr Names<mines::Rules, 2> rules_names{
    {{"classic", mines::Rules::classic}, {"modern", mines::Rules::modern}}};

/// In the order of `Difficulty`.
inline constexpr Names<mines::Difficulty, 3> difficulty_names{
    {{"easy", mines::Difficulty::easy},
     {"medium", mines::Difficulty::medium},
     {"hard", mines::Difficulty::hard}}};

inline constexpr Names<bool mines::Cut::*, 4> side_names{{{"top", &mines::Cut::top},
                                                          {"right", &mines::Cut::right},
                                                          {"bottom", &mines::Cut::bottom},
                                                          {"left", &mines::Cut::left}}};

[[nodiscard]] std::vector<std::string_view> cut_names(mines::Cut cut);

/// Names of sides with commas or spaces between them, or "all", in any letter case. Empty text and
/// "none" cut no side. Throws `Error` for any other word.
[[nodiscard]] mines::Cut parse_cut(std::string_view text);

}  // namespace gridsolve::io

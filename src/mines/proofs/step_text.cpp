#include "mines/proofs/step_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/counted.hpp"

namespace gridsolve::mines {
namespace {

/// The form of a word that agrees with the length of a list.
const char* agreeing(const std::vector<Spot>& list, const char* singular, const char* plural) {
  return list.size() == 1 ? singular : plural;
}

class Describer {
 public:
  Describer(const Step& step, const Knowledge& known, const Names& names)
      : step_(step), known_(known), names_(names) {}

  [[nodiscard]] std::string text() const {
    switch (step_.kind) {
      case Step::Kind::single:
        return single();
      case Step::Kind::balance:
        return balance();
      case Step::Kind::chain:
        return chain();
      case Step::Kind::cases:
        return cases();
      case Step::Kind::mine_count:
        break;
    }
    return mine_count();
  }

 private:
  [[nodiscard]] std::string single() const {
    const Spot clue = step_.clues.front();
    const std::vector<Spot> mines = neighbours(clue, Status::mine);
    const std::vector<Spot> safe = neighbours(clue, Status::safe);
    if (step_.mines.empty()) {
      if (mines.empty()) return fmt::format("{} touches no mine, so {}.", clues(), conclusion());
      return fmt::format("{} already has its {} at {}, so {}.", clues(),
                         agreeing(mines, "mine", "mines"), cells(mines), conclusion());
    }
    const std::string given =
        safe.empty() ? ""
                     : fmt::format("as {} {} safe, ", cells(safe), agreeing(safe, "is", "are"));
    return fmt::format("{}{} needs {} and has only {}{}, so {}.", given, clues(),
                       needs(step_.clues),
                       counted(static_cast<int>(step_.mines.size()), "hidden neighbour"),
                       mines.empty() && safe.empty() ? "" : " left", conclusion());
  }

  [[nodiscard]] std::string balance() const {
    const std::string need =
        fmt::format("{}{} {} {}", pattern(), clues(), agreeing(step_.clues, "needs", "need"),
                    needs(step_.clues));
    const std::string limits = numbers(step_.limits);
    const std::vector<Spot> touched = cells_touched(known_, step_.clues);
    const bool limits_overlap =
        std::find_first_of(touched.begin(), touched.end(), step_.safe.begin(), step_.safe.end()) !=
        touched.end();
    if (step_.mines.empty() && !limits_overlap) {
      return fmt::format("{}, in cells that also touch {}. That satisfies {}, so {}.", need, limits,
                         agreeing(step_.limits, "the latter", "those numbers"), conclusion());
    }
    return fmt::format(
        "{}, and {} {} at most {} in the cells that they share{}. So {}.", need, limits,
        agreeing(step_.limits, "allows", "allow"), mines_needed(known_, step_.limits),
        limits_overlap ? ", or fewer if one mine touches two of them" : "", conclusion());
  }

  [[nodiscard]] std::string chain() const {
    std::string text = fmt::format("if {}, ", opposite_of_conclusion());
    for (const Consequence& next : step_.chain.consequences) {
      text += fmt::format("{} would make {} {}, ", numbers({next.clue}), cells(next.cells),
                          next.are_mines ? agreeing(next.cells, "a mine", "mines") : "safe");
    }
    return fmt::format("{}and {} would have too {} mines. So {}.", text,
                       numbers({step_.chain.broken_clue}),
                       step_.chain.has_too_many ? "many" : "few", conclusion());
  }

  [[nodiscard]] std::string cases() const {
    return fmt::format("try the ways to satisfy {} together. In every one, {}.", clues(),
                       conclusion());
  }

  [[nodiscard]] std::string mine_count() const {
    const int left = *known_.mines_left();
    const std::string start =
        fmt::format("mine count: {} {} left", counted(left, "mine"), left == 1 ? "is" : "are");
    if (step_.clues.empty() && left == 0) {
      return fmt::format("mine count: no mine is left to find, so {}.", conclusion());
    }
    if (step_.clues.empty()) {
      return fmt::format("{}, and just as many hidden cells, so {}.", start, conclusion());
    }
    const std::vector<Spot> touched = cells_touched(known_, step_.clues);
    if (std::binary_search(touched.begin(), touched.end(), step_.first_decided())) {
      return fmt::format("{}. If {}, no layout of exactly that many would satisfy {}, so {}.",
                         start, opposite_of_conclusion(), clues(), conclusion());
    }
    if (step_.mines.empty()) {
      return fmt::format("{}, and {} {} {}. None remains for other cells, so {}.", start, clues(),
                         agreeing(step_.clues, "needs", "need"), left == 1 ? "it" : "them all",
                         conclusion());
    }
    return fmt::format("{}, and {} can take only {}. The rest fill all other cells, so {}.", start,
                       clues(), left - static_cast<int>(step_.mines.size()), conclusion());
  }

  [[nodiscard]] std::vector<Spot> neighbours(Spot centre, Status status) const {
    std::vector<Spot> spots;
    known_.grid().for_each_neighbour(centre, known_.around(centre, status),
                                     [&](Spot spot) { spots.push_back(spot); });
    return spots;
  }

  [[nodiscard]] std::vector<Cell> as_cells(const std::vector<Spot>& spots) const {
    std::vector<Cell> list(spots.size());
    std::transform(spots.begin(), spots.end(), list.begin(),
                   [&](Spot spot) { return known_.grid().cell(spot); });
    return list;
  }

  [[nodiscard]] std::string cells(const std::vector<Spot>& spots) const {
    return names_.cells(as_cells(spots));
  }
  [[nodiscard]] std::string numbers(const std::vector<Spot>& spots) const {
    return names_.numbers(as_cells(spots));
  }
  [[nodiscard]] std::string clues() const { return numbers(step_.clues); }

  [[nodiscard]] bool touch_known_mines(const std::vector<Spot>& spots) const {
    return std::any_of(spots.begin(), spots.end(),
                       [&](Spot clue) { return known_.around(clue, Status::mine) != 0; });
  }

  /// "2 mines", or "1 more mine".
  [[nodiscard]] std::string needs(const std::vector<Spot>& spots) const {
    return counted(mines_needed(known_, spots), touch_known_mines(spots) ? "more mine" : "mine");
  }

  [[nodiscard]] std::string conclusion() const {
    std::string text;
    if (!step_.mines.empty()) {
      text = cells(step_.mines) + agreeing(step_.mines, " is a mine", " are mines");
    }
    if (!step_.safe.empty()) {
      if (!text.empty()) text += ", and ";
      text += cells(step_.safe) + agreeing(step_.safe, " is safe", " are safe");
    }
    return text;
  }

  [[nodiscard]] std::string opposite_of_conclusion() const {
    return cells({step_.first_decided()}) + (step_.mines.empty() ? " were a mine" : " were safe");
  }

  [[nodiscard]] bool is_clue_needing(Spot spot, int mines) const {
    return known_.is_clue(spot) && known_.mines_needed(spot) == mines;
  }

  /// The longer pattern along a wall that begins with a 1 and a 2, or else just "1-2".
  [[nodiscard]] const char* name_from(Spot one, Spot two) const {
    const int step = two - one;
    const auto lines_wall = [&](Spot clue) {
      return is_clue_needing(clue, 2) && std::popcount(known_.undecided_around(clue)) == 3;
    };
    const bool is_straight = std::abs(step) == 1 || std::abs(step) == known_.grid().stride();
    if (!is_straight || !lines_wall(two)) return "1-2";
    if (is_clue_needing(two + step, 1)) return "1-2-1";
    return lines_wall(two + step) && is_clue_needing(two + 2 * step, 1) ? "1-2-2-1" : "1-2";
  }

  /// What players call a pair of numbers, with a colon; empty if it has no name.
  [[nodiscard]] std::string pattern() const {
    if (step_.clues.size() != 1 || step_.limits.size() != 1) return "";
    const Spot clue = step_.clues.front();
    const Spot limit = step_.limits.front();
    if (known_.mines_needed(limit) != 1 || known_.mines_needed(clue) > 2) return "";
    return fmt::format(
        "{} pattern{}: ", known_.mines_needed(clue) == 1 ? "1-1" : name_from(limit, clue),
        touch_known_mines({clue, limit}) ? ", less the known mines" : "");
  }

  const Step& step_;
  const Knowledge& known_;
  const Names& names_;
};

}  // namespace

std::string describe(const Step& step, const Knowledge& known, const Names& names) {
  std::string text = Describer(step, known, names).text();
  if (text.front() >= 'a') text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

}  // namespace gridsolve::mines

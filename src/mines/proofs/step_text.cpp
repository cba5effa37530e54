#include "mines/proofs/step_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/counted.hpp"
#include "mines/proofs/patterns.hpp"

namespace gridsolve::mines {
namespace {

/// More cells than this are described, not listed.
constexpr int most_listed = 3;

class StepWriter {
 public:
  StepWriter(const Knowledge& known, const Premises& premises, const Letters& letters)
      : known_(known), premises_(premises), letters_(letters) {}

  std::string write(const Step& step, Spot move) {
    const std::string verdict =
        premises_.name_cells({step.cells.front()}) + (step.are_mines ? " is a mine" : " is safe");
    if (step.direct) {
      lead_in_ = pattern_name(known_, *step.direct);
      Inference root = *step.direct;
      root.cells = step.cells;
      add_link(root);
      const bool hides_move = root.cell_count > most_listed &&
                              std::binary_search(step.cells.begin(), step.cells.end(), move);
      if (hides_move) add("one of them is " + premises_.name_cells({move}));
    } else if (step.refutation) {
      is_supposed_ = true;
      add_refutation(*step.refutation, "");
      add((step.refutation->cases.empty() ? "so " : "neither case works, so ") + verdict);
    } else {
      add(fmt::format("a search that is too long to show tries every way to satisfy {}{}",
                      premises_.name_numbers(step.evidence.clues),
                      step.evidence.uses_mine_count ? ", with the mine count" : ""));
      add("in each of them " + verdict);
    }
    return text_ + letters_.unseen_parts(step, premises_);
  }

 private:
  void add(const std::string& words) {
    std::string sentence = std::exchange(lead_in_, "") + words + '.';
    if (sentence.front() >= 'a') sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
    text_ += (text_.empty() ? "" : " ") + sentence;
  }

  /// "needs", or under a supposition "would need".
  [[nodiscard]] std::string verb(std::string_view plain, std::string_view as_fact) const {
    return is_supposed_ ? fmt::format("would {}", plain) : std::string(as_fact);
  }

  [[nodiscard]] std::string number(const Inference& inference) const {
    return premises_.name_numbers({inference.source});
  }

  /// "the 2 at (2,2) needs 1 more mine"
  [[nodiscard]] std::string need(const Inference& inference) const {
    return fmt::format("{} {} {}", number(inference), verb("need", "needs"),
                       counted(inference.needed, inference.has_mines ? "more mine" : "mine"));
  }

  static std::string amount(const Inference& bound) {
    return fmt::format("{}{}",
                       bound.is_exact     ? ""
                       : bound.is_at_most ? "at most "
                                          : "at least ",
                       bound.mines);
  }

  /// "1 from A", "at most 2 from B"
  [[nodiscard]] std::vector<std::string> supplies(const Inference& inference) const {
    std::vector<std::string> parts;
    parts.reserve(inference.groups.size());
    const bool are_exact = std::all_of(inference.groups.begin(), inference.groups.end(),
                                       [](const Inference& group) { return group.is_exact; });
    for (const Inference& group : inference.groups) {
      // After an "at least", a bare number would seem to be a bound too.
      parts.push_back((group.is_exact && !are_exact ? "exactly " : "") + amount(group) + " from " +
                      letters_.name_of(group.cells));
    }
    return parts;
  }

  [[nodiscard]] std::string need_and_supply(const Inference& inference,
                                            const std::vector<std::string>& parts) const {
    return fmt::format("{} and {} {}", need(inference), is_supposed_ ? "get" : "gets",
                       listed(parts));
  }

  void add_groups_of(const Inference& inference) {
    for (const Inference& group : inference.groups) add_group(group);
  }

  void add_group(const Inference& bound) {
    add_groups_of(bound);
    const std::string name = letters_.name_of(bound.cells);
    if (bound.groups.empty() && bound.is_exact)
      return add(fmt::format("{}, in {}", need(bound), name));
    const std::string result =
        fmt::format("so {} {} {}", name, verb("hold", "holds"), amount(bound));
    if (bound.groups.empty() && bound.is_at_most)
      return add(fmt::format("{}, {}", need(bound), result));
    const std::string spare = counted(bound.spare_cells.size(), "cell") + " outside " + name;
    if (bound.groups.empty()) {
      return add(fmt::format("{} and {} only {}, {}", need(bound), is_supposed_ ? "have" : "has",
                             spare, result));
    }
    std::vector<std::string> parts = supplies(bound);
    if (!bound.is_at_most && !bound.spare_cells.empty()) {
      parts.push_back(fmt::format("at most {} from {}", bound.spare_cells.size(),
                                  premises_.name_cells(bound.spare_cells)));
    }
    add(fmt::format("{}, {}", need_and_supply(bound, parts), result));
  }

  /// "(1,2) and (1,3) are safe", or for many cells `description` in their place.
  [[nodiscard]] std::string conclusion(const Inference& link,
                                       const std::string& description) const {
    const bool is_listed =
        link.cell_count <= most_listed && static_cast<int>(link.cells.size()) == link.cell_count;
    const bool is_one = is_listed && link.cell_count == 1;
    return fmt::format("so {} {} {}", is_listed ? premises_.name_cells(link.cells) : description,
                       verb("be", is_one ? "is" : "are"),
                       link.is_at_most ? "safe"
                       : is_one        ? "a mine"
                                       : "mines");
  }

  static bool is_contradiction(const Inference& link) {
    return link.is_at_most ? link.mines < 0 : link.mines > link.cell_count;
  }

  void add_link(const Inference& link) {
    if (link.source == the_mine_count) return add_mine_count(link);
    if (link.groups.empty()) return add_single(link);
    add_groups_of(link);
    std::vector<std::string> parts = supplies(link);
    if (!link.is_at_most && parts.size() == 1 && link.groups.front().is_exact)
      parts.front().insert(0, "only ");
    const std::string start = need_and_supply(link, parts);
    if (!is_contradiction(link)) {
      add(start + ", " +
          conclusion(link, fmt::format("its {} other hidden neighbours", link.cell_count)));
    } else if (link.is_at_most || link.cell_count == 0) {
      add(start + (link.is_at_most ? ", which is too many" : ", which is too few"));
    } else {
      add(fmt::format("{}, with only {} for the rest", start, counted(link.cell_count, "cell")));
    }
  }

  void add_single(const Inference& link) {
    if (is_contradiction(link)) {
      if (link.is_at_most) return add(number(link) + " would have too many mines");
      return add(fmt::format(
          "{} but have {} left", need(link),
          link.cell_count == 0 ? "no cell" : "only " + counted(link.cell_count, "cell")));
    }
    if (link.is_at_most) {
      const std::string state = !link.has_mines ? "touches no mine"
                                : is_supposed_  ? "would be full"
                                                : "already has " + mines_of(link.source);
      return add(
          fmt::format("{} {}, {}", number(link), state,
                      conclusion(link, fmt::format("its {} {}hidden neighbours", link.cell_count,
                                                   link.has_mines ? "other " : ""))));
    }
    const bool has_lost_cells =
        is_supposed_ || link.has_mines || known_.around(link.source, Status::safe) != 0;
    add(fmt::format("{} and {} only {}{}, {}", need(link), is_supposed_ ? "have" : "has",
                    counted(link.cell_count, "hidden neighbour"), has_lost_cells ? " left" : "",
                    conclusion(link, "they")));
  }

  /// "its mine at (1,2)", "its 3 mines"
  [[nodiscard]] std::string mines_of(Spot clue) const {
    std::vector<Spot> mines;
    known_.grid().for_each_neighbour(clue, known_.around(clue, Status::mine),
                                     [&](Spot mine) { mines.push_back(mine); });
    if (mines.size() > 2) return fmt::format("its {} mines", mines.size());
    return fmt::format("its {} at {}", mines.size() == 1 ? "mine" : "mines",
                       premises_.name_cells(mines));
  }

  void add_mine_count(const Inference& link) {
    const char* const where = known_.crop() ? " in view" : "";
    if (link.needed < 0)
      return add(fmt::format("that would be more mines{} than the mine count allows", where));
    const std::string left =
        fmt::format("the mine count {} {}{}{}", verb("leave", "leaves"),
                    known_.crop() && link.needed > 0 ? "at most " : "",
                    link.needed == 0 ? "no mine" : counted(link.needed, "mine"),
                    known_.crop() ? where : " to find");
    const std::string all_others = fmt::format(
        "all {}hidden cells{}", link.groups.empty() && !is_supposed_ ? "" : "other ", where);
    const std::string room = fmt::format(
        "{} {} only {}", link.groups.empty() ? ", and there" : ". There",
        verb("be", link.cell_count == 1 ? "is" : "are"),
        counted(link.cell_count, link.groups.empty() ? "hidden cell" : "other hidden cell"));
    const std::string end = is_contradiction(link)
                                ? (link.is_at_most ? ", which is too many" : ", which is too few")
                                : ", " + conclusion(link, all_others);
    if (link.groups.empty()) return add(left + (link.is_at_most ? "" : room) + end);
    add(left);
    add_groups_of(link);
    std::string sum;
    bool is_exact = true;
    for (const Inference& group : link.groups) {
      sum += (sum.empty() ? "" : " + ") + std::to_string(group.mines);
      is_exact &= group.is_exact;
    }
    const int total = link.needed - link.mines;
    std::vector<std::string> names;
    names.reserve(link.groups.size());
    for (const Inference& group : link.groups) names.push_back(letters_.name_of(group.cells));
    const std::string taken = fmt::format(
        "{} {} {}{}", listed(names), verb("take", names.size() == 1 ? "takes" : "take"),
        is_exact          ? ""
        : link.is_at_most ? "at least "
                          : "at most ",
        names.size() == 1 ? counted(total, "mine") : fmt::format("{} = {} mines", sum, total));
    if (link.is_at_most)
      return add(taken + (is_contradiction(link) ? "" : ", which is all of them") + end);
    add(fmt::format("{}, which leaves {}{}{}", taken, link.mines,
                    link.cell_count == 0 ? " with nowhere to go" : room,
                    link.cell_count == 0 ? "" : end));
  }

  void add_refutation(const Refutation& refutation, const std::string& label) {
    lead_in_ = fmt::format("{}if {} were {}, ", label.empty() ? "" : "case " + label + ": ",
                           premises_.name_cells({refutation.supposed.spot}),
                           refutation.supposed.is_mine ? "a mine" : "safe");
    for (const Inference& link : refutation.links) {
      if (lead_in_.empty()) lead_in_ = "then ";
      add_link(link);
    }
    if (refutation.cases.empty()) return;
    add("there would be two cases for " +
        premises_.name_cells({refutation.cases.front().supposed.spot}));
    const std::string outer = label.empty() ? "" : label + ".";
    add_refutation(refutation.cases.front(), outer + "1");
    add_refutation(refutation.cases.back(), outer + "2");
  }

  const Knowledge& known_;
  const Premises& premises_;
  const Letters& letters_;
  std::string text_;
  /// Words that the next sentence begins with.
  std::string lead_in_;
  bool is_supposed_ = false;
};

}  // namespace

std::string describe(const Step& step, const Knowledge& known, const Premises& premises,
                     const Letters& letters, Spot move) {
  return StepWriter(known, premises, letters).write(step, move);
}

}  // namespace gridsolve::mines

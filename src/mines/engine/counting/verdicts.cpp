#include "mines/engine/counting/verdicts.hpp"

#include <algorithm>

namespace gridsolve::mines {
namespace {

/// A patch is two by two blocks, so that patches overlap by half.
constexpr int block_side = 4;
constexpr int patch_side = 2 * block_side;

/// The first cells of the patches that hold some of the clues.
std::vector<Cell> patches_around(const PaddedGrid& grid, const std::vector<Spot>& clues) {
  std::vector<Cell> corners;
  for (const Spot clue : clues) {
    const Cell cell = grid.cell(clue);
    const Cell block{cell.row - cell.row % block_side, cell.column - cell.column % block_side};
    for (const std::int64_t row : {block.row - block_side, block.row}) {
      for (const std::int64_t column : {block.column - block_side, block.column}) {
        corners.push_back({std::max<std::int64_t>(row, 0), std::max<std::int64_t>(column, 0)});
      }
    }
  }
  std::sort(corners.begin(), corners.end());
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  return corners;
}

class PatchSolver {
 public:
  PatchSolver(const Knowledge& knowledge, ComponentFinder& finder, Certainties& found)
      : knowledge_(knowledge), finder_(finder), found_(found) {}

  /// Solves the parts of a patch that hold one of the sorted `changed` clues.
  void solve(Cell corner, const std::vector<Spot>& changed) {
    const PaddedGrid& grid = knowledge_.grid();
    const Area area{corner,
                    {std::min<std::int64_t>(corner.row + patch_side, grid.rows()) - 1,
                     std::min<std::int64_t>(corner.column + patch_side, grid.columns()) - 1}};
    solved_.clear();
    for (std::int64_t row = area.first.row; row <= area.last.row; ++row) {
      const Spot last = grid.spot({row, area.last.column});
      auto clue = std::lower_bound(changed.begin(), changed.end(), grid.spot({row, corner.column}));
      for (; clue != changed.end() && *clue <= last; ++clue) {
        if (std::find(solved_.begin(), solved_.end(), *clue) == solved_.end()) solve(*clue, area);
      }
    }
  }

 private:
  void solve(Spot clue, const Area& area) {
    finder_.build(knowledge_, clue, component_, &area);
    for (const Clue& member : component_.clues) solved_.push_back(member.spot);
    Budget nothing(0);
    if (!compiler_.compile(component_, nothing, circuit_)) return;
    found_.possible &= circuit_.is_possible();
    verdicts_.clear();
    add_verdicts(component_, circuit_, nullptr, verdicts_, found_);
  }

  const Knowledge& knowledge_;
  ComponentFinder& finder_;
  Certainties& found_;
  CircuitCompiler compiler_;
  Component component_;
  Circuit circuit_;
  std::vector<Spot> solved_;
  std::vector<Verdict> verdicts_;
};

}  // namespace

void add_verdicts(const Component& component, const Circuit& circuit,
                  const std::vector<double>* leaf_weights, std::vector<Verdict>& verdicts,
                  Certainties& found) {
  std::size_t next = 0;
  for (std::size_t index = 0; index < component.groups.size(); ++index) {
    const Group& group = component.groups[index];
    bool can_be_safe = false;
    bool can_be_mine = false;
    for (; next < circuit.leaves.size() && circuit.leaves[next].group == static_cast<int>(index);
         ++next) {
      if (leaf_weights != nullptr && (*leaf_weights)[next] == 0) continue;
      can_be_safe |= circuit.leaves[next].mines < group.size;
      can_be_mine |= circuit.leaves[next].mines > 0;
    }
    verdicts.push_back(verdict_of(can_be_safe, can_be_mine));
    if (can_be_safe == can_be_mine) continue;
    std::vector<Spot>& list = can_be_mine ? found.mines : found.safe;
    for (const Spot cell : component.cells_of(group)) list.push_back(cell);
  }
}

bool settle_patches(const Knowledge& knowledge, std::vector<Spot> changed, ComponentFinder& finder,
                    Budget& budget, Certainties& found) {
  constexpr std::uint64_t steps_per_patch = 2000;
  const std::size_t found_before = found.safe.size() + found.mines.size();
  std::sort(changed.begin(), changed.end());
  PatchSolver solver(knowledge, finder, found);
  for (const Cell corner : patches_around(knowledge.grid(), changed)) {
    solver.solve(corner, changed);
    budget.pass_time(steps_per_patch);
  }
  return !found.possible || found.safe.size() + found.mines.size() > found_before;
}

}  // namespace gridsolve::mines

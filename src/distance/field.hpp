#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "distance/input.hpp"
#include "distance/marks/marks.hpp"
#include "distance/pass/pass.hpp"

namespace gridsolve::distance {

/// A distance map that is not stored: the marks from which any of its layers can be worked out.
struct Field {
  Stack sites;
  Spacing spacing;
  Border border = Border::blocked;
  Marks marks;
  /// The width of the ring of marks around the sites, if one stands for the border.
  int ring = 0;
  /// If the sites are cells of regions, the regions. The marks then lie between the layers.
  const Regions* regions = nullptr;

  /// The sites with their ring.
  [[nodiscard]] Stack lattice() const { return sites.grown(2 * ring); }
  /// Whether its squared lengths fit narrow `Lengths`.
  [[nodiscard]] bool is_narrow() const;
};

/// The field of a mask, which may have no mark.
[[nodiscard]] Field field_of_rows(const Input& input, MaskView rows, const Execution& execution);
/// The field of the input as a mask. Throws `NoAnswer` if nothing is marked.
[[nodiscard]] Field field_of_mask(const Input& input, const Execution& execution);
/// The field in which regions block each other. Throws `NoAnswer` if nothing does.
[[nodiscard]] Field field_of_regions(const Input& input, const Regions& regions,
                                     const Execution& execution);

/// For one line after another, each site's distance to the nearest mark in any layer.
class Heights {
 public:
  explicit Heights(int columns);

  /// Fastest for a mask's next row.
  const std::int32_t* measure(const MarksView& marks, int layer, int line, int gap);
  /// For each column of the last line, the last marked layer up to the line's own.
  [[nodiscard]] const std::int32_t* above() const { return above_.data<std::int32_t>(); }
  void restart() { next_layer_ = -1; }

 private:
  Buffer heights_;
  Buffer above_;
  Buffer below_;
  int next_layer_ = -1;
};

/// One thread's memory for working out a field's layers.
class LayerPass {
 public:
  /// Receives the squared distances of a line's sites.
  using Visitor = std::function<void(int layer, int line, Lengths squared)>;

  explicit LayerPass(const Field& field);

  void run(int layer, const Visitor& visit);
  /// See `Pass::restart`.
  void restart();

 private:
  [[nodiscard]] double ceiling_for(int layer) const;
  void confine_across(int layer);

  const Field& field_;
  Stack lattice_;
  std::ptrdiff_t pitch_;
  Heights heights_;
  OwnLengths layer_;
  OwnLengths line_;
  OwnLengths confined_;
  std::optional<Pass> across_;
  Pass along_;
  /// The layer that was last worked out, if its largest squared distance was noted.
  std::optional<int> last_layer_;
  std::int32_t last_highest_ = 0;
};

/// Shares out `count` items that each cost about a layer. Calls `body(begin, end, pass)` for
/// stretches of at least `least` items.
void share_layers(const Field& field, int count, int least, const Execution& execution,
                  const std::function<void(int begin, int end, LayerPass& pass)>& body);

/// Visits every line of a field, from several threads and in any order.
void for_each_line(const Field& field, const Execution& execution, const LayerPass::Visitor& visit);

}  // namespace gridsolve::distance

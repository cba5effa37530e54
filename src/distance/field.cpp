#include "distance/field.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "distance/marks/kernels.hpp"
#include "distance/marks/mark_sites.hpp"
#include "distance/regions/kernels.hpp"
#include "distance/tasks.hpp"

namespace gridsolve::distance {

bool Field::is_narrow() const {
  const Stack size = lattice();
  const double lines = size.is_volume ? size.lines + line_slack : 0;
  return spacing.whole &&
         spacing.squared(size.columns + line_slack, lines, size.layers) < narrow_limit;
}

Field field_of_rows(const Input& input, MaskView rows, const Execution& execution) {
  return {input.sites(), input.spacing, input.border,
          mark_sites(rows, input.cells, input.model, input.border, execution),
          ring_width(input.model, input.border)};
}

Field field_of_mask(const Input& input, const Execution& execution) {
  BitMask storage;
  const MaskView rows = input.rows(storage, execution_step(execution, 0, 0.5));
  Field field = field_of_rows(input, rows, execution_step(execution, 0.5, 1));
  if (field.marks.is_empty()) throw_nothing_blocked(input.cells);
  return field;
}

Field field_of_regions(const Input& input, const Regions& regions, const Execution& execution) {
  if (input.border == Border::open && regions.is_one_solid_region()) {
    throw_nothing_blocked(input.cells);
  }
  const bool corners = input.model == CircleModel::corner;
  return {input.sites(),
          input.spacing,
          input.border,
          mark_boundaries(regions, input.cells, 0, corners, input.border, execution),
          0,
          corners ? nullptr : &regions};
}

Heights::Heights(int columns)
    : heights_(columns, sizeof(std::int32_t)),
      above_(columns, sizeof(std::int32_t)),
      below_(columns, sizeof(std::int32_t)) {}

const std::int32_t* Heights::measure(const MarksView& marks, int layer, int line, int gap) {
  const MarksView own = columns_of(marks, line * marks.pitch, marks.pitch);
  const bool restart = layer != next_layer_ || own.columns != marks.columns;
  GRIDSOLVE_KERNEL(column_distances)(own, layer, gap, restart, above_.data<std::int32_t>(),
                                     below_.data<std::int32_t>(), heights_.data<std::int32_t>());
  next_layer_ = layer + 1;
  return heights_.data<std::int32_t>();
}

LayerPass::LayerPass(const Field& field)
    : field_(field),
      lattice_(field.lattice()),
      pitch_(field.marks.view().pitch),
      heights_(field.marks.view().pitch),
      layer_(lattice_.lines == 1 ? pitch_ : (lattice_.lines + 3) * pitch_, field.is_narrow()),
      line_(pitch_, layer_.narrow),
      confined_(field.regions != nullptr ? pitch_ : 0, layer_.narrow),
      along_(lattice_.columns, field.spacing.x_weight, layer_.narrow) {
  if (lattice_.lines > 1)
    across_.emplace(lattice_.lines, field.spacing.y_weight, layer_.narrow, true);
}

void LayerPass::restart() {
  along_.restart();
  if (across_) across_->restart();
}

// No site is farther from a mark than the farthest of the last layer, plus the way between the
// layers. Cutting values off there changes no result, but ends the pass across the lines sooner.
double LayerPass::ceiling_for(int layer) const {
  if (!last_layer_) return INFINITY;
  const double radius =
      std::sqrt(last_highest_) + std::abs(layer - *last_layer_) * field_.spacing.z_step;
  return radius * radius + 1;
}

// With regions, a pass also takes values from cells outside a site's run. Those mean nothing, but
// are never lower than what the run's own ends give. So each pass is followed by those ends.
void LayerPass::run(int layer, const Visitor& visit) {
  const Spacing& spacing = field_.spacing;
  const Regions* regions = field_.regions;
  const int ring = field_.ring;
  const double ceiling = ceiling_for(layer);
  const bool notes_highest = across_ && layer_.narrow;
  if (notes_highest) last_layer_ = layer;
  last_highest_ = 0;
  for (int line = 0; line < lattice_.lines; ++line) {
    const std::int32_t* heights =
        heights_.measure(field_.marks.view(), layer + ring, line, regions != nullptr ? 1 : 0);
    GRIDSOLVE_KERNEL(square_heights)(heights, lattice_.columns, spacing.z_weight, ceiling, false,
                                     layer_.from(line * pitch_));
  }
  for (int first = 0; across_ && first < lattice_.columns; first += strip_lines) {
    across_->across({layer_.from(first), std::min(strip_lines, lattice_.columns - first), pitch_});
  }
  if (regions != nullptr && lattice_.is_volume) confine_across(layer);
  for (int line = 0; line < field_.sites.lines; ++line) {
    const Lengths values = layer_.from((line + (lattice_.is_volume ? ring : 0)) * pitch_);
    along_.along(values, line_);
    if (regions != nullptr) {
      GRIDSOLVE_KERNEL(confine_to_runs)(line_, lattice_.columns, spacing.x_weight,
                                        regions->row(layer * lattice_.lines + line),
                                        field_.border == Border::blocked, confined_);
    }
    const Lengths squared = regions != nullptr ? confined_ : line_.from(ring);
    if (notes_highest) {
      last_highest_ = std::max(
          last_highest_, GRIDSOLVE_KERNEL(highest_of)(static_cast<std::int32_t*>(squared.data),
                                                      field_.sites.columns));
    }
    visit(layer, line, squared);
  }
}

void LayerPass::confine_across(int layer) {
  const Marks ends = mark_boundaries(*field_.regions, {lattice_.lines, 1, lattice_.columns},
                                     layer * lattice_.lines, false, field_.border, {1});
  heights_.restart();
  for (int line = 0; line < lattice_.lines; ++line) {
    GRIDSOLVE_KERNEL(square_heights)(heights_.measure(ends.view(), line, 0, 1), lattice_.columns,
                                     field_.spacing.y_weight, INFINITY, true,
                                     layer_.from(line * pitch_));
  }
  heights_.restart();
}

void share_layers(const Field& field, int count, int least, const Execution& execution,
                  const std::function<void(int begin, int end, LayerPass& pass)>& body) {
  constexpr std::int64_t site_cost = 8;
  const Stack size = field.lattice();
  const Tasks tasks(count, site_cost * size.lines * std::max(size.columns, line_slack), execution,
                    least);
  std::vector<std::unique_ptr<LayerPass>> passes(tasks.workers());
  tasks.run([&](std::int64_t begin, std::int64_t end, unsigned worker) {
    if (!passes[worker]) passes[worker] = std::make_unique<LayerPass>(field);
    passes[worker]->restart();
    body(static_cast<int>(begin), static_cast<int>(end), *passes[worker]);
  });
}

void for_each_line(const Field& field, const Execution& execution,
                   const LayerPass::Visitor& visit) {
  share_layers(field, field.sites.layers, 1, execution, [&](int begin, int end, LayerPass& pass) {
    for (int layer = begin; layer < end; ++layer) pass.run(layer, visit);
  });
}

}  // namespace gridsolve::distance

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <unordered_map>

#include "core/elements.hpp"
#include "distance/regions/kernels.hpp"
#include "distance/regions/scan.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::distance {
namespace {

/// Where values are not adjacent along x, this many layers are copied together, so that a cache
/// line that runs across the layers is read only once.
constexpr int layers_per_copy = 16;

/// The label that a value stands for, or nothing if it is none.
template <class T>
std::optional<std::int64_t> as_label(T value, std::int64_t background) {
  if constexpr (std::is_floating_point_v<T>) {
    if (std::isnan(value)) return background;
    if (value != std::floor(value) || value < -0x1p63 || value >= 0x1p63) return std::nullopt;
  } else if constexpr (std::is_same_v<T, std::uint64_t>) {
    if (value > INT64_MAX) return std::nullopt;
  }
  return static_cast<std::int64_t>(value);
}

[[noreturn]] void refuse_label(const std::string& value, Stack stack, int layer, int line, int x) {
  throw Error(fmt::format(
      "the cell at x = {}, y = {} holds {}, but a label must be a whole number below 2^63; number "
      "the regions anew",
      x, stack.is_volume ? fmt::format("{}, z = {}", line, layer) : std::to_string(layer), value));
}

template <class T>
void copy_layers(const VolumeView& values, int first, int end, std::vector<T>& copies) {
  const std::size_t layer_size = values.shape.rows * values.shape.columns;
  copies.resize((end - first) * layer_size);
  for (std::size_t line = 0; line < values.shape.rows; ++line) {
    for (std::size_t x = 0; x < values.shape.columns; ++x) {
      T* copy = &copies[line * values.shape.columns + x];
      for (int layer = first; layer < end; ++layer) {
        copy[(layer - first) * layer_size] = element_at<T>(values.plane(layer), line, x);
      }
    }
  }
}

template <class T>
void scan_labels(const VolumeView& values, Stack stack, std::int64_t background, Scan& scan) {
  std::vector<std::int64_t>& labels = scan.regions.labels;
  std::vector<T> copies;
  std::vector<std::uint64_t> changes(words_for(stack.columns));
  std::unordered_map<std::int64_t, std::uint32_t> numbers;
  const bool adjacent = values.column_stride == sizeof(T);
  for (int layer = scan.first_layer; layer < scan.end_layer; ++layer) {
    const std::size_t copied = (layer - scan.first_layer) % layers_per_copy;
    if (!adjacent && copied == 0) {
      copy_layers(values, layer, std::min(layer + layers_per_copy, scan.end_layer), copies);
    }
    for (int line = 0; line < stack.lines; ++line) {
      const T* row = adjacent ? &element_at<T>(values.plane(layer), line, 0)
                              : &copies[(copied * stack.lines + line) * stack.columns];
      GRIDSOLVE_KERNEL(find_changes)(row, sizeof(T), stack.columns, changes.data());
      for_each_stretch(changes, stack.columns, [&](int left, int right) {
        const std::optional<std::int64_t> label = as_label(row[left], background);
        if (!label) refuse_label(fmt::format("{}", row[left]), stack, layer, line, left);
        if (*label == background) return;
        const auto [entry, added] = numbers.try_emplace(*label, labels.size());
        if (added) labels.push_back(*label);
        // 0 and -0 are one label, though their bytes differ.
        if (*label == 0 && !scan.row.empty() && scan.row.back().end == left &&
            scan.row.back().region == entry->second) {
          scan.row.back().end = right;
        } else {
          scan.row.push_back({left, right, entry->second});
        }
      });
      scan.end_row(line);
    }
  }
}

}  // namespace

Regions find_labels(const VolumeView& values, Stack stack, std::int64_t background,
                    const Execution& execution) {
  const bool adjacent = values.column_stride == static_cast<int>(element_size(values.type));
  return scan_layers(stack, adjacent ? 1 : layers_per_copy, execution, [&](Scan& scan) {
    visit_element_type(values.type, [&](auto zero) {
      scan_labels<decltype(zero)>(values, stack, background, scan);
    });
  });
}

}  // namespace gridsolve::distance

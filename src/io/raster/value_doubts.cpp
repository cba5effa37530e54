#include "io/raster/value_doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <optional>
#include <utility>

#include "core/bit_mask_words.hpp"
#include "core/elements.hpp"

namespace gridsolve::io {
namespace {

/// The first value that is visible, and free by `rule`.
std::optional<double> first_value(const GridView& values, const FreeRule& rule,
                                  std::vector<std::uint64_t>& bits,
                                  const std::uint64_t* visible = nullptr) {
  const std::size_t words = words_for(values.columns);
  bits.resize(values.rows * words);
  write_free_bits(values, rule, bits.data(), words);
  for (std::size_t at = 0; at < bits.size(); ++at) {
    if (const std::uint64_t word = visible != nullptr ? bits[at] & visible[at] : bits[at]) {
      return element_as_double(values, at / words, at % words * word_bits + std::countr_zero(word));
    }
  }
  return std::nullopt;
}

/// The same cells with the axes in the order of their strides, so that rows are quick to read.
VolumeView in_memory_order(const VolumeView& volume) {
  using Extent = std::pair<std::size_t, std::ptrdiff_t>;
  std::array<Extent, 3> axes{{{volume.shape.planes, volume.plane_stride},
                              {volume.shape.rows, volume.row_stride},
                              {volume.shape.columns, volume.column_stride}}};
  // An axis that only repeats its values may be far longer than memory.
  for (auto& [length, stride] : axes) length = stride == 0 ? 1 : length;
  std::sort(axes.begin(), axes.end(), [](Extent a, Extent b) {
    return std::pair(a.first == 1, std::abs(a.second)) >
           std::pair(b.first == 1, std::abs(b.second));
  });
  return {volume.data,    volume.type,    {axes[0].first, axes[1].first, axes[2].first},
          axes[0].second, axes[1].second, axes[2].second};
}

enum class Rows { all, some };

/// Hands `look` rows of the volume, a few at a time, until it returns true. Tells whether it did.
template <class Look>
bool any_rows(const VolumeView& any_order, Rows which, Look look) {
  constexpr std::size_t few_cells = std::size_t{1} << 16;
  // A prime, so that the rows that are taken do not follow a pattern in the data.
  constexpr std::size_t sampling_step = 31;
  if (any_order.shape.planes == 0 || any_order.shape.rows == 0 || any_order.shape.columns == 0)
    return false;
  const VolumeView volume = in_memory_order(any_order);
  const VolumeShape shape = volume.shape;
  const std::size_t step = which == Rows::all || shape.cells() <= few_cells ? 1 : sampling_step;
  const std::size_t at_once = few_cells / shape.columns + 1;
  for (std::size_t z = 0; z < shape.planes; ++z) {
    for (std::size_t row = z % step; row < shape.rows; row += at_once * step) {
      GridView rows =
          grid_rows(volume.plane(z), row, std::min(at_once, (shape.rows - row + step - 1) / step));
      rows.row_stride *= static_cast<std::ptrdiff_t>(step);
      if (look(rows)) return true;
    }
  }
  return false;
}

}  // namespace

void ValueCensus::look_at(const GridView& values, const std::uint64_t* visible) {
  while (!has_several()) {
    const std::optional<double> value = first_value(values, unmet_, bits_, visible);
    // An integer that a double rounds is found again and again, and is still one value.
    if (!value || *value == unmet_.values.back()) return;
    unmet_.values.push_back(*value);
  }
}

void ValueCensus::doubt(std::string_view chosen, const Remedy& remedy, Doubts& doubts) const {
  const std::vector<double>& met = unmet_.values;
  if (has_several()) {
    doubts.warn("several-values",
                fmt::format("there are several values other than 0 (such as {:g} and {:g}), and "
                            "all count as {}",
                            met[1], met[2], chosen),
                remedy);
  } else if (met.back() == -1) {
    doubts.warn("background",
                fmt::format("the only value other than 0 is -1, and it counts as {}", chosen),
                {"if -1 is the background", "value", "0"});
  }
}

Remedy threshold_remedy() {
  return {"to say what they mean", "threshold", "T, --value V or --labels"};
}

void doubt_mask(const VolumeView& mask, bool may_be_labels, Doubts& doubts) {
  ValueCensus census;
  any_rows(mask, Rows::some, [&](const GridView& rows) {
    census.look_at(rows);
    return census.has_several();
  });
  std::vector<std::uint64_t> bits;
  const bool looks_like_labels = may_be_labels && census.has_several() && !is_floating(mask.type) &&
                                 any_rows(mask, Rows::some, [&](const GridView& rows) {
                                   return first_value(rows, {.values = {0}}, bits).has_value();
                                 });
  census.doubt("free",
               looks_like_labels ? Remedy{"if they are labels", "labels"} : threshold_remedy(),
               doubts);
}

void doubt_labels(const VolumeView& labels, Doubts& doubts) {
  if (labels.type < ElementType::int8) return;
  std::vector<std::uint64_t> bits;
  const auto find = [&](Rows which, const FreeRule& rule) {
    std::optional<double> found;
    any_rows(labels, which, [&](const GridView& rows) {
      found = first_value(rows, rule, bits);
      return found.has_value();
    });
    return found;
  };
  const std::optional<double> negative = find(Rows::some, {.threshold = 0, .invert = true});
  if (!negative || !find(Rows::all, {.values = {0}})) return;
  // A background lies below all other labels, and no labels count down to it.
  if (find(Rows::all, {.threshold = negative, .invert = true}) ||
      (*negative != -1 && find(Rows::all, {.values = {*negative + 1}}))) {
    return;
  }
  doubts.warn("background",
              fmt::format("the label {} counts as a region, and 0 as the background", *negative),
              {"if it is the other way round", "background", fmt::format("{}", *negative)});
}

}  // namespace gridsolve::io

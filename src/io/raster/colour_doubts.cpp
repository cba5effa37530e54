#include "io/raster/colour_doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "core/elements.hpp"

namespace gridsolve::io {
namespace {

/// The first pixel from `column` on that differs from the one before it, or the end.
std::size_t next_change(const GridView& samples, std::size_t column) {
  constexpr std::size_t stretch = 32;
  const auto* const bytes = static_cast<const char*>(samples.data);
  const auto size = static_cast<std::size_t>(samples.column_stride);
  const std::size_t end = samples.columns * size;
  std::size_t at = column * size;
  while (at + stretch <= end && std::memcmp(bytes + at, bytes + at - size, stretch) == 0) {
    at += stretch;
  }
  while (at < end && bytes[at] == bytes[at - size]) ++at;
  return at / size;
}

}  // namespace

void ColourCensus::look_at(const PixelReader& reader, const Values& values) {
  const Raster& raster = reader.raster();
  if (reader.reads_channel() || (!raster.is_colour && raster.palette.empty())) return;
  for (std::size_t column = 0;
       column < values.row.columns && entries_.size() < most_entries && changes_left_ > 0;
       column = next_change(reader.samples(), column + 1)) {
    if (column > 0) --changes_left_;
    if (values.is_visible(column)) add(reader, values, column);
  }
}

void ColourCensus::add(const PixelReader& reader, const Values& values, std::size_t column) {
  const auto sample = [&](std::size_t channel) {
    return element_as_double(reader.samples(), channel, column);
  };
  Entry entry{{}, 0, element_as_double(values.row, 0, column)};
  if (reader.raster().is_colour) {
    entry.parts = {sample(0), sample(1), sample(2)};
  } else {
    entry.index = static_cast<unsigned>(sample(0));
    const Colour colour = reader.raster().palette[entry.index];
    entry.parts = {1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue};
  }
  if (std::find(entries_.begin(), entries_.end(), entry) == entries_.end())
    entries_.push_back(entry);
}

bool ColourCensus::shares_value(const Entry& entry) const {
  return std::any_of(entries_.begin(), entries_.end(), [&](const Entry& other) {
    return other.value == entry.value && other != entry;
  });
}

void ColourCensus::doubt_palette(const PixelReader& reader, bool takes_zero_as_background,
                                 Doubts& doubts) const {
  const Raster& raster = reader.raster();
  // The slices of a volume may each have a palette of their own.
  if (raster.palette.empty() || raster.planes > 1) return;
  const auto zero = std::find_if(entries_.begin(), entries_.end(),
                                 [](const Entry& entry) { return entry.index == 0; });
  for (const Entry& entry : entries_) {
    const double grey = entry.parts[0];
    if (shares_value(entry)) {
      return doubts.warn(
          "palette", fmt::format("several palette entries are the grey {}, and count as one", grey),
          {"to tell them apart", "channel", "index"});
    }
    if (reader.reads_greys()) continue;
    if (is_grey(raster.palette)) {
      const bool is_mask = takes_zero_as_background || raster.sample.bits == 1;
      if (is_mask ? (grey == 0) == (entry.index == 0) : grey == entry.index) continue;
      return doubts.warn("palette",
                         fmt::format("the stored values count, although the palette shows {} as "
                                     "the grey {}",
                                     entry.index, grey),
                         {"to read the greys", "channel", "red"});
    }
    if (!takes_zero_as_background || zero == entries_.end() || !entry.is_grey()) continue;
    if (grey == 0 ? zero->parts != entry.parts : grey == Colour::full && !zero->is_grey()) {
      return doubts.warn(
          "palette",
          fmt::format("colours count by their palette index, so the colour at index "
                      "0 is the background, and the {} at index {} is not",
                      grey == 0 ? "black" : "white", entry.index),
          {"if it is the other way round", "background", std::to_string(entry.index)});
    }
  }
}

void ColourCensus::doubt_brightness(const FreeRule& rule, Doubts& doubts) const {
  constexpr std::array<const char*, 3> names = {"red", "green", "blue"};
  std::vector<std::size_t> varying;
  for (std::size_t part = 0; part < names.size(); ++part) {
    const auto differs = [&](const Entry& entry) {
      return entry.parts[part] != entries_[0].parts[part];
    };
    if (std::any_of(entries_.begin(), entries_.end(), differs)) varying.push_back(part);
  }
  if (varying.empty()) return;
  const Remedy remedy{"to read one channel as it is stored", "channel", names[varying[0]]};
  const auto is_class = [&](const Entry& entry) { return entry.parts[varying[0]] != 0; };
  if (varying.size() == 1 && std::count_if(entries_.begin(), entries_.end(), is_class) > 1) {
    return doubts.warn(
        "channel",
        fmt::format("only {} varies in this picture{}, but a pixel counts by its "
                    "brightness, which merges such values",
                    remedy.value, entries_.size() < most_entries ? "" : "'s first colours"),
        remedy);
  }
  for (const Entry& entry : entries_) {
    if (std::count(rule.values.begin(), rule.values.end(), entry.value) > 0 &&
        shares_value(entry)) {
      return doubts.warn(
          "channel",
          fmt::format("several colours have the brightness {}, and count as one", entry.value),
          remedy);
    }
  }
}

}  // namespace gridsolve::io

#include "io/raster/pixels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>

#include "core/bit_mask_words.hpp"
#include "core/elements.hpp"
#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

template <class T, unsigned Channels, class Value, class Combine>
const Value* combine_pixels(const GridView& samples, Scratch& scratch, Combine combine) {
  const T* const pixels = static_cast<const T*>(samples.data);
  const std::size_t count = samples.columns;
  Value* const values = scratch.room_for<Value>(count);
  for (std::size_t index = 0; index < count; ++index) {
    const T* const pixel = pixels + index * Channels;
    values[index] = combine(pixel[0], pixel[1], pixel[2]);
  }
  return values;
}

// A fixed number of channels lets the compiler use vectors.
template <class T, class Combine>
const void* combine_colours(const GridView& samples, Scratch& scratch, Combine combine) {
  using Value = std::invoke_result_t<Combine, T, T, T>;
  return samples.rows == 3 ? combine_pixels<T, 3, Value>(samples, scratch, combine)
                           : combine_pixels<T, 4, Value>(samples, scratch, combine);
}

template <class T>
const void* brightness_of(const GridView& samples, Scratch& scratch) {
  return combine_colours<T>(samples, scratch,
                            [](T red, T green, T blue) { return brightness(red, green, blue); });
}

template <class T, class Code>
const void* codes_of(const GridView& samples, Scratch& scratch) {
  return combine_colours<T>(samples, scratch, [](T red, T green, T blue) {
    constexpr unsigned bits = 8 * sizeof(T);
    return (Code{red} << bits | green) << bits | blue;
  });
}

void require_grey(const GridView& samples, const Run& run) {
  for (std::size_t index = 0; index < samples.columns; ++index) {
    const double red = element_as_double(samples, 0, index);
    if (red != element_as_double(samples, 1, index) ||
        red != element_as_double(samples, 2, index)) {
      throw Refusal({"channel",
                     fmt::format("cell {},{} has a colour, but a matrix has one number a cell",
                                 run.row, run.column + index * run.step),
                     {"unless you save the picture in grey", "channel", "red, green or blue"}});
    }
  }
}

/// Floats match as in GDAL, since writers round the no-data value when they print it.
template <class T>
bool is_no_data(T sample, T no_data) {
  if constexpr (std::is_floating_point_v<T>) {
    constexpr T tolerance = 2 * std::numeric_limits<float>::epsilon();
    return (sample == no_data) |
           (std::abs(sample - no_data) < std::abs(sample + no_data) * tolerance);
  } else {
    return sample == no_data;
  }
}

/// A byte for each sample, 0 where it is no-data. It serves where equal doubles are not the test.
GridView differences(const GridView& row, NoData no_data, Scratch& scratch) {
  auto* const differs = scratch.room_for<std::uint8_t>(row.columns);
  visit_element_type(row.type, [&](auto zero) {
    using T = decltype(zero);
    const auto compare = [differs, samples = static_cast<const T*>(row.data), count = row.columns,
                          mark = no_data.as<T>()](std::size_t step) {
      for (std::size_t at = 0; at < count; ++at)
        differs[at] = !is_no_data(samples[at * step], mark);
    };
    // A step that is known when compiling lets the compiler use vectors.
    return row.column_stride == sizeof(T) ? compare(1) : compare(row.column_stride / sizeof(T));
  });
  return grid_view(differs, 1, row.columns);
}

}  // namespace

void visible_free_bits(const Values& values, const FreeRule& rule,
                       std::vector<std::uint64_t>& bits) {
  bits.resize(words_for(values.row.columns));
  write_free_bits(values.row, rule, bits.data(), 0);
  if (values.visible == nullptr) return;
  for (std::size_t word = 0; word < bits.size(); ++word) bits[word] &= values.visible[word];
}

bool is_grey(const std::vector<Colour>& palette) {
  return std::all_of(palette.begin(), palette.end(), [](Colour colour) {
    return colour.alpha == 0 || (colour.red == colour.green && colour.green == colour.blue);
  });
}

PixelReader::PixelReader(const Raster& raster, ColourReading reading,
                         std::optional<Channel> channel)
    : raster_(raster), reading_(reading) {
  if (!raster.palette.empty()) {
    reads_greys_ = is_grey(raster.palette) && !raster.palette_only_shows;
    // An index past the palette's end shows as black.
    raster_.palette.resize(greys_.size());
    for (std::size_t index = 0; index < greys_.size(); ++index) {
      greys_[index] = raster_.palette[index].red;
      alphas_[index] = raster_.palette[index].alpha;
      palette_hides_ = palette_hides_ || alphas_[index] == 0;
    }
  }
  if (channel && !raster.is_chosen_channel) {
    choose(*channel);
  } else if (raster.is_colour && reading == ColourReading::code &&
             is_floating(raster.sample.type)) {
    throw Error("colours with float samples cannot be labels; save the picture with 8-bit samples");
  }
}

void PixelReader::choose(Channel channel) {
  using Kind = Channel::Kind;
  const bool has_palette = !raster_.palette.empty();
  reads_channel_ = true;
  reads_greys_ = has_palette && (channel.kind == Kind::colour ||
                                 (channel.kind == Kind::alpha && !raster_.has_alpha));
  if (reads_greys_) {
    for (std::size_t index = 0; index < greys_.size(); ++index) {
      const Colour colour = raster_.palette[index];
      const std::array parts{colour.red, colour.green, colour.blue};
      greys_[index] = channel.kind == Kind::alpha ? colour.alpha : parts.at(channel.number);
    }
  } else if (channel.kind == Kind::alpha) {
    if (!raster_.has_alpha) throw Error("there is no --channel alpha: the file has none");
    sample_ = raster_.channels() - 1;
  } else if (channel.kind == Kind::index) {
    if (raster_.is_colour) throw Error("there is no --channel index: the file has no palette");
  } else if (raster_.is_colour || channel.kind == Kind::numbered) {
    check_index("channel", channel.number, raster_.channels(), "channel");
    sample_ = channel.number;
  }
}

ElementType PixelReader::type() const {
  return raster_.scaling ? ElementType::float64 : unscaled_type();
}

ElementType PixelReader::unscaled_type() const {
  if (!raster_.is_colour || reads_channel_ || reading_ != ColourReading::code) {
    return raster_.sample.type;
  }
  return raster_.sample.type == ElementType::uint8 ? ElementType::uint32 : ElementType::uint64;
}

Values PixelReader::read(const Run& run) {
  const unsigned channels = raster_.channels();
  const auto size = static_cast<std::ptrdiff_t>(element_size(raster_.sample.type));
  samples_ = {widen_samples(run.pixels, run.count * channels, raster_.sample, widened_),
              raster_.sample.type,
              channels,
              run.count,
              size,
              size * static_cast<std::ptrdiff_t>(channels)};
  find_visible(run);
  const void* const values = raster_.is_colour && !reads_channel_ ? read_colours(run)
                             : reads_greys_                       ? look_up(greys_)
                                                                  : read_sample();
  const auto value_size = static_cast<std::ptrdiff_t>(element_size(unscaled_type()));
  const GridView row{values, unscaled_type(), 1, run.count, 0, value_size};
  return {raster_.scaling ? grid_view(scale(row), 1, run.count) : row,
          visible_.empty() ? nullptr : visible_.data()};
}

const double* PixelReader::scale(const GridView& row) {
  auto* const values = scaled_.room_for<double>(row.columns);
  visit_element_type(row.type, [&, scaling = *raster_.scaling](auto zero) {
    const auto* const stored = static_cast<const decltype(zero)*>(row.data);
    std::transform(stored, stored + row.columns, values, [scaling](auto number) {
      return static_cast<double>(number) * scaling.slope + scaling.intercept;
    });
  });
  return values;
}

const void* PixelReader::read_colours(const Run& run) {
  const bool as_code = reading_ == ColourReading::code;
  if (reading_ == ColourReading::grey_only) require_grey(samples_, run);
  switch (samples_.type) {
    case ElementType::uint8:
      return as_code ? codes_of<std::uint8_t, std::uint32_t>(samples_, values_)
                     : brightness_of<std::uint8_t>(samples_, values_);
    case ElementType::uint16:
      return as_code ? codes_of<std::uint16_t, std::uint64_t>(samples_, values_)
                     : brightness_of<std::uint16_t>(samples_, values_);
    case ElementType::float32:
      return brightness_of<float>(samples_, values_);
    default:
      return brightness_of<double>(samples_, values_);
  }
}

const void* PixelReader::read_sample() {
  if (samples_.rows == 1) return samples_.data;
  return visit_element_type(samples_.type, [this](auto zero) -> const void* {
    using T = decltype(zero);
    const GridView samples = grid_rows(samples_, sample_, 1);
    T* const values = values_.room_for<T>(samples.columns);
    for (std::size_t at = 0; at < samples.columns; ++at) values[at] = element_at<T>(samples, 0, at);
    return values;
  });
}

const std::uint8_t* PixelReader::look_up(const ByteTable& table) {
  const GridView samples = samples_;
  auto* const values = values_.room_for<std::uint8_t>(samples.columns);
  for (std::size_t index = 0; index < samples.columns; ++index) {
    values[index] = table[element_at<std::uint8_t>(samples, 0, index)];
  }
  return values;
}

void PixelReader::find_visible(const Run& run) {
  const bool alpha_hides = raster_.has_alpha && !reads_channel_;
  const bool palette_hides = palette_hides_ && !reads_channel_;
  if (!alpha_hides && !palette_hides && raster_.no_data.empty() && !raster_.valid) return;
  bits_.resize(words_for(run.count));
  visible_.assign(bits_.size(), all_bits);
  if (!raster_.no_data.empty()) hide_no_data();
  if (alpha_hides) keep_visible(grid_rows(samples_, samples_.rows - 1, 1));
  if (palette_hides) keep_visible(grid_view(look_up(alphas_), 1, run.count));
  if (raster_.valid != nullptr) {
    auto* const valid = values_.room_for<std::uint8_t>(run.count);
    for (std::size_t index = 0; index < run.count; ++index) {
      valid[index] = raster_.valid->is_free(run.row, run.column + index * run.step);
    }
    keep_visible(grid_view(valid, 1, run.count));
  }
}

// One channel that differs from no-data makes a pixel visible.
void PixelReader::hide_no_data() {
  std::fill(visible_.begin(), visible_.end(), 0);
  for (std::size_t channel = 0; channel < raster_.no_data.size(); ++channel) {
    const GridView samples = grid_rows(samples_, channel, 1);
    const NoData no_data = raster_.no_data[channel];
    if (is_floating(samples.type) || element_size(samples.type) == sizeof(double)) {
      write_free_bits(differences(samples, no_data, values_), {}, bits_.data(), 0);
    } else {
      write_free_bits(samples, {.values = {no_data.real}, .invert = true}, bits_.data(), 0);
    }
    for (std::size_t word = 0; word < bits_.size(); ++word) visible_[word] |= bits_[word];
  }
}

void PixelReader::keep_visible(const GridView& row) {
  write_free_bits(row, {}, bits_.data(), 0);
  for (std::size_t word = 0; word < bits_.size(); ++word) visible_[word] &= bits_[word];
}

}  // namespace gridsolve::io

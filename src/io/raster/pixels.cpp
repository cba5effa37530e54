#include "io/raster/pixels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>

#include "core/bit_mask_words.hpp"
#include "core/elements.hpp"

namespace gridsolve::io {
namespace {

template <class T>
T brightness(T red, T green, T blue) {
  // The weights of ITU-R BT.601 in 65536ths, which sum to exactly one.
  constexpr std::uint32_t red_weight = 19595;
  constexpr std::uint32_t green_weight = 38470;
  constexpr std::uint32_t blue_weight = 7471;
  constexpr std::uint32_t one = 65536;
  if constexpr (std::is_floating_point_v<T>) {
    if (red == green && green == blue) return red;
    return (red * red_weight + green * green_weight + blue * blue_weight) / one;
  } else {
    const std::uint32_t sum = red * red_weight + green * green_weight + blue * blue_weight;
    return static_cast<T>(std::max<std::uint32_t>((sum + one / 2) / one, sum != 0));
  }
}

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
      throw Error(fmt::format(
          "cell {},{} has a colour, but a matrix has one number a cell; save the picture in grey",
          run.row, run.column + index * run.step));
    }
  }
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

PixelReader::PixelReader(const Raster& raster, ColourReading reading)
    : raster_(raster), reading_(reading) {
  if (raster.is_colour && reading == ColourReading::code && is_floating(raster.sample.type)) {
    throw Error("colours with float samples cannot be labels; save the picture with 8-bit samples");
  }
  if (raster.palette.empty()) return;
  palette_is_grey_ = is_grey(raster.palette);
  // An index past the palette's end shows as black.
  raster_.palette.resize(greys_.size());
  for (std::size_t index = 0; index < greys_.size(); ++index) {
    greys_[index] = raster_.palette[index].red;
    alphas_[index] = raster_.palette[index].alpha;
    palette_hides_ = palette_hides_ || alphas_[index] == 0;
  }
}

ElementType PixelReader::type() const {
  if (!raster_.is_colour || reading_ != ColourReading::code) return raster_.sample.type;
  return raster_.sample.type == ElementType::uint8 ? ElementType::uint32 : ElementType::uint64;
}

Values PixelReader::read(const Run& run) {
  const unsigned channels = raster_.channels();
  const auto size = static_cast<std::ptrdiff_t>(element_size(raster_.sample.type));
  samples_ = {unpack_samples(run.pixels, run.count * channels, raster_.sample, unpacked_),
              raster_.sample.type,
              channels,
              run.count,
              size,
              size * static_cast<std::ptrdiff_t>(channels)};
  find_visible(run);
  const void* const values = raster_.is_colour  ? read_colours(run)
                             : palette_is_grey_ ? look_up(greys_)
                                                : read_first_channel();
  return {{values, type(), 1, run.count, 0, static_cast<std::ptrdiff_t>(element_size(type()))},
          visible_.empty() ? nullptr : visible_.data()};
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

const void* PixelReader::read_first_channel() {
  if (samples_.rows == 1) return samples_.data;
  return visit_element_type(samples_.type, [this](auto zero) -> const void* {
    using T = decltype(zero);
    const GridView samples = samples_;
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
  if (!raster_.has_alpha && !palette_hides_ && raster_.no_data.empty() && !raster_.valid) return;
  bits_.resize(words_for(run.count));
  visible_.assign(bits_.size(), raster_.no_data.empty() ? all_bits : 0);
  // One channel that differs from no-data makes a pixel visible.
  for (std::size_t channel = 0; channel < raster_.no_data.size(); ++channel) {
    write_free_bits(grid_rows(samples_, channel, 1),
                    {.values = {raster_.no_data[channel]}, .invert = true}, bits_.data(), 0);
    for (std::size_t word = 0; word < bits_.size(); ++word) visible_[word] |= bits_[word];
  }
  if (raster_.has_alpha) keep_visible(grid_rows(samples_, samples_.rows - 1, 1));
  if (palette_hides_) keep_visible(grid_view(look_up(alphas_), 1, run.count));
  if (raster_.valid != nullptr) {
    auto* const valid = values_.room_for<std::uint8_t>(run.count);
    for (std::size_t index = 0; index < run.count; ++index) {
      valid[index] = raster_.valid->is_free(run.row, run.column + index * run.step);
    }
    keep_visible(grid_view(valid, 1, run.count));
  }
}

void PixelReader::keep_visible(const GridView& row) {
  write_free_bits(row, {}, bits_.data(), 0);
  for (std::size_t word = 0; word < bits_.size(); ++word) visible_[word] &= bits_[word];
}

}  // namespace gridsolve::io

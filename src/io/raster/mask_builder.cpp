#include "io/raster/mask_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "core/bit_mask_words.hpp"
#include "io/raster/bytes.hpp"

namespace gridsolve::io {
namespace {

// Files put the first pixel in a byte's high bit, and masks in its low bit.
std::uint64_t mirror_each_byte(std::uint64_t word) {
  word = (word & 0xF0F0F0F0F0F0F0F0) >> 4 | (word & 0x0F0F0F0F0F0F0F0F) << 4;
  word = (word & 0xCCCCCCCCCCCCCCCC) >> 2 | (word & 0x3333333333333333) << 2;
  return (word & 0xAAAAAAAAAAAAAAAA) >> 1 | (word & 0x5555555555555555) << 1;
}

bool has_cell(const BitMask& mask, bool free) {
  const std::size_t last = mask.words_per_row() - 1;
  const std::uint64_t flip = free ? 0 : all_bits;
  for (std::size_t row = 0; row < mask.rows(); ++row) {
    const std::uint64_t* const words = mask.row(row);
    if (std::any_of(words, words + last, [flip](std::uint64_t word) { return word != flip; }) ||
        ((words[last] ^ flip) & last_word_bits(mask.columns())) != 0) {
      return true;
    }
  }
  return false;
}

}  // namespace

MaskBuilder::MaskBuilder(FreeRule rule, std::optional<Channel> channel)
    : rule_(std::move(rule)), is_explicit_(names_free_values(rule_)), channel_(channel) {}

void MaskBuilder::begin(const Raster& raster) {
  if (!reader_) {
    first_ = raster;
    mask_ = BitMask(0, raster.columns);
    mask_.reserve_rows(raster.planes * raster.rows);
  }
  reader_.emplace(raster, ColourReading::brightness, channel_);
  if (raster.is_lossy && !is_explicit_) rule_.threshold = std::ceil(white_sample(raster) / 2);
  free_bit_values_.reset();
  if (raster.sample.bits == 1 && raster.channels() == 1 && raster.valid == nullptr &&
      machine_is_little_endian) {
    constexpr std::uint8_t zero_then_one = 0b0100'0000;
    find_free_bits({&zero_then_one, 2});
    free_bit_values_ = bits_[0];
  }
}

void MaskBuilder::put(const Run& run) {
  if (free_bit_values_) {
    take_one_bit_pixels(run);
  } else {
    find_free_bits(run);
  }
  place(run);
}

void MaskBuilder::find_free_bits(const Run& run) {
  const Values values = reader_->read(run);
  if (!is_explicit_) values_.look_at(values.row, values.visible);
  colours_.look_at(*reader_, values);
  visible_free_bits(values, rule_, bits_);
}

void MaskBuilder::take_one_bit_pixels(const Run& run) {
  const std::uint64_t where_zero = (*free_bit_values_ & 1) != 0 ? all_bits : 0;
  const std::uint64_t where_one = (*free_bit_values_ & 2) != 0 ? all_bits : 0;
  bits_.resize(words_for(run.count));
  std::memcpy(bits_.data(), run.pixels, (run.count + 7) / 8);
  for (std::uint64_t& word : bits_) {
    const std::uint64_t ones = mirror_each_byte(word);
    word = (ones & where_one) | (~ones & where_zero);
  }
  bits_.back() &= last_word_bits(run.count);
}

void MaskBuilder::place(const Run& run) {
  // Memory is touched only for rows that really arrive.
  const std::size_t row = run.plane * first_.rows + run.row;
  if (row >= mask_.rows()) mask_.append_rows(row + 1 - mask_.rows());
  std::uint64_t* const words = mask_.row(row) + run.column / word_bits;
  const std::size_t shift = run.column % word_bits;
  const std::size_t count = bits_.size();
  if (run.step > 1) {
    for (std::size_t index = 0; index < run.count; ++index) {
      const std::size_t column = shift + index * run.step;
      words[column / word_bits] |= ((bits_[index / word_bits] >> (index % word_bits)) & 1)
                                   << (column % word_bits);
    }
    return;
  }
  for (std::size_t word = 0; word < count; ++word) words[word] |= bits_[word] << shift;
  if (shift == 0) return;
  for (std::size_t word = 1; word < words_for(shift + run.count); ++word) {
    words[word] |= bits_[word - 1] >> (word_bits - shift);
  }
}

BitMask MaskBuilder::finish(Doubts& doubts) {
  warn_of_values(doubts);
  warn_of_nothing_chosen(doubts);
  return std::move(mask_);
}

void MaskBuilder::warn_of_values(Doubts& doubts) const {
  const std::string_view chosen = rule_.invert ? "blocked" : "free";
  const std::size_t earlier = doubts.size();
  if (first_.is_lossy && !is_explicit_) {
    if (!values_.has_several()) return;
    return doubts.warn("lossy",
                       fmt::format("JPEG compression blurs values, so those from {} up count as {}",
                                   rule_.threshold.value_or(0), chosen),
                       {"to change that", "threshold", "T"});
  }
  colours_.doubt_palette(*reader_, !is_explicit_, doubts);
  if (first_.is_colour) colours_.doubt_brightness(rule_, doubts);
  if (doubts.size() == earlier) values_.doubt(chosen, threshold_remedy(), doubts);
}

void MaskBuilder::warn_of_nothing_chosen(Doubts& doubts) const {
  constexpr std::string_view kind = "nothing-chosen";
  const std::uint8_t zero = 0;
  std::uint64_t zero_is_free = 0;
  write_free_bits(grid_view(&zero, 1, 1), rule_, &zero_is_free, 0);
  if (zero_is_free != 0 && !first_.no_data.empty() && first_.no_data[0].real == 0 &&
      !has_cell(mask_, true)) {
    return doubts.warn(kind,
                       "no cell is free, since this file marks 0 as no-data, which is always "
                       "blocked; `gdal_translate -a_nodata none IN out.tif` removes the mark");
  }
  if (has_cell(mask_, !rule_.invert)) return;
  if (is_explicit_) {
    const bool has_colours = first_.is_colour && !channel_;
    doubts.warn(kind,
                rule_.threshold ? fmt::format("no cell reaches the threshold {}", *rule_.threshold)
                                : "no cell has a value that was asked for",
                has_colours ? Remedy{"to compare one colour in place of the brightness", "channel",
                                     "red, green or blue"}
                            : Remedy{});
  } else if (first_.has_alpha && !channel_ && !rule_.invert) {
    doubts.warn(kind, "every pixel is black or transparent",
                {"to make the black ones free", "invert"});
  }
}

}  // namespace gridsolve::io

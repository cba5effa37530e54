#include "io/raster/mask_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "core/bit_mask_words.hpp"
#include "core/elements.hpp"
#include "io/raster/bytes.hpp"

namespace gridsolve::io {
namespace {

/// Zero and two others are enough to show that "all but zero" is a guess.
constexpr std::size_t telling_values = 3;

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

MaskBuilder::MaskBuilder(FreeRule rule)
    : rule_(std::move(rule)), is_explicit_(names_free_values(rule_)) {}

void MaskBuilder::begin(const Raster& raster) {
  reader_.emplace(raster, ColourReading::brightness);
  mask_ = BitMask(0, raster.columns);
  mask_.reserve_rows(raster.rows);
  if (raster.is_lossy && !is_explicit_) rule_.threshold = std::ceil(white_sample(raster) / 2);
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
  if (!is_explicit_) note_new_values(values);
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

void MaskBuilder::note_new_values(const Values& values) {
  while (unmet_.values.size() < telling_values) {
    visible_free_bits(values, unmet_, bits_);
    const auto word =
        std::find_if(bits_.begin(), bits_.end(), [](std::uint64_t bits) { return bits != 0; });
    if (word == bits_.end()) return;
    const std::size_t index = (word - bits_.begin()) * word_bits + std::countr_zero(*word);
    unmet_.values.push_back(element_as_double(values.row, 0, index));
  }
}

void MaskBuilder::place(const Run& run) {
  // Memory is touched only for rows that really arrive.
  if (run.row >= mask_.rows()) mask_.append_rows(run.row + 1 - mask_.rows());
  std::uint64_t* const words = mask_.row(run.row) + run.column / word_bits;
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

BitMask MaskBuilder::finish(Warnings& warnings) {
  warn_of_values(warnings);
  warn_of_nothing_chosen(warnings);
  return std::move(mask_);
}

void MaskBuilder::warn_of_values(Warnings& warnings) const {
  if (unmet_.values.size() < telling_values) return;
  const std::string_view chosen = rule_.invert ? "blocked" : "free";
  if (rule_.threshold) {
    warnings.push_back(fmt::format(
        "JPEG compression blurs values, so those from {} up count as {}; --threshold changes that",
        *rule_.threshold, chosen));
    return;
  }
  warnings.push_back(fmt::format(
      "there are several values other than 0 (such as {:g} and {:g}), and all count as {}; say "
      "what they mean with --threshold, --value or --labels",
      unmet_.values[1], unmet_.values[2], chosen));
}

void MaskBuilder::warn_of_nothing_chosen(Warnings& warnings) const {
  if (has_cell(mask_, !rule_.invert)) return;
  if (is_explicit_) {
    warnings.push_back(rule_.threshold
                           ? fmt::format("no cell reaches --threshold {}", *rule_.threshold)
                           : "no cell has a value that --value names");
  } else if (raster().has_alpha && !rule_.invert) {
    warnings.emplace_back(
        "every pixel is black or transparent; --invert makes the black ones free");
  }
}

}  // namespace gridsolve::io

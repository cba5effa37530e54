#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/free_bits.hpp"
#include "io/raster/colour_doubts.hpp"
#include "io/raster/pixels.hpp"
#include "io/raster/raster.hpp"
#include "io/raster/value_doubts.hpp"

namespace gridsolve::io {

/// Whether the user has said which values are free.
[[nodiscard]] inline bool names_free_values(const FreeRule& rule) {
  return rule.threshold || !rule.values.empty();
}

/// Turns pixels into bits as they arrive, and so never holds more than a run of them.
class MaskBuilder final : public RasterSink {
 public:
  explicit MaskBuilder(FreeRule rule, std::optional<Channel> channel = {});

  void begin(const Raster& raster) override;
  void put(const Run& run) override;

  [[nodiscard]] const Raster& raster() const { return first_; }
  /// With the threshold that a lossy format brings.
  [[nodiscard]] const FreeRule& rule() const { return rule_; }
  /// The mask, with its planes one below the other. It adds doubts where the rule does not seem to
  /// fit the values.
  [[nodiscard]] BitMask finish(Doubts& doubts);

 private:
  void find_free_bits(const Run& run);
  void take_one_bit_pixels(const Run& run);
  void place(const Run& run);
  void warn_of_values(Doubts& doubts) const;
  void warn_of_nothing_chosen(Doubts& doubts) const;

  FreeRule rule_;
  bool is_explicit_;
  std::optional<Channel> channel_;
  Raster first_;
  std::optional<PixelReader> reader_;
  BitMask mask_;
  /// For pixels of one bit: bit 0 says whether a 0 is free, and bit 1 whether a 1 is.
  std::optional<std::uint64_t> free_bit_values_;
  ValueCensus values_;
  ColourCensus colours_;
  std::vector<std::uint64_t> bits_;
};

}  // namespace gridsolve::io

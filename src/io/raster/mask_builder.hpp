#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/free_bits.hpp"
#include "io/raster/pixels.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Whether the user has said which values are free.
[[nodiscard]] inline bool names_free_values(const FreeRule& rule) {
  return rule.threshold || !rule.values.empty();
}

/// Turns pixels into bits as they arrive, and so never holds more than a run of them.
class MaskBuilder final : public RasterSink {
 public:
  explicit MaskBuilder(FreeRule rule);

  void begin(const Raster& raster) override;
  void put(const Run& run) override;

  [[nodiscard]] const Raster& raster() const { return reader_->raster(); }
  /// The mask, with warnings where the rule does not seem to fit the values.
  [[nodiscard]] BitMask finish(Warnings& warnings);

 private:
  void find_free_bits(const Run& run);
  void take_one_bit_pixels(const Run& run);
  void note_new_values(const Values& values);
  void place(const Run& run);
  void warn_of_values(Warnings& warnings) const;
  void warn_of_nothing_chosen(Warnings& warnings) const;

  FreeRule rule_;
  bool is_explicit_;
  std::optional<PixelReader> reader_;
  BitMask mask_;
  /// For pixels of one bit: bit 0 says whether a 0 is free, and bit 1 whether a 1 is.
  std::optional<std::uint64_t> free_bit_values_;
  /// Picks the values other than zero and those that have been met, up to two.
  FreeRule unmet_{.values = {0}, .invert = true};
  std::vector<std::uint64_t> bits_;
};

}  // namespace gridsolve::io

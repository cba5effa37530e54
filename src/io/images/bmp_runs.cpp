#include "io/images/bmp_runs.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

/// What the second byte of a pair means when the first is zero. Larger ones count literal pixels.
enum Escape : std::uint8_t { end_of_row, end_of_picture, jump };

class RunExpander {
 public:
  RunExpander(const Raster& raster, unsigned bits, RowOrder order, RasterSink& sink)
      : rows_(raster.rows), bits_(bits), order_(order), sink_(sink), indices_(raster.columns) {}

  void expand(ByteSource& source) {
    while (row_ < rows_) {
      const auto [count, value] = read_pair(source);
      if (count > 0) {
        for (unsigned index = 0; index < count; ++index) add(index_in(value, index));
      } else if (value == end_of_row) {
        finish_rows(1);
        column_ = 0;
      } else if (value == end_of_picture) {
        finish_rows(rows_);
      } else if (value == jump) {
        const auto [right, up] = read_pair(source);
        finish_rows(up);
        column_ += right;
      } else {
        add_literals(source, value);
      }
    }
  }

 private:
  static std::array<std::uint8_t, 2> read_pair(ByteSource& source) {
    std::array<std::uint8_t, 2> pair{};
    source.read(pair.data(), pair.size());
    return pair;
  }

  /// Indices of four bits take turns between the halves of their byte.
  [[nodiscard]] std::uint8_t index_in(std::uint8_t byte, unsigned place) const {
    if (bits_ == 8) return byte;
    return place % 2 == 0 ? byte >> 4 : byte & 0x0F;
  }

  void add_literals(ByteSource& source, unsigned count) {
    std::array<std::uint8_t, 256> bytes{};
    source.read(bytes.data(), (count * bits_ + 15) / 16 * 2);
    for (unsigned index = 0; index < count; ++index) add(index_in(bytes[index * bits_ / 8], index));
  }

  void add(std::uint8_t index) {
    // Some writers also encode the padding that an uncompressed row would have.
    constexpr std::size_t most_padding = 7;
    if (column_ < indices_.size()) indices_[column_] = index;
    if (++column_ > indices_.size() + most_padding) fail_corrupt("BMP", "a row is too long");
  }

  void finish_rows(std::size_t count) {
    for (; count > 0 && row_ < rows_; --count, ++row_) {
      sink_.put({indices_.data(), indices_.size(),
                 order_ == RowOrder::top_down ? row_ : rows_ - 1 - row_});
      std::fill(indices_.begin(), indices_.end(), 0);
    }
  }

  std::size_t rows_;
  unsigned bits_;
  RowOrder order_;
  RasterSink& sink_;
  std::vector<std::uint8_t> indices_;
  std::size_t row_ = 0;
  std::size_t column_ = 0;
};

}  // namespace

void put_bmp_runs(ByteSource& source, const Raster& raster, unsigned bits, RowOrder order,
                  RasterSink& sink) {
  // Runs reach 128 pixels a byte. Only skipping gets more, and no real picture is nearly all skips.
  constexpr std::uint64_t most_pixels_per_byte = 4096;
  source.require(std::uint64_t{raster.rows} * raster.columns / most_pixels_per_byte, raster);
  sink.begin(raster);
  RunExpander(raster, bits, order, sink).expand(source);
}

}  // namespace gridsolve::io

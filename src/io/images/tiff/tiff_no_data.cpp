#include "io/images/tiff/tiff_no_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include "core/elements.hpp"
#include "io/images/tiff/tiff_blocks.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/header_text.hpp"
#include "io/raster/mask_builder.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

// The rules are GDAL's, which writes these marks.

namespace gridsolve::io {
namespace {

constexpr std::uint32_t gdal_metadata_tag = 42112;
constexpr std::uint32_t gdal_no_data_tag = 42113;
constexpr double infinity = std::numeric_limits<double>::infinity();

double parse_no_data(std::string text) {
  // Old versions of Windows print 1.#INF and 1.#QNAN, and some locales a decimal comma.
  if (text.find("#INF") != std::string::npos) return text.starts_with('-') ? -infinity : infinity;
  if (text.find('#') != std::string::npos) return std::numeric_limits<double>::quiet_NaN();
  std::replace(text.begin(), text.end(), ',', '.');
  if (const auto value = number_in<double>(text)) return *value;
  fail_corrupt(tiff_kind, fmt::format("its no-data value {} is no number", quote(text)));
}

/// Nothing if no sample of this type can have the value.
std::vector<NoData> no_data_named(std::string_view text, ElementType type) {
  const double real = parse_no_data(std::string(text));
  return visit_element_type(type, [&](auto zero) -> std::vector<NoData> {
    using T = decltype(zero);
    using Limits = std::numeric_limits<T>;
    if constexpr (std::is_floating_point_v<T>) {
      constexpr double printing_error = 1e-10;
      if (!std::isfinite(real)) return {{real}};
      if (std::abs(real) / (1 + printing_error) > Limits::max()) return {};
      return {{std::clamp<double>(real, Limits::lowest(), Limits::max())}};
    } else {
      if (const auto whole = number_in<T>(text, true))
        return {{real, static_cast<std::uint64_t>(*whole)}};
      if (!(real >= static_cast<double>(Limits::lowest()) &&
            real < static_cast<double>(Limits::max()) + 1)) {
        return {};
      }
      return {{std::trunc(real), static_cast<std::uint64_t>(static_cast<T>(real))}};
    }
  });
}

/// The cells in which one sample is free by `rule`.
BitMask read_sample_mask(const TiffFile& file, TiffLayout layout, unsigned sample, FreeRule rule,
                         std::vector<NoData> no_data = {}) {
  const Raster& whole = layout.raster;
  layout.raster = {.rows = whole.rows,
                   .columns = whole.columns,
                   .sample = whole.sample,
                   .no_data = std::move(no_data)};
  MaskBuilder builder(std::move(rule));
  put_tiff_band(file, layout, sample, builder);
  Doubts ignored;
  return builder.finish(ignored);
}

template <class Combine>
void combine_into(std::optional<BitMask>& valid, BitMask more, Combine combine) {
  if (valid) {
    std::uint64_t* const words = more.row(0);
    std::transform(words, words + more.rows() * more.words_per_row(), valid->row(0), words,
                   combine);
  }
  valid = std::move(more);
}

/// With the item NODATA_VALUES, a cell is no-data where each band has its own value.
std::optional<BitMask> read_joint_no_data(const TiffFile& file, const TiffLayout& layout) {
  const std::string metadata = file.text(gdal_metadata_tag);
  std::string_view list = text_between(metadata, "<Item name=\"NODATA_VALUES\">", "<");
  std::vector<std::string_view> values;
  for (list = trim(list); !list.empty();) values.push_back(take_word(list));
  if (values.size() != layout.samples) return std::nullopt;
  std::optional<BitMask> valid;
  for (unsigned sample = 0; sample < layout.samples; ++sample) {
    combine_into(valid,
                 read_sample_mask(file, layout, sample, {.threshold = -infinity},
                                  no_data_named(values[sample], layout.raster.sample.type)),
                 std::bit_or());
  }
  return valid;
}

}  // namespace

std::optional<BitMask> read_tiff_no_data(TiffFile& file, const TiffImage& image, unsigned band,
                                         TiffLayout& layout) {
  Raster& raster = layout.raster;
  std::optional<BitMask> valid = read_joint_no_data(file, layout);
  if (const std::string text = file.text(gdal_no_data_tag); !valid && !trim(text).empty()) {
    raster.no_data = no_data_named(trim(text), raster.sample.type);
    if (raster.is_colour && !raster.no_data.empty())
      raster.no_data.resize(3, NoData(raster.no_data[0]));
  }
  if (layout.alpha_band && layout.alpha_band != band) {
    combine_into(valid, read_sample_mask(file, layout, *layout.alpha_band, {}), std::bit_and());
  }
  if (image.mask_directory) {
    file.go_to_directory(*image.mask_directory);
    const TiffLayout mask = read_tiff_layout(file);
    if (mask.raster.rows != raster.rows || mask.raster.columns != raster.columns) {
      fail_corrupt(tiff_kind, "its transparency mask has another size than its image");
    }
    combine_into(valid, read_sample_mask(file, mask, 0, {.threshold = 1}), std::bit_and());
    file.go_to_directory(image.directory);
    // This also tells libtiff once more how to decode the image.
    static_cast<void>(read_tiff_layout(file));
  }
  return valid;
}

}  // namespace gridsolve::io

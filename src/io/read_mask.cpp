#include "io/read_mask.hpp"

#include <utility>

#include "core/elements.hpp"
#include "io/contest/circle.hpp"
#include "io/decode.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/grid_builder.hpp"
#include "io/raster/mask_builder.hpp"
#include "io/raster/progress.hpp"

namespace gridsolve::io {
namespace {

/// The format, with text decided as `contest` or `table`.
Format exact_format(Input& input, const ReadOptions& options, Warnings& warnings) {
  const Format format = detect_format(input, options.from);
  if (is_text(format)) check_page(options.page, 1, {});
  if (format != Format::text) return format;
  return is_circle_contest(input, warnings) ? Format::contest : Format::table;
}

void put_bits(const BitMask& mask, RasterSink& sink) {
  sink.begin(sized_raster(mask.rows(), mask.columns()));
  std::vector<std::uint8_t> cells(mask.columns());
  for (std::size_t row = 0; row < mask.rows(); ++row) {
    for (std::size_t at = 0; at < cells.size(); ++at) cells[at] = mask.is_free(row, at);
    sink.put({cells.data(), cells.size(), row});
  }
}

void put_table(Input& input, TableOptions options, RasterSink& sink, Warnings& warnings) {
  options.purpose = TablePurpose::mask;
  const Grid table = read_table(input, options, warnings).grid;
  Raster raster = sized_raster(table.view.rows, table.view.columns);
  raster.sample = {table.view.type, 8 * static_cast<unsigned>(element_size(table.view.type))};
  sink.begin(raster);
  for (std::size_t row = 0; row < raster.rows; ++row) {
    sink.put({grid_rows(table.view, row, 1).data, raster.columns, row});
  }
}

template <class Builder>
MaskSource build(Builder& builder, Input& input, Format format, const ReadOptions& options,
                 MapCells cells, Warnings& warnings) {
  ProgressSink sink(builder, options.execution);
  if (format == Format::contest) {
    put_bits(read_circle_contest(input), sink);
  } else if (format == Format::table) {
    put_table(input, options.table, sink, warnings);
  } else {
    decode(format, {input, options.page, sink, warnings}, cells);
  }
  return {format == Format::contest, builder.raster().frame, builder.raster().picture_path};
}

}  // namespace

MaskFile read_mask(Input& input, const ReadOptions& options, const FreeRule& rule,
                   Warnings& warnings) {
  const Format format = exact_format(input, options, warnings);
  if (format == Format::contest && !names_free_values(rule) && !rule.invert) {
    return {read_circle_contest(input), {.is_contest = true}};
  }
  MaskBuilder builder(rule);
  const MapCells cells =
      names_free_values(rule) ? MapCells::picture_values : MapCells::free_or_blocked;
  MaskSource source = build(builder, input, format, options, cells, warnings);
  return {builder.finish(warnings), std::move(source)};
}

LabelFile read_labels(Input& input, const ReadOptions& options, const std::vector<double>& kept,
                      Warnings& warnings) {
  GridBuilder builder(GridBuilder::Purpose::labels, kept);
  MaskSource source = build(builder, input, exact_format(input, options, warnings), options,
                            MapCells::picture_values, warnings);
  if (builder.raster().is_lossy) {
    warnings.emplace_back("JPEG compression blurs labels into many others; save them as PNG");
  }
  return {builder.grid(), std::move(source)};
}

}  // namespace gridsolve::io

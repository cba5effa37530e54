#include "io/read_mask.hpp"

#include <utility>

#include "core/elements.hpp"
#include "io/columns.hpp"
#include "io/contest/circle.hpp"
#include "io/decode.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/mask_builder.hpp"
#include "io/raster/progress.hpp"

namespace gridsolve::io {
namespace {

bool may_hold_time(Format format) {
  return format == Format::npy || format == Format::npz || format == Format::tiff ||
         format == Format::nifti || format == Format::nrrd;
}

/// The format, with text decided as `contest` or `table`.
Format exact_format(Input& input, const ReadOptions& options, Doubts& doubts) {
  const Format format = detect_format(input, options.from);
  if (!may_hold_time(format))
    check_index("time", options.selection.time.value_or(0), 1, "time frame");
  if (is_text(format)) check_page(options.page, 1, {});
  if (format != Format::text) return format;
  if (options.table.describes_a_table()) return Format::table;
  return is_circle_contest(input, doubts) ? Format::contest : Format::table;
}

void put_bits(const BitMask& mask, RasterSink& sink) {
  sink.begin(sized_raster(mask.rows(), mask.columns()));
  std::vector<std::uint8_t> cells(mask.columns());
  for (std::size_t row = 0; row < mask.rows(); ++row) {
    for (std::size_t at = 0; at < cells.size(); ++at) cells[at] = mask.is_free(row, at);
    sink.put({cells.data(), cells.size(), row});
  }
}

std::string put_table(Input& input, TableOptions options, RasterSink& sink, Doubts& doubts) {
  options.purpose = TablePurpose::mask;
  const Table read = read_table(input, options, doubts);
  const Grid& table = read.grid;
  Raster raster = sized_raster(table.view.rows, table.view.columns);
  raster.sample = {table.view.type, 8 * static_cast<unsigned>(element_size(table.view.type))};
  sink.begin(raster);
  for (std::size_t row = 0; row < raster.rows; ++row) {
    sink.put({grid_rows(table.view, row, 1).data, raster.columns, row});
  }
  return describe(read);
}

template <class Builder>
MaskSource build(Builder& builder, Input& input, Format format, const ReadOptions& options,
                 MapCells cells, Doubts& doubts) {
  Selection selection = options.selection;
  selection.is_transposed = options.table.transpose;
  if (selection.is_transposed && format != Format::table && format != Format::npy &&
      format != Format::npz) {
    throw Error("--transpose applies to tables and arrays, not to pictures and maps");
  }
  ProgressSink sink(builder, options.execution);
  std::string table;
  if (format == Format::contest) {
    put_bits(read_circle_contest(input), sink);
  } else if (format == Format::table) {
    table = put_table(input, options.table, sink, doubts);
  } else {
    decode(format, {input, options.page, sink, doubts, selection}, cells);
  }
  MaskSource source = source_of(builder.raster(), options.selection);
  source.is_contest = format == Format::contest;
  source.table = std::move(table);
  return source;
}

}  // namespace

MaskSource source_of(const Raster& raster, const Selection& selection) {
  MaskSource source{.planes = raster.planes, .placement = raster.placement};
  // A flat map says nothing about a third axis.
  if (const auto& frame = raster.placement.frame; selection.is_volume && frame && !frame->scan) {
    source.placement = {.other_inputs = raster.placement.other_inputs};
  }
  return source;
}

MaskFile read_mask(Input& input, const ReadOptions& options, const FreeRule& rule, Doubts& doubts) {
  const Format format = exact_format(input, options, doubts);
  const bool has_own_rule = names_free_values(rule) || options.selection.channel;
  if (format == Format::contest && !has_own_rule && !rule.invert && !options.table.transpose) {
    return {read_circle_contest(input), {.is_contest = true}};
  }
  MaskBuilder builder(rule, options.selection.channel);
  const MapCells cells = has_own_rule ? MapCells::picture_values : MapCells::free_or_blocked;
  MaskSource source = build(builder, input, format, options, cells, doubts);
  return {builder.finish(doubts), std::move(source)};
}

LabelFile read_labels(Input& input, const ReadOptions& options, const LabelRule& rule,
                      Doubts& doubts) {
  GridBuilder builder(GridBuilder::Purpose::labels, rule, options.selection.channel);
  MaskSource source = build(builder, input, exact_format(input, options, doubts), options,
                            MapCells::picture_values, doubts);
  builder.doubt(doubts);
  return {builder.grid(), std::move(source)};
}

}  // namespace gridsolve::io

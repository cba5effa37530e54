#include "io/read_matrix.hpp"

#include "io/decode.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/grid_builder.hpp"
#include "io/raster/progress.hpp"

namespace gridsolve::io {

Grid read_matrix(Input& input, const ReadOptions& options, Doubts& doubts) {
  const Format format = detect_format(input, options.from);
  if (format == Format::ros || format == Format::moving_ai) {
    throw Error("this map holds free and blocked cells, not numbers; `gridsolve circle` reads it");
  }
  if (is_text(format)) {
    check_page(options.page, 1, {});
    return read_table(input, options.table, doubts).grid;
  }
  GridBuilder builder(GridBuilder::Purpose::matrix, {}, options.selection.channel);
  ProgressSink sink(builder, options.execution);
  decode(format, {input, options.page, sink, doubts, options.selection});
  builder.doubt(doubts);
  return builder.grid();
}

}  // namespace gridsolve::io

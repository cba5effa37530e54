#include "io/tables/table.hpp"

#include "io/columns.hpp"
#include "io/tables/layout.hpp"
#include "io/tables/parse.hpp"
#include "io/text/encoding.hpp"

namespace gridsolve::io {

Table read_table(Input& input, const TableOptions& options, Doubts& doubts) {
  constexpr std::size_t head_size = 1024;
  if (!looks_like_text(input.peek(head_size))) {
    throw Error("this is not text; save the table as CSV");
  }
  const std::string text = read_text(input, max_table_bytes);
  TableOptions as_saved = options;
  if (options.transpose) as_saved.columns.clear();
  Table table =
      parse_table(resolve_layout(without_end_marks(text), as_saved, doubts), as_saved, doubts);
  if (!options.transpose) return table;
  return select_columns({transposed(table.grid), std::move(table.labels)}, options.columns);
}

}  // namespace gridsolve::io

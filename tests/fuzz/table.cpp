#include "io/tables/table.hpp"

#include <cstdint>
#include <cstdlib>

#include "core/elements.hpp"
#include "io/text/encoding.hpp"

namespace {

using namespace gridsolve;

void require_one_line_of_utf8(const std::string& message) {
  if (message.find('\n') != std::string::npos || io::as_utf8(message) != message) std::abort();
}

void read(std::string_view text, const io::TableOptions& options) {
  io::Input input = io::Input::from_memory(text);
  io::Doubts doubts;
  try {
    const io::Table table = io::read_table(input, options, doubts);
    const GridView& view = table.grid.view;
    if (view.rows == 0 || view.columns == 0) std::abort();
    if (!table.column_names.empty() && table.column_names.size() != view.columns) std::abort();
    // The sanitizer objects if the grid is smaller than it says.
    const volatile double last = element_as_double(view, view.rows - 1, view.columns - 1);
    static_cast<void>(last);
  } catch (const Error& error) {
    require_one_line_of_utf8(error.what());
  }
  for (const io::Doubt& doubt : doubts) require_one_line_of_utf8(doubt.text);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  read(text, {});
  read(text, {.purpose = io::TablePurpose::mask});
  read(text, {.separator = ' ', .decimal = ',', .header = true, .index = true});
  read(text, {.columns = {"1", "a"}, .purpose = io::TablePurpose::series});
  read(text, {.columns = {"0"}, .skip = 1, .transpose = true});
  read(text, {.purpose = io::TablePurpose::collection, .label_column = "0"});
  return 0;
}

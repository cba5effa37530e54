#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "core/elements.hpp"
#include "io/series/collection.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridsolve;
  io::Input input = io::Input::from_memory({reinterpret_cast<const char*>(data), size});
  io::Doubts doubts;
  try {
    const io::SeriesCollection found =
        io::read_collection(input, {.from = io::Format::text}, doubts);
    if (found.series.empty()) std::abort();
    if (!found.labels.empty() && found.labels.size() != found.series.size()) std::abort();
    for (const GridView& series : found.series) {
      if (series.rows == 0 || series.columns != found.series[0].columns) std::abort();
      if (!std::isfinite(element_as_double(series, series.rows - 1, series.columns - 1)))
        std::abort();
    }
  } catch (const Error& error) {
    if (std::string_view(error.what()).find('\n') != std::string_view::npos) std::abort();
  }
  return 0;
}

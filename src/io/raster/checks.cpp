#include "io/raster/checks.hpp"

#include <fmt/format.h>

#include "core/counted.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view get_again = "copy or export it again";

}  // namespace

Raster sized_raster(std::uint64_t rows, std::uint64_t columns) {
  const auto fail = [&](std::string_view cause) {
    throw Error(fmt::format("the file declares {} and {}, {}", counted(rows, "row"),
                            counted(columns, "column"), cause));
  };
  if (rows == 0 || columns == 0) fail("so it has no cells");
  if (rows > max_mask_side || columns > max_mask_side) {
    fail(fmt::format("but the limit for a side is {}; crop or split it", max_mask_side));
  }
  if (rows * columns > max_mask_cells) {
    fail(fmt::format("but the limit is {} cells; crop or split it", max_mask_cells));
  }
  return {static_cast<std::size_t>(rows), static_cast<std::size_t>(columns)};
}

void check_page(std::optional<std::size_t> page, std::uint64_t pages, const Raster& raster) {
  if (!page && pages > 1) {
    throw Refusal({stack_doubt,
                   fmt::format("this is a stack of {} x {} x {} (pages x rows x columns)", pages,
                               raster.rows, raster.columns),
                   {fmt::format("to take one page, from 0 to {}", pages - 1), "page", "N"}});
  }
  if (page) check_index("page", *page, pages, "page");
}

void check_index(std::string_view option, std::uint64_t index, std::uint64_t count,
                 std::string_view noun) {
  if (index < count) return;
  throw Error(fmt::format("there is no --{} {}: the file has {}, counted from 0", option, index,
                          counted(count, noun)));
}

void fail_cut_off(std::string_view kind, std::string_view place) {
  throw Error(fmt::format("this {} file is cut off {}; {}", kind, place, get_again));
}

void fail_corrupt(std::string_view kind, std::string_view cause) {
  throw Error(fmt::format("this {} file is corrupt: {}; {}", kind, cause, get_again));
}

void fail_too_short(std::string_view kind, const Raster& raster) {
  const std::string planes = raster.planes > 1 ? counted(raster.planes, "plane") + ", " : "";
  throw Error(fmt::format(
      "this {} file is cut off or corrupt: it is too short for the {}{} and {} that it declares; "
      "{}",
      kind, planes, counted(raster.rows, "row"), counted(raster.columns, "column"), get_again));
}

void fail_other_kind(std::string_view kind) {
  throw Error(
      fmt::format("this is no {} file, or its first bytes are damaged; leave out --from to "
                  "have the format detected",
                  kind));
}

}  // namespace gridsolve::io

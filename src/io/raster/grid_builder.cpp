#include "io/raster/grid_builder.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

#include "core/elements.hpp"

namespace gridsolve::io {
namespace {

constexpr std::uint64_t gibibyte = std::uint64_t{1} << 30;
constexpr std::uint64_t max_grid_bytes = sizeof(std::size_t) > 4 ? 64 * gibibyte : gibibyte;

[[noreturn]] void fail_for_hidden_cell(std::size_t row, std::size_t column) {
  throw Error(
      fmt::format("cell {},{} is transparent or no-data; give every cell a number", row, column));
}

}  // namespace

GridBuilder::GridBuilder(Purpose purpose, std::vector<double> kept)
    : purpose_(purpose), kept_{.values = std::move(kept)} {}

void GridBuilder::begin(const Raster& raster) {
  const bool is_matrix = purpose_ == Purpose::matrix;
  if (is_matrix && !is_grey(raster.palette)) {
    throw Error("this picture has colours, but a matrix has one number a cell; save it in grey");
  }
  reader_.emplace(raster, is_matrix ? ColourReading::grey_only : ColourReading::code);
  const std::size_t size = element_size(reader_->type());
  if (std::uint64_t{raster.rows} * raster.columns * size > max_grid_bytes) {
    throw Error(fmt::format("{} rows of {} values pass the limit of {} GiB; crop or split the file",
                            raster.rows, raster.columns, max_grid_bytes / gibibyte));
  }
  // Pages from calloc cost nothing until their rows really arrive.
  cells_ = static_cast<char*>(std::calloc(raster.rows * raster.columns, size));
  if (cells_ == nullptr) throw std::bad_alloc();
  grid_.storage = std::shared_ptr<void>(cells_, std::free);
  grid_.view = {cells_,
                reader_->type(),
                raster.rows,
                raster.columns,
                static_cast<std::ptrdiff_t>(raster.columns * size),
                static_cast<std::ptrdiff_t>(size)};
}

void GridBuilder::put(const Run& run) {
  Values values = reader_->read(run);
  if (!kept_.values.empty()) {
    visible_free_bits(values, kept_, kept_bits_);
    values.visible = kept_bits_.data();
  }
  const auto size = static_cast<std::size_t>(grid_.view.column_stride);
  char* const first = cells_ + (run.row * grid_.view.columns + run.column) * size;
  if (run.step == 1 && values.visible == nullptr) {
    std::memcpy(first, values.row.data, run.count * size);
    return;
  }
  visit_element_type(values.row.type, [&](auto zero) {
    using T = decltype(zero);
    for (std::size_t index = 0; index < run.count; ++index) {
      if (values.is_visible(index)) {
        reinterpret_cast<T*>(first)[index * run.step] = element_at<T>(values.row, 0, index);
      } else if (purpose_ == Purpose::matrix) {
        fail_for_hidden_cell(run.row, run.column + index * run.step);
      }
    }
  });
}

}  // namespace gridsolve::io

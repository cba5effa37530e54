#include "io/raster/grid_builder.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <cstring>
#include <new>

#include "core/elements.hpp"
#include "io/raster/value_doubts.hpp"

namespace gridsolve::io {
namespace {

constexpr std::uint64_t gibibyte = std::uint64_t{1} << 30;
constexpr std::uint64_t max_grid_bytes = sizeof(std::size_t) > 4 ? 64 * gibibyte : gibibyte;

[[noreturn]] void fail_for_hidden_cell(std::size_t row, std::size_t column) {
  throw Error(
      fmt::format("cell {},{} is transparent or no-data; give every cell a number", row, column));
}

template <class T>
T background_as(std::int64_t background) {
  const auto value = static_cast<T>(background);
  if (static_cast<double>(value) != static_cast<double>(background)) {
    throw Error(
        fmt::format("some cells must become the background, but this file's type of number cannot "
                    "hold {}; choose another",
                    background));
  }
  return value;
}

}  // namespace

GridBuilder::GridBuilder(Purpose purpose, const LabelRule& rule, std::optional<Channel> channel)
    : purpose_(purpose),
      kept_{.values = rule.kept},
      background_(rule.background),
      channel_(channel) {}

void GridBuilder::begin(const Raster& raster) {
  const bool is_matrix = purpose_ == Purpose::matrix;
  if (is_matrix && !channel_ && !raster.palette_only_shows && !is_grey(raster.palette)) {
    throw Refusal({"channel",
                   "this picture has colours, but a matrix has one number a cell",
                   {"unless you save it in grey", "channel", "index"}});
  }
  reader_.emplace(raster, is_matrix ? ColourReading::grey_only : ColourReading::code, channel_);
  if (cells_ == nullptr) {
    first_ = raster;
    allocate();
  } else if (reader_->type() != grid_.view.type) {
    throw Error("the slices hold different types of number; save them all in the same way");
  }
}

void GridBuilder::allocate() {
  const std::size_t size = element_size(reader_->type());
  const std::size_t rows = first_.planes * first_.rows;
  if (std::uint64_t{rows} * first_.columns * size > max_grid_bytes) {
    throw Error(fmt::format("{} rows of {} values pass the limit of {} GiB; crop or split the file",
                            rows, first_.columns, max_grid_bytes / gibibyte));
  }
  // Pages from calloc cost nothing until their rows really arrive.
  cells_ = static_cast<char*>(std::calloc(rows * first_.columns, size));
  if (cells_ == nullptr) throw std::bad_alloc();
  grid_.storage = std::shared_ptr<void>(cells_, std::free);
  grid_.view = {cells_,
                reader_->type(),
                rows,
                first_.columns,
                static_cast<std::ptrdiff_t>(first_.columns * size),
                static_cast<std::ptrdiff_t>(size)};
}

void GridBuilder::put(const Run& run) {
  if (const auto at = first_rounded(run, first_.sample)) {
    throw Error(
        fmt::format("cell {},{} is a long double that would be rounded; to accept that, save "
                    "array.astype(float)",
                    run.row, run.column + *at * run.step));
  }
  Values values = reader_->read(run);
  if (!first_.is_colour) colours_.look_at(*reader_, values);
  if (!kept_.values.empty()) {
    visible_free_bits(values, kept_, kept_bits_);
    values.visible = kept_bits_.data();
  }
  const auto size = static_cast<std::size_t>(grid_.view.column_stride);
  char* const first =
      cells_ + ((run.plane * first_.rows + run.row) * first_.columns + run.column) * size;
  if (run.step == 1 && values.visible == nullptr) {
    std::memcpy(first, values.row.data, run.count * size);
    return;
  }
  visit_element_type(values.row.type, [&](auto zero) {
    using T = decltype(zero);
    const std::int64_t background = background_.value_or(0);
    for (std::size_t index = 0; index < run.count; ++index) {
      if (values.is_visible(index)) {
        reinterpret_cast<T*>(first)[index * run.step] = element_at<T>(values.row, 0, index);
      } else if (purpose_ == Purpose::matrix) {
        fail_for_hidden_cell(run.row, run.column + index * run.step);
      } else if (background != 0) {
        reinterpret_cast<T*>(first)[index * run.step] = background_as<T>(background);
      }
    }
  });
}

void GridBuilder::doubt(Doubts& doubts) const {
  const bool are_labels = purpose_ == Purpose::labels;
  const bool has_default_background = are_labels && !background_ && kept_.values.empty();
  colours_.doubt_palette(*reader_, has_default_background, doubts);
  if (are_labels && first_.is_lossy) {
    doubts.warn("lossy", "JPEG compression blurs labels into many others; save them as PNG");
  }
  if (has_default_background) doubt_labels(as_one_plane(grid_.view), doubts);
}

}  // namespace gridsolve::io

#include "io/raster/stack.hpp"

#include <fmt/format.h>

#include "gridsolve/volume.hpp"
#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

std::uint64_t choose_channel(std::uint64_t channels, const std::optional<Channel>& wanted) {
  // A lone channel may still hold colours or a palette, which `PixelReader` takes apart.
  if (channels == 1) return 0;
  if (!wanted || wanted->kind == Channel::Kind::index ||
      (wanted->kind == Channel::Kind::alpha && channels != 2 && channels != 4)) {
    throw Refusal({"channels",
                   fmt::format("this file has {} channels, numbered from 0", channels),
                   {"to choose one", "channel", "N"}});
  }
  if (wanted->kind == Channel::Kind::alpha) return channels - 1;
  check_index("channel", wanted->number, channels, "channel");
  return wanted->number;
}

}  // namespace

StackPart choose_part(StackShape shape, const Raster& raster, const Decoding& decoding) {
  const Selection& selection = decoding.selection;
  const std::uint64_t channel = choose_channel(shape.channels, selection.channel);
  if (!selection.is_volume) {
    check_page(decoding.page, shape.planes * shape.moments, raster);
    const std::uint64_t page = decoding.page.value_or(0);
    return {page % shape.planes, page / shape.planes, channel};
  }
  if (!selection.time && shape.moments > 1) {
    throw Refusal({"time",
                   fmt::format("this file has {} time frames, numbered from 0", shape.moments),
                   {"to choose one", "time", "N"}});
  }
  check_index("time", selection.time.value_or(0), shape.moments, "time frame");
  check_volume_size(shape.planes, raster.rows, raster.columns);
  return {0, selection.time.value_or(0), channel, shape.planes};
}

void StackingSink::begin(const Raster& plane) {
  if (begun_++ == 0) {
    rows_ = plane.rows;
    columns_ = plane.columns;
    if (planes_ > 1) check_volume_size(planes_, rows_, columns_);
  }
  if (plane.rows != rows_ || plane.columns != columns_) {
    throw Error(
        fmt::format("slices must have one size, but slice {} is {} x {} (rows x columns) and slice "
                    "0 is {} x {}",
                    begun_ - 1, plane.rows, plane.columns, rows_, columns_));
  }
  Raster volume = plane;
  volume.planes = planes_;
  next_.begin(volume);
}

void StackingSink::put(const Run& run) {
  Run placed = run;
  placed.plane = begun_ - 1;
  next_.put(placed);
}

}  // namespace gridsolve::io

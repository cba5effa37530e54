#include <nanobind/stl/vector.h>

#include "io/mines/files.hpp"
#include "io/mines/names.hpp"
#include "io/mines/screenshot.hpp"
#include "support.hpp"

namespace gridsolve::python {
namespace {

/// `rows` holds each row's bytes, red, green and blue in turn, with no gaps.
nb::tuple read_rgb_rows(nb::handle rows) {
  const HeldGrid held(rows);
  const GridView& view = held.view;
  const mines::RgbView picture{
      {static_cast<const std::uint8_t*>(view.data), view.rows * view.columns},
      view.rows,
      view.columns / 3};
  const mines::PictureReading reading = without_gil([&] { return mines::read_picture(picture); });
  io::Doubts doubts;
  io::doubt_unsure_cells(reading, 0, doubts);
  const auto as_tuple = [](Cell cell) { return nb::make_tuple(cell.row, cell.column); };
  return nb::make_tuple(io::position_rows(reading.position), io::cut_names(reading.cut),
                        to_list(reading.unsure, as_tuple), reading.mines_left, doubt_list(doubts));
}

}  // namespace

void bind_screenshots(nb::module_& module) {
  module.def("read_picture", read_rgb_rows);
}

}  // namespace gridsolve::python

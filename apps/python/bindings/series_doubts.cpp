#include "io/series_doubts.hpp"

#include "support.hpp"

namespace gridsolve::python {
namespace {

io::Table as_table(const HeldGrid& values, nb::handle names, int time_direction) {
  io::Table table{.grid = {values.view, nullptr}, .time_direction = time_direction};
  if (names.is_none()) return table;
  for (const nb::handle name : names) table.column_names.push_back(nb::cast<std::string>(name));
  return table;
}

nb::list doubt_series_pair(nb::handle a, nb::handle a_names, int a_direction, nb::handle b,
                           nb::handle b_names, int b_direction, bool open_ended) {
  const HeldGrid first(a);
  const HeldGrid second(b);
  io::Doubts doubts;
  io::doubt_series(as_table(first, a_names, a_direction), as_table(second, b_names, b_direction),
                   {.open_ended = open_ended}, doubts);
  return doubt_list(doubts);
}

}  // namespace

void bind_series_doubts(nb::module_& module) {
  module.def("doubt_series", doubt_series_pair, nb::arg(), nb::arg().none(), nb::arg(), nb::arg(),
             nb::arg().none(), nb::arg(), nb::arg());
}

}  // namespace gridsolve::python

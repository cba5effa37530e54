#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridsolve/error.hpp"
#include "gridsolve/execution.hpp"
#include "gridsolve/grid.hpp"
#include "io/doubts.hpp"

namespace gridsolve::python {

namespace nb = nanobind;

void import_numpy();
void bind_circle(nb::module_& module);
void bind_route(nb::module_& module);
void bind_series(nb::module_& module);
void bind_mines(nb::module_& module);
void bind_series_doubts(nb::module_& module);
void bind_screenshots(nb::module_& module);

/// A 2-D array's own memory, pinned for as long as this lives. It never converts or copies:
/// the Python side has already dealt with what a `GridView` cannot describe.
class HeldGrid {
 public:
  explicit HeldGrid(nb::handle array);
  HeldGrid(const HeldGrid&) = delete;
  HeldGrid& operator=(const HeldGrid&) = delete;
  ~HeldGrid();

  GridView view;

 private:
  Py_buffer buffer_{};
};

/// Lets Ctrl-C cancel a call that runs without the GIL.
[[nodiscard]] Execution interruptible(std::optional<std::int64_t> threads);

template <class Work>
auto without_gil(const Work& work) {
  const nb::gil_scoped_release released;
  return work();
}

/// `value`, once it is known to be at least `least`.
[[nodiscard]] std::uint64_t at_least(std::int64_t least, std::int64_t value, const char* argument);

/// A new NumPy array whose values are not yet set. `shape` is a tuple.
[[nodiscard]] nb::object empty_array(nb::handle shape, nb::handle dtype);

/// A new NumPy array with a copy of `values`, which lie row after row.
[[nodiscard]] nb::object to_numpy(const void* values, nb::handle shape, const char* dtype);

/// A doubt as the tuple that `_doubts.py` words, and the warnings among `doubts` likewise.
[[nodiscard]] nb::tuple doubt_tuple(const io::Doubt& doubt);
[[nodiscard]] nb::list doubt_list(const io::Doubts& doubts);

template <class Value, class Convert>
nb::list to_list(const std::vector<Value>& values, const Convert& convert) {
  nb::list list;
  for (const Value& value : values) list.append(convert(value));
  return list;
}

}  // namespace gridsolve::python

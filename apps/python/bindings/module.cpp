#include "gridsolve/route.hpp"
#include "io/input.hpp"
#include "support.hpp"

namespace gridsolve::python {
namespace {

void raise_in_python(const std::exception_ptr& exception, void* /*payload*/) {
  try {
    std::rethrow_exception(exception);
  } catch (const NoRoute& error) {
    const nb::object type = nb::module_::import_("gridsolve").attr("NoRouteError");
    PyErr_SetString(type.ptr(), error.what());
  } catch (const io::Refusal& refusal) {
    const nb::object word = nb::module_::import_("gridsolve._doubts").attr("word");
    PyErr_SetObject(PyExc_ValueError, word(doubt_tuple(refusal.doubt)).ptr());
  } catch (const io::LineError& error) {
    PyErr_Format(PyExc_ValueError, "line %zu: %s", error.line(), error.what());
  } catch (const Error& error) {
    PyErr_Format(PyExc_ValueError, "%s", error.what());
  } catch (const nb::cast_error&) {
    // The Python side has settled every type, so only a value can be at fault.
    PyErr_SetString(PyExc_ValueError,
                    "an option does not fit a 64-bit integer, or is not valid text");
  }
}

}  // namespace
}  // namespace gridsolve::python

NB_MODULE(_core, module) {
  using namespace gridsolve::python;
  // Games that are still alive at exit are no fault of the user's.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_in_python);
  module.attr("version") = gridsolve::version();
  import_numpy();
  bind_circle(module);
  bind_route(module);
  bind_series(module);
  bind_mines(module);
  bind_series_doubts(module);
  bind_screenshots(module);
}

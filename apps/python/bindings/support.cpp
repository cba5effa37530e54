#include "support.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <chrono>
#include <limits>

namespace gridsolve::python {
namespace {

// Looked up once, and kept for as long as the process lives.
nb::handle numpy_empty;

/// `code` is a letter of Python's `struct` module, where unsigned integers are capitals.
ElementType element_type(char code, std::size_t size) {
  if (code == 'f') return ElementType::float32;
  if (code == 'd') return ElementType::float64;
  const auto narrowest = std::islower(code) != 0 ? ElementType::int8 : ElementType::uint8;
  return static_cast<ElementType>(static_cast<int>(narrowest) + std::countr_zero(size));
}

}  // namespace

HeldGrid::HeldGrid(nb::handle array) {
  if (PyObject_GetBuffer(array.ptr(), &buffer_, PyBUF_RECORDS_RO) != 0) throw nb::python_error();
  std::string_view format = buffer_.format;
  constexpr char native_order = std::endian::native == std::endian::little ? '<' : '>';
  if (format.starts_with('=') || format.starts_with(native_order)) format.remove_prefix(1);
  if (buffer_.ndim != 2 || format.size() != 1 || format.find_first_of("?bBhHiIlLqQfd") != 0) {
    PyBuffer_Release(&buffer_);
    throw nb::type_error("expected a 2-D array of native numbers");
  }
  view = {buffer_.buf,
          element_type(format[0], buffer_.itemsize),
          static_cast<std::size_t>(buffer_.shape[0]),
          static_cast<std::size_t>(buffer_.shape[1]),
          buffer_.strides[0],
          buffer_.strides[1]};
}

HeldGrid::~HeldGrid() {
  PyBuffer_Release(&buffer_);
}

Execution interruptible(std::optional<std::int64_t> threads) {
  using Clock = std::chrono::steady_clock;
  // Taking the GIL can mean a wait of milliseconds, so short calls never do.
  static constexpr std::chrono::milliseconds interval(100);
  static thread_local Clock::time_point next_check;
  next_check = Clock::now() + interval;
  const auto check_signals = [](double) {
    if (Clock::now() < next_check) return;
    next_check = Clock::now() + interval;
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  };
  const std::uint64_t count = threads ? at_least(1, *threads, "threads") : 0;
  return {
      static_cast<unsigned>(std::min<std::uint64_t>(count, std::numeric_limits<unsigned>::max())),
      check_signals};
}

std::uint64_t at_least(std::int64_t least, std::int64_t value, const char* argument) {
  if (value < least)
    throw Error(fmt::format("{} is {}, but must be at least {}", argument, value, least));
  return static_cast<std::uint64_t>(value);
}

nb::tuple doubt_tuple(const io::Doubt& doubt) {
  const auto& [when, option, value] = doubt.remedy;
  return nb::make_tuple(doubt.kind, doubt.text, doubt.line, when, option, value);
}

nb::list doubt_list(const io::Doubts& doubts) {
  nb::list list;
  for (const io::Doubt& doubt : doubts) {
    if (!doubt.is_note) list.append(doubt_tuple(doubt));
  }
  return list;
}

void import_numpy() {
  numpy_empty = nb::object(nb::module_::import_("numpy").attr("empty")).release();
}

nb::object empty_array(nb::handle shape, nb::handle dtype) {
  return numpy_empty(shape, dtype);
}

nb::object to_numpy(const void* values, nb::handle shape, const char* dtype) {
  nb::object array = empty_array(shape, nb::str(dtype));
  Py_buffer buffer{};
  if (PyObject_GetBuffer(array.ptr(), &buffer, PyBUF_WRITABLE) != 0) throw nb::python_error();
  std::copy_n(static_cast<const char*>(values), buffer.len, static_cast<char*>(buffer.buf));
  PyBuffer_Release(&buffer);
  return array;
}

}  // namespace gridsolve::python

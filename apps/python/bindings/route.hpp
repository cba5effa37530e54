#pragma once

#include "gridsolve/route.hpp"
#include "support.hpp"

namespace gridsolve::python {

/// From None, a number of cells, or text such as "7%".
[[nodiscard]] std::optional<Band> band_from(nb::handle band);

void bind_ctc(nb::module_& module);

}  // namespace gridsolve::python

#pragma once

#include <string_view>

#include "io/input.hpp"

// Kinds of file that are not read. Each is refused by its name, with a way to convert it.

namespace gridsolve::io {

/// Throws `Error` if the input is of such a kind. Consumes nothing.
void refuse_foreign(Input& input);

/// The same for a file's first bytes. `wrapping` is put after the kind's name.
void refuse_foreign(std::string_view start, std::string_view wrapping);

/// Whether a path names a Zarr store, or one of the files that describe it.
[[nodiscard]] bool is_zarr_part(std::string_view path);
[[noreturn]] void fail_for_zarr();

}  // namespace gridsolve::io

#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace gridsolve::io {

/// Writes values that are stored row after row; with `planes`, on three axes. The file appears
/// whole or not at all.
void write_npy(const std::string& path, const double* values, std::size_t rows, std::size_t columns,
               std::optional<std::size_t> planes = {});

}  // namespace gridsolve::io

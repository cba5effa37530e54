#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "gridsolve/grid.hpp"

namespace gridsolve {

/// A matrix that keeps its values alive. Copies share them.
struct Grid {
  GridView view;
  std::shared_ptr<const void> storage;
};

/// Takes over `values`, which are stored row after row.
template <class T>
[[nodiscard]] Grid make_grid(std::vector<T> values, std::size_t rows, std::size_t columns) {
  const auto storage = std::make_shared<const std::vector<T>>(std::move(values));
  return {grid_view(storage->data(), rows, columns), storage};
}

}  // namespace gridsolve

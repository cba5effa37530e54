#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// How many grids a file holds, along each of its other axes.
struct StackShape {
  std::uint64_t planes = 1;
  std::uint64_t moments = 1;
  std::uint64_t channels = 1;
};

/// The grids that are read: some planes of one moment and channel.
struct StackPart {
  std::uint64_t first_plane = 0;
  std::uint64_t moment = 0;
  std::uint64_t channel = 0;
  std::uint64_t planes = 1;
};

/// What `decoding` asks for. Pages count through the planes of all moments. Throws `Error` if that
/// is not there, is past a limit, or leaves a choice open. `raster` gives the size of a plane.
[[nodiscard]] StackPart choose_part(StackShape shape, const Raster& raster,
                                    const Decoding& decoding);

/// Joins rasters that arrive one after the other into a volume. The first gives its placement.
class StackingSink final : public RasterSink {
 public:
  StackingSink(std::size_t planes, RasterSink& next) : planes_(planes), next_(next) {}

  void begin(const Raster& plane) override;
  void put(const Run& run) override;

 private:
  std::size_t planes_;
  RasterSink& next_;
  std::size_t begun_ = 0;
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
};

}  // namespace gridsolve::io

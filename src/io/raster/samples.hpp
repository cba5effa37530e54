#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Reusable room for values of any element type.
class Scratch {
 public:
  template <class T>
  [[nodiscard]] T* room_for(std::size_t count) {
    if (bytes_.size() < count * sizeof(T)) bytes_.resize(count * sizeof(T));
    return reinterpret_cast<T*>(bytes_.data());
  }

 private:
  std::vector<unsigned char> bytes_;
};

/// `count` stored samples as aligned values of `coding.type`: in place if they already are, and
/// otherwise in `scratch`.
[[nodiscard]] const void* widen_samples(const void* stored, std::size_t count,
                                        const SampleCoding& coding, Scratch& scratch);

/// The first of a run's long doubles that `widen_samples` rounds, if there is one.
[[nodiscard]] std::optional<std::size_t> first_rounded(const Run& run, const SampleCoding& coding);

/// The sample of a white pixel, and of an opaque one's alpha.
[[nodiscard]] double white_sample(const Raster& raster);

}  // namespace gridsolve::io

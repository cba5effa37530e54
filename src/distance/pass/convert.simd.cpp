// Into squared lengths, out of them, and from rows to columns.

#include <cstring>

#include "distance/marks/view.hpp"
#include "distance/pass/kernels.hpp"
#include "distance/pass/lanes.hpp"

namespace gridsolve::distance::GRIDSOLVE_TARGET {
namespace {

template <class T, class From>
HWY_INLINE Vector<T> load_as(const From* values) {
  const auto loaded = hn::LoadU(hn::Rebind<From, Tag<T>>(), values);
  if constexpr (sizeof(From) < sizeof(T)) {
    return hn::PromoteTo(Tag<T>(), loaded);
  } else {
    return loaded;
  }
}

/// Calls `write(index, place)` for each vector of `width` values, without passing the end.
template <int width, class Real, class Write>
HWY_INLINE void write_vectors(int count, Real* out, const Write& write) {
  if (count < width) {
    Real last[width];
    write(0, last);
    std::memcpy(out, last, count * sizeof(Real));
    return;
  }
  for (int index = 0; index < count - width; index += width) write(index, out + index);
  write(count - width, out + count - width);
}

template <class T>
HWY_INLINE Vector<double> roots_at(const T* squared, double unit) {
  return hn::Mul(hn::Sqrt(load_as<double>(squared)), splat(unit));
}

HWY_INLINE void transpose_square(const std::int32_t* from, std::ptrdiff_t from_pitch,
                                 std::int32_t* to, std::ptrdiff_t to_pitch) {
  const hn::Full128<std::int32_t> d;
  const auto row = [&](int index) { return hn::LoadU(d, from + index * from_pitch); };
  const auto low_even = hn::InterleaveLower(d, row(0), row(2));
  const auto low_odd = hn::InterleaveLower(d, row(1), row(3));
  const auto high_even = hn::InterleaveUpper(d, row(0), row(2));
  const auto high_odd = hn::InterleaveUpper(d, row(1), row(3));
  hn::StoreU(hn::InterleaveLower(d, low_even, low_odd), d, to);
  hn::StoreU(hn::InterleaveUpper(d, low_even, low_odd), d, to + to_pitch);
  hn::StoreU(hn::InterleaveLower(d, high_even, high_odd), d, to + 2 * to_pitch);
  hn::StoreU(hn::InterleaveUpper(d, high_even, high_odd), d, to + 3 * to_pitch);
}

HWY_INLINE void transpose_square(const double* HWY_RESTRICT from, std::ptrdiff_t from_pitch,
                                 double* HWY_RESTRICT to, std::ptrdiff_t to_pitch) {
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) {
      to[column * to_pitch + row] = from[row * from_pitch + column];
    }
  }
}

}  // namespace

void square_heights(const std::int32_t* heights, int count, double weight, double ceiling,
                    bool only_lower, Lengths out) {
  with_values(out, [=]<class T>(T* squared) {
    const auto top = splat(
        static_cast<T>(sizeof(T) == sizeof(double) ? ceiling : HWY_MIN(ceiling, narrow_limit)));
    for (int index = 0; index < count; index += lanes<T>) {
      const auto height = load_as<T>(heights + index);
      auto own = hn::IfThenElse(hn::Lt(height, splat<T>(no_mark_distance)),
                                hn::Min(weighted_square(static_cast<T>(weight), height), top), top);
      if (only_lower) own = hn::Min(own, hn::LoadU(Tag<T>(), squared + index));
      hn::StoreU(own, Tag<T>(), squared + index);
    }
  });
}

std::int32_t highest_of(const std::int32_t* values, int count) {
  const Tag<std::int32_t> d;
  auto highest = hn::Zero(d);
  int index = 0;
  for (; index + lanes<std::int32_t> <= count; index += lanes<std::int32_t>) {
    highest = hn::Max(highest, hn::LoadU(d, values + index));
  }
  highest = hn::Max(highest,
                    hn::IfThenElseZero(hn::FirstN(d, count - index), hn::LoadU(d, values + index)));
  return hn::GetLane(hn::MaxOfLanes(d, highest));
}

void transpose(Lengths from, std::ptrdiff_t from_pitch, int rows, int columns, Lengths to,
               std::ptrdiff_t to_pitch) {
  with_values(from, [=]<class T>(T* values) {
    for (int row = 0; row < rows; row += 4) {
      for (int column = 0; column < columns; column += 4) {
        transpose_square(values + row * from_pitch + column, from_pitch,
                         static_cast<T*>(to.data) + column * to_pitch + row, to_pitch);
      }
    }
  });
}

void write_roots(Lengths squared, int count, double unit, float* roots) {
  // Roots of floats take a third of the time, where a float can hold the unit.
  if (squared.narrow && unit > 1e-30 && unit < 1e30) {
    const Tag<float> d;
    const auto* values = static_cast<const std::int32_t*>(squared.data);
    return write_vectors<lanes<float>>(count, roots, [=](int index, float* place) {
      const auto root = hn::Sqrt(hn::ConvertTo(d, hn::LoadU(Tag<std::int32_t>(), values + index)));
      hn::StoreU(hn::Mul(root, splat(static_cast<float>(unit))), d, place);
    });
  }
  with_values(squared, [=](const auto* values) {
    write_vectors<lanes<double>>(count, roots, [=](int index, float* place) {
      const hn::Rebind<float, Tag<double>> d;
      hn::StoreU(hn::DemoteTo(d, roots_at(values + index, unit)), d, place);
    });
  });
}

void write_wide_roots(Lengths squared, int count, double unit, double* roots) {
  with_values(squared, [=](const auto* values) {
    write_vectors<lanes<double>>(count, roots, [=](int index, double* place) {
      hn::StoreU(roots_at(values + index, unit), Tag<double>(), place);
    });
  });
}

}  // namespace gridsolve::distance::GRIDSOLVE_TARGET

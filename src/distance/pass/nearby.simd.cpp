// A site that is k steps away adds the squared length of k steps. So once that length reaches the
// best value so far, no farther site can win. Narrow values are tried in lanes of 16 bits, whose
// sums stop at the top; any result below the top is exact.

#include <cmath>
#include <type_traits>

#include "distance/pass/kernels.hpp"
#include "distance/pass/lanes.hpp"

namespace gridsolve::distance::GRIDSOLVE_TARGET {
namespace {

using Short = std::uint16_t;
template <class T>
using LaneOf = std::conditional_t<std::is_same_v<T, double>, double, Short>;

/// Two cache lines of values stop together. The choice must not depend on the instruction set.
template <class Lane>
constexpr int group_size = 128 / sizeof(Lane);
/// Beyond this many steps the envelope is faster.
template <class Lane>
constexpr int most_steps = std::is_same_v<Lane, Short> ? nearby_steps : 24;

template <class V>
HWY_INLINE V add_lengths(V one, V other) {
  if constexpr (std::is_same_v<hn::TFromV<V>, Short>) {
    return hn::SaturatedAdd(one, other);
  } else {
    return hn::Add(one, other);
  }
}

/// Whether no value is above `limit`, and each is exact.
template <class D, class Lane = hn::TFromD<D>>
HWY_INLINE bool all_within(D d, hn::Vec<D> values, Lane limit) {
  if constexpr (std::is_same_v<Lane, Short>) {
    const auto top = hn::Set(d, static_cast<Short>(HWY_MIN(limit, UINT16_MAX - 1)));
    return hn::AllTrue(d, hn::Eq(hn::SaturatedSub(values, top), hn::Zero(d)));
  } else {
    return hn::AllFalse(d, hn::Gt(values, hn::Set(d, limit)));
  }
}

/// Lowers `count` values in `pass.scratch`, whose sites lie `stride` apart in `pass.copy`.
template <class Lane, int stride>
bool lower_by_nearby(const PassView& pass, std::ptrdiff_t count) {
  const hn::CappedTag<Lane, group_size<Lane>> d;
  constexpr int width = static_cast<int>(hn::MaxLanes(d));
  constexpr int vectors = group_size<Lane> / width;
  const auto* step_lengths = static_cast<const Lane*>(pass.step_lengths);
  const auto* copy = static_cast<const Lane*>(pass.copy);
  auto* results = static_cast<Lane*>(pass.scratch);
  for (int index = 0; index < group_size<Lane>; index += width) {
    hn::StoreU(hn::Zero(d), d, results + count + index);
  }
  for (std::ptrdiff_t first = 0; first < count; first += group_size<Lane>) {
    hn::Vec<decltype(d)> best[vectors];
    for (int vector = 0; vector < vectors; ++vector) {
      best[vector] = hn::Load(d, results + first + vector * width);
    }
    const auto try_sites = [&](int steps) __attribute__((always_inline)) {
      const auto way = hn::Set(d, step_lengths[steps]);
      for (int vector = 0; vector < vectors; ++vector) {
        const Lane* own = copy + first + vector * width;
        const auto lower =
            hn::Min(hn::LoadU(d, own - steps * stride), hn::LoadU(d, own + steps * stride));
        best[vector] = hn::Min(best[vector], add_lengths(lower, way));
      }
    };
    for (int steps = 1;; steps += 2) {
      auto highest = best[0];
      for (int vector = 1; vector < vectors; ++vector) highest = hn::Max(highest, best[vector]);
      if (all_within(d, highest, step_lengths[steps])) break;
      if (steps > most_steps<Lane> || step_lengths[steps] >= hwy::HighestValue<Lane>())
        return false;
      try_sites(steps);
      try_sites(steps + 1);
    }
    for (int vector = 0; vector < vectors; ++vector) {
      hn::Store(best[vector], d, results + first + vector * width);
    }
  }
  return true;
}

template <class T>
using LaneTag = hn::Rebind<LaneOf<T>, Tag<T>>;

template <class T>
HWY_INLINE void take_values(const PassView& pass, std::ptrdiff_t index, Vector<T> values) {
  const LaneTag<T> d;
  hn::Vec<LaneTag<T>> narrowed;
  if constexpr (std::is_same_v<T, double>) {
    narrowed = values;
  } else {
    narrowed = hn::DemoteTo(d, values);
  }
  hn::StoreU(narrowed, d, static_cast<LaneOf<T>*>(pass.copy) + index);
  hn::StoreU(narrowed, d, static_cast<LaneOf<T>*>(pass.scratch) + index);
}

template <class T>
HWY_INLINE Vector<T> results_at(const PassView& pass, std::ptrdiff_t index) {
  const auto results = hn::LoadU(LaneTag<T>(), static_cast<const LaneOf<T>*>(pass.scratch) + index);
  if constexpr (std::is_same_v<T, double>) {
    return results;
  } else {
    return hn::PromoteTo(Tag<T>(), results);
  }
}

template <class T>
bool nearby_in_line(const PassView pass, const T* in, T* out) {
  const Tag<T> d;
  int site = 0;
  for (; site + lanes<T> <= pass.count; site += lanes<T>) {
    take_values<T>(pass, site, hn::LoadU(d, in + site));
  }
  const auto inside = hn::FirstN(d, pass.count - site);
  take_values<T>(pass, site, hn::IfThenElse(inside, hn::LoadU(d, in + site), no_mark<T>()));
  if (!lower_by_nearby<LaneOf<T>, 1>(pass, pass.count)) return false;
  for (site = 0; site < pass.count; site += lanes<T>) {
    hn::StoreU(results_at<T>(pass, site), d, out + site);
  }
  return true;
}

template <class T>
bool nearby_in_strip(const PassView pass, T* values, int lines, std::ptrdiff_t pitch) {
  const Tag<T> d;
  for (std::ptrdiff_t site = 0; site < pass.count; ++site) {
    for (int line = 0; line < strip_lines; line += lanes<T>) {
      const auto inside = hn::Lt(counting_from<T>(line), splat<T>(lines));
      take_values<T>(pass, site * strip_lines + line,
                     hn::IfThenElseZero(inside, hn::LoadU(d, values + site * pitch + line)));
    }
  }
  if (!lower_by_nearby<LaneOf<T>, strip_lines>(pass, std::ptrdiff_t{pass.count} * strip_lines)) {
    return false;
  }
  for (std::ptrdiff_t site = 0; site < pass.count; ++site) {
    for (int line = 0; line < strip_lines; line += lanes<T>) {
      hn::StoreU(results_at<T>(pass, site * strip_lines + line), d, values + site * pitch + line);
    }
  }
  return true;
}

}  // namespace

bool try_nearby(const PassView& pass, Lengths in, Lengths out) {
  return with_values(in, [&]<class T>(T* values) {
    return nearby_in_line(pass, values, static_cast<T*>(out.data));
  });
}

bool try_nearby_in_strip(const PassView& pass, const Strip& strip) {
  return with_values(strip.values, [&](auto* values) {
    return nearby_in_strip(pass, values, strip.lines, strip.pitch);
  });
}

}  // namespace gridsolve::distance::GRIDSOLVE_TARGET

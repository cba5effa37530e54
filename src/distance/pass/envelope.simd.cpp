// Each site of a line gives a parabola: its own value plus the squared way to it. The winning
// parabola never moves left as the site moves right. So the winners are first found for every
// chunk's first site, its anchor, and a chunk then tries only the parabolas from its anchor to the
// next.

#include <cmath>

#include "distance/pass/kernels.hpp"
#include "distance/pass/lanes.hpp"

namespace gridsolve::distance::GRIDSOLVE_TARGET {
namespace {

/// The lowest parabolas at the sites of a chunk, and if they are wanted, whose they are.
template <class T, bool with_winners>
struct Chunk {
  static constexpr int sites = sizeof(T) == sizeof(double) ? sites_per_anchor : 32;
  static constexpr int vectors = sites / lanes<T>;

  Vector<T> best[vectors];
  Vector<T> winners[vectors];

  /// Parabolas come from right to left, so the later one wins a tie.
  HWY_INLINE void offer(int vector, Vector<T> so_far, Vector<T> values, int owner) {
    if constexpr (with_winners) {
      winners[vector] = hn::IfThenElse(hn::Lt(so_far, values), winners[vector], splat<T>(owner));
    }
    best[vector] = hn::Min(so_far, values);
  }
};

/// Parabolas in exact integers. With weight * x² taken out they are lines, which need no products.
struct NarrowParabolas {
  using T = std::int32_t;

  T* costs;
  T weight;

  void set(int first, Vector<T> own) const {
    hn::StoreU(hn::Add(own, weighted_square(weight, counting_from<T>(first))), Tag<T>(),
               costs + first);
  }

  /// Values at site `x` that order `owners`, which start at `first`, as their parabolas do. Those
  /// past `last` may count, since exact values never let one of them win.
  [[nodiscard]] Vector<T> at_site(int x, int first, int /*last*/, Vector<T> owners) const {
    return hn::Sub(hn::LoadU(Tag<T>(), costs + first), hn::Mul(owners, splat(2 * weight * x)));
  }

  /// Going left, every line seen so far falls by the same amount against the next, as in Horner's
  /// rule.
  template <class Chunk>
  HWY_INLINE void find_lowest(int left, int first, int last, Chunk& chunk) const {
    Vector<T> falls[Chunk::vectors];
    for (int vector = 0; vector < Chunk::vectors; ++vector) {
      falls[vector] = hn::Mul(counting_from<T>(left + vector * lanes<T>), splat(2 * weight));
      chunk.best[vector] = splat(costs[last]);
    }
    for (int owner = last - 1; owner >= first; --owner) {
      for (int vector = 0; vector < Chunk::vectors; ++vector) {
        chunk.offer(vector, hn::Sub(chunk.best[vector], falls[vector]), splat(costs[owner]), owner);
      }
    }
    for (int vector = 0; vector < Chunk::vectors; ++vector) {
      const auto offsets = counting_from<T>(left + vector * lanes<T> - first);
      chunk.best[vector] = hn::Add(hn::Sub(chunk.best[vector], splat(weight * first * first)),
                                   weighted_square(weight, offsets));
    }
  }
};

/// Parabolas of any size and weight, rounded as `Spacing::squared` rounds.
struct WideParabolas {
  using T = double;

  T* costs;
  T weight;

  void set(int first, Vector<T> own) const { hn::StoreU(own, Tag<T>(), costs + first); }

  [[nodiscard]] Vector<T> at_site(int x, int first, int last, Vector<T> owners) const {
    const auto values = hn::Add(hn::LoadU(Tag<T>(), costs + first),
                                weighted_square(weight, hn::Sub(owners, splat<T>(x))));
    return hn::IfThenElse(hn::Lt(owners, splat<T>(last + 1)), values, no_mark<T>());
  }

  template <class Chunk>
  HWY_INLINE void find_lowest(int left, int first, int last, Chunk& chunk) const {
    Vector<T> offsets[Chunk::vectors];
    for (int vector = 0; vector < Chunk::vectors; ++vector) {
      offsets[vector] = counting_from<T>(left + vector * lanes<T> - last);
      chunk.best[vector] = no_mark<T>();
    }
    for (int owner = last; owner >= first; --owner) {
      for (int vector = 0; vector < Chunk::vectors; ++vector) {
        const auto values = hn::Add(weighted_square(weight, offsets[vector]), splat(costs[owner]));
        chunk.offer(vector, chunk.best[vector], values, owner);
        offsets[vector] = hn::Add(offsets[vector], splat<T>(1));
      }
    }
  }
};

/// Among the parabolas from `first` to `last`, the leftmost that is lowest at site `x`.
template <class Parabolas, class T = typename Parabolas::T>
HWY_INLINE int winner_at(const Parabolas& parabolas, int x, int first, int last) {
  const Tag<T> d;
  auto owners = counting_from<T>(first);
  auto best_owners = owners;
  const auto highest = splat(hwy::HighestValue<T>());
  auto best = highest;
  for (int owner = first; owner <= last; owner += lanes<T>) {
    const auto values = parabolas.at_site(x, owner, last, owners);
    best_owners = hn::IfThenElse(hn::Lt(values, best), owners, best_owners);
    best = hn::Min(values, best);
    owners = hn::Add(owners, splat<T>(lanes<T>));
  }
  const auto winners = hn::Eq(best, hn::MinOfLanes(d, best));
  return static_cast<int>(
      hn::GetLane(hn::MinOfLanes(d, hn::IfThenElse(winners, best_owners, splat<T>(last)))));
}

/// Seeks each anchor between two that are known, so a round of halving reads the line once at most.
template <int chunk_sites, class Parabolas, class T>
void find_anchors(const Parabolas parabolas, const PassView pass, const T* in, int chunks) {
  const double per_weight = 1 / pass.weight;
  pass.anchors[0] = 0;
  pass.anchors[chunks] = pass.count - 1;
  int stride = 1;
  while (2 * stride < chunks) stride *= 2;
  for (; stride > 0; stride /= 2) {
    for (int chunk = stride; chunk < chunks; chunk += 2 * stride) {
      const int x = chunk * chunk_sites;
      // No parabola beats the site's own from farther away than that one's value allows.
      const double farthest =
          hn::GetLane(hn::Sqrt(hn::Set(hn::Full128<double>(), in[x] * per_weight))) + 0.5;
      const auto reach = static_cast<int>(HWY_MIN(farthest, pass.count));
      const int upper = pass.anchors[HWY_MIN(chunk + stride, chunks)];
      const int first = HWY_MIN(HWY_MAX(pass.anchors[chunk - stride], x - reach), upper);
      const int last = HWY_MIN(upper, x + reach);
      pass.anchors[chunk] = first >= last ? first : winner_at(parabolas, x, first, last);
    }
  }
}

template <int count, class T>
HWY_INLINE bool all_zero(const T* values) {
  const Tag<T> d;
  auto bits = hn::Zero(d);
  for (int index = 0; index < count; index += lanes<T>)
    bits = hn::Or(bits, hn::LoadU(d, values + index));
  return hn::AllTrue(d, hn::Eq(bits, hn::Zero(d)));
}

template <class T>
HWY_INLINE void store_winners(Vector<T> winners, std::int32_t* place) {
  const hn::Rebind<std::int32_t, Tag<T>> d;
  if constexpr (sizeof(T) == sizeof(double)) {
    hn::StoreU(hn::DemoteTo(d, winners), d, place);
  } else {
    hn::StoreU(winners, d, place);
  }
}

template <class Parabolas, bool with_winners, class T = typename Parabolas::T>
void envelope_as(const PassView pass, const void* in_data, void* out_data, std::int32_t* winners) {
  using Lowest = Chunk<T, with_winners>;
  const Tag<T> d;
  const auto* in = static_cast<const T*>(in_data);
  const Parabolas parabolas{static_cast<T*>(pass.scratch), static_cast<T>(pass.weight)};
  const int chunks = (pass.count + Lowest::sites - 1) / Lowest::sites;
  for (int site = 0; site < pass.count; site += lanes<T>)
    parabolas.set(site, hn::LoadU(d, in + site));
  hn::StoreU(splat(hwy::HighestValue<T>()), d, parabolas.costs + pass.count);
  find_anchors<Lowest::sites>(parabolas, pass, in, chunks);
  for (int index = 0; index < chunks; ++index) {
    const int left = index * Lowest::sites;
    const int last = pass.anchors[index + 1];
    const bool marked = all_zero<Lowest::sites>(in + left);
    Lowest chunk;
    for (int vector = 0; vector < Lowest::vectors; ++vector) {
      chunk.best[vector] = hn::Zero(d);
      chunk.winners[vector] = marked ? counting_from<T>(left + vector * lanes<T>) : splat<T>(last);
    }
    if (!marked) parabolas.find_lowest(left, pass.anchors[index], last, chunk);
    for (int vector = 0; vector < Lowest::vectors; ++vector) {
      const int site = left + vector * lanes<T>;
      hn::StoreU(chunk.best[vector], d, static_cast<T*>(out_data) + site);
      if constexpr (with_winners) store_winners<T>(chunk.winners[vector], winners + site);
    }
  }
}

}  // namespace

void lower_envelope(const PassView& pass, Lengths in, Lengths out, std::int32_t* winners) {
  const auto envelope =
      winners != nullptr
          ? (in.narrow ? envelope_as<NarrowParabolas, true> : envelope_as<WideParabolas, true>)
          : (in.narrow ? envelope_as<NarrowParabolas, false> : envelope_as<WideParabolas, false>);
  envelope(pass, in.data, out.data, winners);
}

}  // namespace gridsolve::distance::GRIDSOLVE_TARGET

#include <cstring>

#include "distance/pass/lanes.hpp"
#include "distance/regions/kernels.hpp"

namespace gridsolve::distance::GRIDSOLVE_TARGET {
namespace {

template <class T>
void confine_as(const T* squared, int count, T weight, RunRange runs, bool marked_ends,
                T* confined) {
  const Tag<T> d;
  // Runs are written in rising order, each over the zeros that the one before left past its end.
  std::memset(confined, 0, count * sizeof(T));
  for (const Run* run = runs.first; run != runs.last; ++run) {
    const bool marked_left = marked_ends || run->begin > 0;
    const bool marked_right = marked_ends || run->end < count;
    for (int column = run->begin; column < run->end; column += lanes<T>) {
      auto room = hn::LoadU(d, squared + column);
      if (marked_left)
        room = hn::Min(room, weighted_square(weight, counting_from<T>(column - run->begin + 1)));
      if (marked_right)
        room = hn::Min(room, weighted_square(weight, counting_from<T>(column - run->end)));
      const auto inside = hn::Lt(counting_from<T>(column), splat<T>(run->end));
      hn::StoreU(hn::IfThenElseZero(inside, room), d, confined + column);
    }
  }
}

template <class T>
int highest_as(const T* squared, int begin, int end, double rank_factor) {
  const Tag<T> d;
  auto best = hn::Zero(d);
  auto columns = counting_from<T>(begin);
  auto best_columns = columns;
  for (int column = begin; column < end; column += lanes<T>) {
    auto room = hn::IfThenElseZero(hn::Lt(columns, splat<T>(end)), hn::LoadU(d, squared + column));
    if constexpr (sizeof(T) == sizeof(double)) {
      const auto scaled = hn::Mul(room, splat(rank_factor));
      room = hn::Sub(scaled, hn::Sub(scaled, room));
    }
    best_columns = hn::IfThenElse(hn::Gt(room, best), columns, best_columns);
    best = hn::Max(room, best);
    columns = hn::Add(columns, splat<T>(lanes<T>));
  }
  const auto most = hn::MaxOfLanes(d, best);
  const auto first =
      hn::MinOfLanes(d, hn::IfThenElse(hn::Eq(best, most), best_columns, splat<T>(end)));
  return static_cast<int>(hn::GetLane(first));
}

template <class T>
void find_changes_as(const void* data, int count, std::uint64_t* changes) {
  const hn::CappedTag<T, 64> d;
  const hn::Repartition<std::uint8_t, decltype(d)> as_bytes;
  const auto* bytes = static_cast<const std::uint8_t*>(data);
  const auto load = [&](int index) {
    return hn::BitCast(d, hn::LoadU(as_bytes, bytes + sizeof(T) * index));
  };
  const auto changes_from = [&](int first) {
    std::uint64_t word = 0;
    for (int index = 0; index < 64; index += static_cast<int>(hn::Lanes(d))) {
      std::uint64_t bits = 0;
      hn::StoreMaskBits(d, hn::Ne(load(first + index), load(first + index - 1)),
                        reinterpret_cast<std::uint8_t*>(&bits));
      word |= bits << index;
    }
    return word;
  };
  if (count <= 64) {
    changes[0] = 0;
    for (int index = 1; index < count; ++index) {
      const bool differs =
          std::memcmp(bytes + sizeof(T) * index, bytes + sizeof(T) * (index - 1), sizeof(T)) != 0;
      changes[0] |= std::uint64_t{differs} << index;
    }
    return;
  }
  // The first and last words overlap their neighbours, so that no vector leaves the row.
  changes[0] = changes_from(1) << 1;
  for (int first = 64; first < count; first += 64) {
    const int start = HWY_MIN(first, count - 64);
    changes[first / 64] = changes_from(start) >> (first - start);
  }
}

}  // namespace

void find_changes(const void* values, std::size_t size, int count, std::uint64_t* changes) {
  switch (size) {
    case sizeof(std::uint8_t):
      return find_changes_as<std::uint8_t>(values, count, changes);
    case sizeof(std::uint16_t):
      return find_changes_as<std::uint16_t>(values, count, changes);
    case sizeof(std::uint32_t):
      return find_changes_as<std::uint32_t>(values, count, changes);
    default:
      return find_changes_as<std::uint64_t>(values, count, changes);
  }
}

void confine_to_runs(Lengths in, int count, double weight, RunRange runs, bool marked_ends,
                     Lengths out) {
  with_values(in, [&]<class T>(T* squared) {
    confine_as(squared, count, static_cast<T>(weight), runs, marked_ends,
               static_cast<T*>(out.data));
  });
}

int find_highest(Lengths squared, int begin, int end, double rank_factor) {
  return with_values(squared,
                     [&](auto* values) { return highest_as(values, begin, end, rank_factor); });
}

}  // namespace gridsolve::distance::GRIDSOLVE_TARGET

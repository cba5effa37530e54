#include "distance/marks/lanes.hpp"
#include "sphere/kernels.hpp"

namespace gridsolve::sphere::GRIDSOLVE_TARGET {

using namespace distance::GRIDSOLVE_TARGET;
using distance::band_rows;

int strike_by_offsets(const distance::MarksView& view, int columns, Offset* offsets, int count,
                      Tile& tile) {
  constexpr int vectors = tile_columns / word_lanes;
  std::uint32_t outside[tile_columns];
  for (std::uint32_t& word : outside) word = tile.outside;
  const Words d;
  const distance::MarksView marks = view;
  const int lines = marks.columns / marks.pitch;
  const auto is_empty = [&](hn::Vec<Words> bits) {
    return hn::AllTrue(d, hn::Eq(bits, hn::Zero(d)));
  };
  hn::Vec<Words> alive[vectors];
  for (int vector = 0; vector < vectors; ++vector)
    alive[vector] = hn::Load(d, tile.alive + vector * word_lanes);
  int taken = 0;
  for (int useful = 0; taken < count;) {
    const Offset offset = offsets[taken++];
    const int line = tile.line + offset.lines;
    const int left = tile.left + offset.columns;
    const bool overlaps = line >= 0 && line < lines && left > -tile_columns && left < columns;
    const int shift = offset.layers & (band_rows - 1);
    const int band = tile.band + (offset.layers - shift) / band_rows;
    const auto words_of = [&](int index) {
      return !overlaps || index < 0 || index >= marks.bands
                 ? outside
                 : marks.words + index * marks.stride + line * marks.pitch + left;
    };
    const std::uint32_t* upper = words_of(band);
    const std::uint32_t* lower = shift == 0 ? upper : words_of(band + 1);
    const auto planes = hn::Set(d, offset.rank < tile.best_rank ? UINT32_MAX : tile.later_planes);
    const bool inside = left >= 0 && left + tile_columns <= columns;
    auto struck = hn::Zero(d);
    auto surviving = hn::Zero(d);
    for (int vector = 0; vector < vectors; ++vector) {
      const int first = vector * word_lanes;
      auto marked =
          hn::Or(hn::ShiftRightSame(hn::LoadU(d, upper + first), shift),
                 hn::ShiftLeftSame(hn::LoadU(d, lower + first), -shift & (band_rows - 1)));
      if (!inside) {
        const auto column =
            hn::Add(hn::Iota(d, 0), hn::Set(d, static_cast<std::uint32_t>(left + first)));
        marked =
            hn::IfThenElse(hn::Lt(column, hn::Set(d, columns)), marked, hn::Set(d, tile.outside));
      }
      marked = hn::And(marked, planes);
      struck = hn::OrAnd(struck, marked, alive[vector]);
      alive[vector] = hn::AndNot(marked, alive[vector]);
      surviving = hn::Or(surviving, alive[vector]);
    }
    if (is_empty(struck)) continue;
    offsets[taken - 1] = offsets[useful];
    offsets[useful++] = offset;
    if (is_empty(surviving)) break;
  }
  for (int vector = 0; vector < vectors; ++vector)
    hn::Store(alive[vector], d, tile.alive + vector * word_lanes);
  return taken;
}

}  // namespace gridsolve::sphere::GRIDSOLVE_TARGET

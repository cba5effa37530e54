#include "sphere/sieve.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <mutex>
#include <optional>
#include <vector>

#include "sphere/kernels.hpp"

namespace gridsolve::sphere {
namespace {

using distance::band_rows, distance::MarksView;

constexpr std::size_t most_offsets = 192;
// Costs are counted in sites of a plane's map. They change the time, and never the answer.
constexpr double offset_cost = 2;
constexpr double column_cost = 0.5;
constexpr double line_cost = 10;
/// The sieve may spend this share of the cost of all maps, and then as much as it saves.
constexpr double first_credit = 0.1;

/// What one band leaves to the next.
struct Experience {
  /// Those that struck sites lately come first.
  std::vector<Offset> offsets;
  double credit = 0;
};

class Sieve {
 public:
  Sieve(const Field& field, Planes& planes, LayerPass& pass, Experience& experience)
      : field_(field),
        marks_(field.marks.view()),
        lattice_(field.lattice()),
        planes_(planes),
        pass_(pass),
        offsets_(experience.offsets),
        credit_(experience.credit),
        heights_(lattice_.columns) {}

  void sift_band(int band, int stride) {
    tile_.band = band;
    tile_.outside = field_.border == Border::blocked ? UINT32_MAX : 0;
    open_ = 0;
    for (int bit = 0; bit < band_rows; ++bit) {
      const int plane = plane_of(bit);
      if (plane < 0 || plane >= field_.sites.layers) continue;
      const int before = plane - plane % stride;
      if (!planes_.settle_by_bound(plane, before, before + stride)) open_ |= 1U << bit;
    }
    fetch_best();
    // Along y a tile looks much like the last one, so the same offsets serve it.
    for (tile_.left = 0; tile_.left < lattice_.columns && open_ != 0; tile_.left += tile_columns) {
      for (tile_.line = 0; tile_.line < lattice_.lines; ++tile_.line) {
        if (!sift_tile()) return;
      }
    }
    for (; open_ != 0; open_ &= open_ - 1) planes_.settle(plane_of(std::countr_zero(open_)), best_);
  }

 private:
  [[nodiscard]] int plane_of(int bit) const { return tile_.band * band_rows + bit - field_.ring; }

  void fetch_best() {
    best_ = planes_.best();
    tile_.best_rank = field_.spacing.rank(best_.squared);
    const int first_later = best_.layer + 1 - plane_of(0);
    tile_.later_planes = first_later >= band_rows ? 0 : UINT32_MAX << std::max(first_later, 0);
  }

  /// Returns false if the credit runs out.
  bool sift_tile() {
    const int width = std::min(tile_columns, lattice_.columns - tile_.left);
    const std::uint32_t* words =
        marks_.words + tile_.band * marks_.stride + tile_.line * marks_.pitch + tile_.left;
    for (int column = 0; column < tile_columns; ++column)
      tile_.alive[column] = ~words[column] & open_;
    std::fill(tile_.alive + width, tile_.alive + tile_columns, 0);
    credit_ += width * std::popcount(open_);
    if (has_survivor()) strike(offsets_.data(), offsets_.size());
    while (has_survivor()) {
      if (credit_ < 0) return false;
      int column = width / 2;
      while (tile_.alive[column] == 0) column = (column + 1) % width;
      const int bit = std::countr_zero(tile_.alive[column]);
      const std::optional<Offset> offset =
          nearest_mark(tile_.left + column, plane_of(bit) + field_.ring);
      if (offset && (offset->rank < tile_.best_rank || ((tile_.later_planes >> bit) & 1) != 0)) {
        // The same way, but as long as the best radius, strikes all sites that face a thick wall.
        if (!try_new(lengthened(*offset), column, bit)) try_new(*offset, column, bit);
      } else {
        measure_plane(bit);
      }
    }
    return true;
  }

  [[nodiscard]] bool has_survivor() const {
    std::uint32_t any = 0;
    for (const std::uint32_t planes : tile_.alive) any |= planes;
    return any != 0;
  }

  void strike(Offset* offsets, std::size_t count) {
    credit_ -= offset_cost * GRIDSOLVE_KERNEL(strike_by_offsets)(marks_, lattice_.columns, offsets,
                                                                 static_cast<int>(count), tile_);
  }

  /// Strikes with an offset, and keeps it if the site that it was made for is struck.
  bool try_new(Offset offset, int column, int bit) {
    if (offset.rank <= tile_.best_rank) strike(&offset, 1);
    if (((tile_.alive[column] >> bit) & 1) != 0) return false;
    if (offsets_.size() >= most_offsets) offsets_.pop_back();
    offsets_.insert(offsets_.begin(), offset);
    return true;
  }

  [[nodiscard]] Offset lengthened(const Offset& offset) const {
    const double scale = std::sqrt(tile_.best_rank / offset.rank);
    const auto scaled = [&](int way, int most) {
      return static_cast<int>(std::clamp<double>(way * scale, -most, most));
    };
    Offset longer{scaled(offset.columns, lattice_.columns), scaled(offset.lines, lattice_.lines),
                  scaled(offset.layers, lattice_.layers)};
    longer.rank =
        field_.spacing.rank(field_.spacing.squared(longer.columns, longer.lines, longer.layers));
    return longer;
  }

  /// For a plane in which a site beats the best ball.
  void measure_plane(int bit) {
    planes_.measure(plane_of(bit), pass_);
    credit_ -= lattice_.lines * lattice_.columns;
    open_ &= ~(1U << bit);
    for (std::uint32_t& planes : tile_.alive) planes &= open_;
    fetch_best();
  }

  /// The nearest mark to a site of the tile's line, unless it is farther than the best radius.
  std::optional<Offset> nearest_mark(int column, int layer) {
    const distance::Spacing& spacing = field_.spacing;
    double limit = best_.squared / spacing.shorter();
    std::optional<Offset> nearest;
    // The lines are 0, 1, -1, 2, -2 and so on away.
    for (int lines = 0; lines < lattice_.lines; lines = lines > 0 ? -lines : 1 - lines) {
      const double rest = limit - spacing.squared(0, lines, 0);
      if (rest < 0) break;
      const int line = tile_.line + lines;
      if (line < 0 || line >= lattice_.lines) continue;
      const auto reach =
          static_cast<int>(std::min<double>(std::sqrt(rest) / spacing.x_step, lattice_.columns));
      const int first = std::max(column - reach, 0);
      const int count = std::min(column + reach + 1, lattice_.columns) - first;
      heights_.restart();
      const std::int32_t* heights =
          heights_.measure(columns_of(marks_, line * marks_.pitch + first, count), layer, 0, 0);
      credit_ -= line_cost + column_cost * count;
      for (int index = 0; index < count; ++index) {
        const double squared = spacing.squared(first + index - column, lines, heights[index]);
        if (squared > limit || heights[index] >= distance::no_mark_distance) continue;
        limit = squared;
        const bool above = layer - heights_.above()[index] == heights[index];
        nearest = {first + index - column, lines, above ? -heights[index] : heights[index],
                   spacing.rank(squared)};
      }
    }
    return nearest && nearest->rank <= tile_.best_rank ? nearest : std::nullopt;
  }

  const Field& field_;
  const MarksView& marks_;
  distance::Stack lattice_;
  Planes& planes_;
  LayerPass& pass_;
  std::vector<Offset>& offsets_;
  double& credit_;
  distance::Heights heights_;
  Ball best_;
  /// The band's planes that are not settled.
  std::uint32_t open_ = 0;
  Tile tile_;
};

}  // namespace

void sift(const Field& field, int stride, Planes& planes, const Execution& execution) {
  Experience shared{{}, first_credit * static_cast<double>(field.sites.cells())};
  std::mutex mutex;
  share_layers(field, field.marks.view().bands, 1, execution,
               [&](int begin, int end, LayerPass& pass) {
                 std::unique_lock lock(mutex);
                 Experience own = shared;
                 lock.unlock();
                 Sieve sieve(field, planes, pass, own);
                 for (int band = begin; band < end && own.credit >= 0; ++band)
                   sieve.sift_band(band, stride);
                 lock.lock();
                 if (shared.credit >= 0) shared = std::move(own);
               });
}

}  // namespace gridsolve::sphere

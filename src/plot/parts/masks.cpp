#include "plot/parts/masks.hpp"

#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/elements.hpp"

namespace gridsolve::plot {
namespace {

/// After Paul Tol's light palette for colour-blind readers. Dark lines and text show on each.
constexpr std::array<Colour, 8> label_hues{{{119, 170, 221},
                                            {238, 221, 136},
                                            {238, 136, 102},
                                            {153, 221, 255},
                                            {68, 187, 153},
                                            {255, 170, 187},
                                            {170, 170, 0},
                                            {221, 221, 221}}};

std::size_t count_free(const std::uint64_t* row, CellRange columns) {
  std::size_t count = 0;
  for (std::size_t word = columns.begin / 64; word * 64 < columns.end; ++word) {
    std::uint64_t bits = row[word];
    if (columns.begin > word * 64) bits &= ~std::uint64_t{0} << (columns.begin % 64);
    if (columns.end < word * 64 + 64) bits &= ~(~std::uint64_t{0} << (columns.end % 64));
    count += std::popcount(bits);
  }
  return count;
}

/// A lone pale pixel would go unseen, so where obstacles are rare each gets 3 x 3 dark ones.
void embolden_rare_obstacles(Picture& picture) {
  const std::size_t most = picture.pixels.size() / 200;
  std::vector<std::size_t> obstacles;
  for (std::size_t index = 0; index < picture.pixels.size(); ++index) {
    if (picture.pixels[index] != free_colour) obstacles.push_back(index);
    if (obstacles.size() > most) return;
  }
  const auto near = [](std::size_t at, std::size_t count) {
    return CellRange{at > 0 ? at - 1 : 0, std::min(at + 2, count)};
  };
  for (const std::size_t index : obstacles) {
    const CellRange rows = near(index / picture.width, picture.height);
    const CellRange columns = near(index % picture.width, picture.width);
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
      std::fill_n(&picture.pixels[row * picture.width + columns.begin], columns.size(),
                  blocked_colour);
    }
  }
}

/// Labels past 2^53 are not exact as doubles, so integers are read as they are.
std::optional<std::int64_t> label_at(const GridView& grid, std::size_t row, std::size_t column) {
  return visit_element_type(grid.type, [&](auto zero) -> std::optional<std::int64_t> {
    const auto value = element_at<decltype(zero)>(grid, row, column);
    if (std::is_floating_point_v<decltype(zero)> && !(std::abs(value * 1.0) < 0x1p63)) return {};
    return static_cast<std::int64_t>(value);
  });
}

}  // namespace

double blocked_share(const BitMask& mask, const Block& block) {
  std::size_t free = 0;
  for (std::size_t row = block.rows.begin; row < block.rows.end; ++row) {
    free += count_free(mask.row(row), block.columns);
  }
  return 1 - static_cast<double>(free) / (block.rows.size() * block.columns.size());
}

void draw_mask(Figure& figure, const GridPanel& panel, const BitMask& mask) {
  Picture picture = picture_for(panel);
  for_each_block(panel, [&](const Block& block) {
    picture.pixels.push_back(
        with_obstacles(free_colour, blocked_colour, blocked_share(mask, block)));
  });
  if (std::max(panel.cell_width(), panel.cell_height()) * pixels_per_unit < 1) {
    embolden_rare_obstacles(picture);
  }
  figure.add(Image{panel.box, std::move(picture)});
}

std::vector<KeyEntry> mask_key() {
  return {{colour_swatch(free_colour), "free"}, {colour_swatch(blocked_colour), "blocked"}};
}

LabelColours::LabelColours(std::vector<std::int64_t> labels)
    : labels_(std::move(labels)), uses_of_hue_(label_hues.size()) {}

std::vector<std::size_t> LabelColours::sample(const GridPanel& panel, const GridView& grid) const {
  std::vector<std::size_t> regions;
  std::optional<std::int64_t> last_label;
  std::size_t region = labels_.size();
  for_each_block(panel, [&](const Block& block) {
    const auto label = label_at(grid, block.rows.middle(), block.columns.middle());
    if (label != std::exchange(last_label, label)) {
      const auto [first, past] = std::equal_range(labels_.begin(), labels_.end(), label);
      region = first == past ? labels_.size() : first - labels_.begin();
    }
    regions.push_back(region);
  });
  return regions;
}

void LabelColours::choose_tint(std::size_t region, const std::vector<std::size_t>& neighbours) {
  // The hue that the fewest neighbours have, and among those the one used least.
  std::array<std::pair<std::size_t, std::size_t>, label_hues.size()> demand;
  for (std::size_t hue = 0; hue < demand.size(); ++hue) demand[hue] = {0, uses_of_hue_[hue]};
  for (const std::size_t neighbour : neighbours) {
    if (const auto tint = tints_.find(neighbour); tint != tints_.end()) {
      ++demand[tint->second.hue].first;
    }
  }
  const std::size_t hue = std::min_element(demand.begin(), demand.end()) - demand.begin();
  // Steps of the golden ratio spread the shades evenly, however many follow.
  const double shade = std::remainder(uses_of_hue_[hue]++ * std::numbers::phi, 1.0);
  tints_[region] = {hue, shade < 0 ? mix(label_hues[hue], ink, -0.3 * shade)
                                   : mix(label_hues[hue], paper, 0.7 * shade)};
}

void LabelColours::draw(Figure& figure, const GridPanel& panel, const GridView& grid) {
  const std::vector<std::size_t> regions = sample(panel, grid);
  const std::size_t background = labels_.size();
  const std::size_t width = picture_for(panel).width;
  std::vector<std::vector<std::size_t>> neighbours(background + 1);
  std::vector<bool> is_seen(background + 1);
  const auto join = [&](std::size_t a, std::size_t b) {
    if (a == b || a == background || b == background) return;
    if (!neighbours[a].empty() && neighbours[a].back() == b) return;
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  };
  for (std::size_t index = 0; index < regions.size(); ++index) {
    is_seen[regions[index]] = true;
    if (index % width > 0) join(regions[index], regions[index - 1]);
    if (index >= width) join(regions[index], regions[index - width]);
  }
  has_background_ = has_background_ || is_seen[background];
  std::vector<Colour> colours(background + 1, blocked_colour);
  for (std::size_t region = 0; region < background; ++region) {
    if (!is_seen[region]) continue;
    if (!tints_.contains(region)) choose_tint(region, neighbours[region]);
    colours[region] = tints_[region].colour;
  }
  draw_cells(figure, panel, [&](const Block& block) { return colours[regions[block.index]]; });
}

std::vector<KeyEntry> LabelColours::key() const {
  std::vector<KeyEntry> entries;
  if (tints_.size() <= label_hues.size()) {
    for (const auto& [region, tint] : tints_) {
      entries.push_back({colour_swatch(tint.colour), "label " + std::to_string(labels_[region])});
    }
  }
  if (has_background_) entries.push_back({colour_swatch(blocked_colour), "background"});
  return entries;
}

}  // namespace gridsolve::plot

#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "gridsolve/mask.hpp"
#include "plot/parts/captions.hpp"
#include "plot/parts/cells.hpp"

namespace gridsolve::plot {

inline constexpr Colour free_colour{250, 250, 252};
inline constexpr Colour blocked_colour{74, 82, 98};

[[nodiscard]] double blocked_share(const BitMask& mask, const Block& block);

void draw_mask(Figure& figure, const GridPanel& panel, const BitMask& mask);
[[nodiscard]] std::vector<KeyEntry> mask_key();

/// Gives labels their colours, which they keep from one panel to the next. Touching labels get
/// different hues, and each use of a hue has its own shade.
class LabelColours {
 public:
  /// `labels` rise. Any other value is background.
  explicit LabelColours(std::vector<std::int64_t> labels);

  void draw(Figure& figure, const GridPanel& panel, const GridView& grid);
  /// The labels that were drawn, if they are few enough for a key.
  [[nodiscard]] std::vector<KeyEntry> key() const;

 private:
  struct Tint {
    std::size_t hue = 0;
    Colour colour;
  };

  /// For each block, the place of its label in `labels_`, or their number for the background.
  [[nodiscard]] std::vector<std::size_t> sample(const GridPanel& panel, const GridView& grid) const;
  void choose_tint(std::size_t region, const std::vector<std::size_t>& neighbours);

  std::vector<std::int64_t> labels_;
  std::map<std::size_t, Tint> tints_;
  std::vector<std::size_t> uses_of_hue_;
  bool has_background_ = false;
};

}  // namespace gridsolve::plot

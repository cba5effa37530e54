#include "screenshots/blobs.hpp"

#include <algorithm>
#include <cstring>
#include <set>
#include <tuple>

namespace gridsolve::screenshots {
namespace {

constexpr int brightness_step = 26;

/// A connected patch. It belongs to `owner`, which is itself until it is joined to another.
struct Blob {
  int owner;
  int left, right, top, bottom;
  int pixels;

  [[nodiscard]] bool could_be_a_digit() const {
    const int width = right - left;
    const int height = bottom - top;
    const double fill = pixels / (1.0 * width * height);
    return height >= 5 && height <= 400 && 6 * width >= height && 4 * width <= 5 * height &&
           fill > 0.15 && (fill < 0.85 || 3 * width < 2 * height);
  }
};

/// Pixels of one row that are all dark or all light.
struct Stretch {
  int begin, end;
  bool is_light;
  int blob;
};

class BlobFinder {
 public:
  void add_row(int y, std::span<const std::uint8_t> is_light) {
    std::swap(above_, here_);
    here_.clear();
    std::size_t first_above = 0;
    const int width = static_cast<int>(is_light.size());
    for (int begin = 0, end = 0; begin < width; begin = end) {
      const void* change = std::memchr(&is_light[begin], 1 - is_light[begin], width - begin);
      end = change ? static_cast<const std::uint8_t*>(change) - is_light.data() : width;
      Stretch stretch{begin, end, is_light[begin] != 0, -1};
      while (first_above < above_.size() && above_[first_above].end < begin) ++first_above;
      for (std::size_t at = first_above; at < above_.size() && above_[at].begin <= end; ++at) {
        if (above_[at].is_light == stretch.is_light)
          stretch.blob = join(above_[at].blob, stretch.blob);
      }
      if (stretch.blob < 0) {
        stretch.blob = static_cast<int>(blobs.size());
        blobs.push_back({stretch.blob, begin, end, y, y, 0});
      }
      grow(blobs[stretch.blob], {0, begin, end, y, y + 1, end - begin});
      here_.push_back(stretch);
    }
  }

  std::vector<Blob> blobs;

 private:
  static void grow(Blob& blob, const Blob& part) {
    blob = {blob.owner,
            std::min(blob.left, part.left),
            std::max(blob.right, part.right),
            std::min(blob.top, part.top),
            std::max(blob.bottom, part.bottom),
            blob.pixels + part.pixels};
  }

  /// Returns the blob that then holds both. `other` owns itself, or is -1 for none.
  int join(int blob, int other) {
    while (blobs[blob].owner != blob) blob = blobs[blob].owner = blobs[blobs[blob].owner].owner;
    if (other >= 0 && other != blob) {
      grow(blobs[blob], blobs[other]);
      blobs[other].owner = blob;
    }
    return blob;
  }

  std::vector<Stretch> above_;
  std::vector<Stretch> here_;
};

}  // namespace

std::vector<Box> digit_sized_blobs(const RgbView& picture) {
  std::vector<std::uint8_t> brightness(picture.rows * picture.columns);
  for (std::size_t at = 0; at < brightness.size(); ++at) {
    const std::uint8_t* pixel = &picture.bytes[3 * at];
    brightness[at] =
        static_cast<std::uint8_t>((77 * pixel[0] + 151 * pixel[1] + 28 * pixel[2]) >> 8);
  }
  std::vector<Box> boxes;
  std::set<std::tuple<int, int, int, int>> seen;
  std::vector<std::uint8_t> is_light(picture.columns);
  for (int border = brightness_step; border < 255; border += brightness_step) {
    BlobFinder finder;
    for (std::size_t y = 0; y < picture.rows; ++y) {
      const std::uint8_t* row = &brightness[y * picture.columns];
      std::transform(row, row + picture.columns, is_light.data(),
                     [least = static_cast<std::uint8_t>(border)](std::uint8_t value) {
                       return value >= least;
                     });
      finder.add_row(static_cast<int>(y), is_light);
    }
    for (std::size_t index = 0; index < finder.blobs.size(); ++index) {
      const Blob& blob = finder.blobs[index];
      if (blob.owner != static_cast<int>(index) || !blob.could_be_a_digit()) continue;
      // Large boxes that differ by a pixel or two are the same.
      const int height = blob.bottom - blob.top;
      const int unit = 1 + height / 12;
      if (seen.emplace(unit, (blob.left + blob.right) / (3 * unit), blob.top / unit,
                       blob.bottom / unit)
              .second) {
        boxes.push_back(
            {1.0 * blob.left, 1.0 * blob.top, 1.0 * (blob.right - blob.left), 1.0 * height});
      }
    }
  }
  return boxes;
}

}  // namespace gridsolve::screenshots

#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "io/raster/bytes.hpp"
#include "io/raster/raster.hpp"

struct GifFileType;

namespace gridsolve::io {

/// A rectangle of an animation's screen that is drawn anew.
struct GifFrame {
  /// What becomes of it before the next frame is drawn.
  enum class Disposal { keep, clear, restore };

  std::size_t top = 0;
  std::size_t left = 0;
  std::size_t rows = 0;
  std::size_t columns = 0;
  /// The transparent entry, if there is one, has no alpha.
  std::vector<Colour> palette = {};
  Disposal disposal = Disposal::keep;
};

/// The frames of a GIF in order. Each must be read or skipped before the next is asked for.
class GifFile {
 public:
  explicit GifFile(Input& input);
  GifFile(const GifFile&) = delete;
  GifFile& operator=(const GifFile&) = delete;

  [[nodiscard]] const Raster& screen() const { return screen_; }
  [[nodiscard]] std::optional<GifFrame> next_frame();
  /// Gives the frame's palette indices as runs of the screen.
  void read_frame(const std::function<void(const Run&)>& put);
  void skip_frame();

 private:
  struct Control;

  [[nodiscard]] std::optional<GifFrame> read_frame_header();
  void read_extension(Control& control);
  [[nodiscard]] GifFrame describe_frame(const Control& control);
  void check(int status) const;
  [[noreturn]] void fail(int code) const;

  InputBytes source_;
  /// What a read threw inside giflib, which must return to free its memory.
  std::exception_ptr read_failure_;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
  /// Read ahead, since it may enlarge the screen.
  std::optional<GifFrame> first_;
  Raster screen_;
};

}  // namespace gridsolve::io

#include "io/images/gif_file.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <utility>

#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view gif_kind = "GIF";

struct Pass {
  int first_row;
  int row_step;
};

}  // namespace

struct GifFile::Control : GraphicsControlBlock {};

GifFile::GifFile(Input& input)
    : source_(input, gif_kind),
      gif_(nullptr, [](GifFileType* gif) { DGifCloseFile(gif, nullptr); }) {
  const auto read = [](GifFileType* gif, GifByteType* bytes, int count) {
    auto& file = *static_cast<GifFile*>(gif->UserData);
    try {
      file.source_.read(bytes, count);
      return count;
    } catch (const std::exception&) {
      file.read_failure_ = std::current_exception();
      return 0;
    }
  };
  int code = 0;
  gif_.reset(DGifOpen(this, read, &code));
  if (!gif_) fail(code);
  first_ = read_frame_header();
  if (!first_) fail_cut_off(gif_kind, "before its first picture");
  // As in browsers, the screen grows to hold the first frame, and cuts off later ones.
  screen_ = sized_raster(std::max<std::size_t>(gif_->SHeight, first_->top + first_->rows),
                         std::max<std::size_t>(gif_->SWidth, first_->left + first_->columns));
  // Frames need not cover the screen, so only a giant one must be paid for in bytes.
  constexpr std::uint64_t free_cells = std::uint64_t{1} << 24;
  const std::uint64_t cells = std::uint64_t{screen_.rows} * screen_.columns;
  if (cells > free_cells) source_.require(cells / best_lzw_ratio, screen_);
}

std::optional<GifFrame> GifFile::next_frame() {
  if (first_) return std::exchange(first_, std::nullopt);
  std::optional<GifFrame> frame = read_frame_header();
  if (!frame) return frame;
  frame->top = std::min(frame->top, screen_.rows);
  frame->left = std::min(frame->left, screen_.columns);
  frame->rows = std::min(frame->rows, screen_.rows - frame->top);
  frame->columns = std::min(frame->columns, screen_.columns - frame->left);
  return frame;
}

std::optional<GifFrame> GifFile::read_frame_header() {
  Control control{{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR}};
  // Some writers leave out the last byte, which marks the end.
  while (!source_.peek(1).empty()) {
    // Others pad their blocks.
    if (std::string_view("!,;").find(source_.peek(1)[0]) == std::string_view::npos) {
      source_.consume(1);
      continue;
    }
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    check(DGifGetRecordType(gif_.get(), &record));
    if (record == TERMINATE_RECORD_TYPE) break;
    if (record == IMAGE_DESC_RECORD_TYPE) return describe_frame(control);
    read_extension(control);
  }
  return std::nullopt;
}

void GifFile::read_extension(Control& control) {
  int code = 0;
  GifByteType* block = nullptr;
  check(DGifGetExtension(gif_.get(), &code, &block));
  if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
    check(DGifExtensionToGCB(block[0], block + 1, &control));
  }
  while (block != nullptr) check(DGifGetExtensionNext(gif_.get(), &block));
}

GifFrame GifFile::describe_frame(const Control& control) {
  check(DGifGetImageDesc(gif_.get()));
  const GifImageDesc& image = gif_->Image;
  const ColorMapObject* const colours = image.ColorMap ? image.ColorMap : gif_->SColorMap;
  GifFrame frame{static_cast<std::size_t>(image.Top), static_cast<std::size_t>(image.Left),
                 static_cast<std::size_t>(image.Height), static_cast<std::size_t>(image.Width)};
  frame.palette.resize(Colour::full + 1);
  for (int index = 0; index < (colours ? colours->ColorCount : Colour::full + 1); ++index) {
    const auto grey = static_cast<GifByteType>(index);
    const GifColorType colour = colours ? colours->Colors[index] : GifColorType{grey, grey, grey};
    frame.palette[index] = {colour.Red, colour.Green, colour.Blue};
  }
  if (control.TransparentColor >= 0) frame.palette[control.TransparentColor].alpha = 0;
  if (control.DisposalMode == DISPOSE_BACKGROUND) frame.disposal = GifFrame::Disposal::clear;
  if (control.DisposalMode == DISPOSE_PREVIOUS) frame.disposal = GifFrame::Disposal::restore;
  return frame;
}

void GifFile::read_frame(const std::function<void(const Run&)>& put) {
  const GifImageDesc& image = gif_->Image;
  const auto top = static_cast<std::size_t>(image.Top);
  const auto left = static_cast<std::size_t>(image.Left);
  if (image.Width == 0 || image.Height == 0 || left >= screen_.columns) return skip_frame();
  const auto passes = image.Interlace ? std::vector<Pass>{{0, 8}, {4, 8}, {2, 4}, {1, 2}}
                                      : std::vector<Pass>{{0, 1}};
  std::vector<GifPixelType> indices(image.Width);
  for (const Pass pass : passes) {
    for (int row = pass.first_row; row < image.Height; row += pass.row_step) {
      check(DGifGetLine(gif_.get(), indices.data(), image.Width));
      if (top + row >= screen_.rows) continue;
      put({indices.data(), std::min(indices.size(), screen_.columns - left), top + row, left});
    }
  }
}

void GifFile::skip_frame() {
  int code_size = 0;
  GifByteType* block = nullptr;
  check(DGifGetCode(gif_.get(), &code_size, &block));
  while (block != nullptr) check(DGifGetCodeNext(gif_.get(), &block));
}

void GifFile::check(int status) const {
  if (status == GIF_ERROR) fail(gif_->Error);
}

void GifFile::fail(int code) const {
  if (read_failure_) std::rethrow_exception(read_failure_);
  if (code == D_GIF_ERR_NOT_GIF_FILE) fail_other_kind(gif_kind);
  const char* const message = GifErrorString(code);
  fail_corrupt(gif_kind, message != nullptr ? message : "a block is malformed");
}

}  // namespace gridsolve::io

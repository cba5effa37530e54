#include "plot/output/font.hpp"

#include <freetype/freetype.h>

#include <cmath>
#include <memory>
#include <stdexcept>
#include <unordered_map>

#include "gridsolve/error.hpp"
#include "platform/shared_library.hpp"
#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

/// The font's file, and a closing zero.
constexpr FT_Byte font_file[] =
#include GRIDSOLVE_FONT_BYTES
    ;

platform::SharedLibrary load_freetype() {
  try {
    return {GRIDSOLVE_FREETYPE_NAME, GRIDSOLVE_FREETYPE_FOLDER};
  } catch (const std::runtime_error& failure) {
    throw Error(std::string("figures need the library FreeType; install it (") + failure.what() +
                ")");
  }
}

struct FreeType {
  platform::SharedLibrary library = load_freetype();
  decltype(&FT_Init_FreeType) start =
      reinterpret_cast<decltype(start)>(library.function("FT_Init_FreeType"));
  decltype(&FT_Done_FreeType) stop =
      reinterpret_cast<decltype(stop)>(library.function("FT_Done_FreeType"));
  decltype(&FT_New_Memory_Face) open_face =
      reinterpret_cast<decltype(open_face)>(library.function("FT_New_Memory_Face"));
  decltype(&FT_Get_Char_Index) glyph_of =
      reinterpret_cast<decltype(glyph_of)>(library.function("FT_Get_Char_Index"));
  decltype(&FT_Load_Glyph) load_glyph =
      reinterpret_cast<decltype(load_glyph)>(library.function("FT_Load_Glyph"));
  decltype(&FT_Set_Char_Size) set_size =
      reinterpret_cast<decltype(set_size)>(library.function("FT_Set_Char_Size"));
  decltype(&FT_Set_Transform) set_transform =
      reinterpret_cast<decltype(set_transform)>(library.function("FT_Set_Transform"));
};

const FreeType& freetype() {
  static const FreeType functions;
  return functions;
}

void require_success(FT_Error error) {
  if (error != 0) throw Error("FreeType cannot use the font (error " + std::to_string(error) + ")");
}

struct Face {
  Face() {
    FT_Library started = nullptr;
    require_success(freetype().start(&started));
    owner.reset(started);
    require_success(freetype().open_face(started, font_file, sizeof(font_file) - 1, 0, &handle));
  }

  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner{nullptr, freetype().stop};
  FT_Face handle = nullptr;
  std::unordered_map<char32_t, double> advances;
};

/// Threads cannot share a face.
Face& own_face() {
  thread_local Face face;
  return face;
}

/// FreeType counts lengths in 64ths of a pixel.
FT_Pos in_64ths(double pixels) {
  return std::lround(64 * pixels);
}

}  // namespace

double advance(char32_t character) {
  constexpr double wide_character = 1.3;
  Face& face = own_face();
  const auto [known, is_new] = face.advances.try_emplace(character, wide_character);
  if (const FT_UInt glyph = is_new ? freetype().glyph_of(face.handle, character) : 0) {
    require_success(freetype().load_glyph(face.handle, glyph, FT_LOAD_NO_SCALE));
    known->second =
        static_cast<double>(face.handle->glyph->metrics.horiAdvance) / face.handle->units_per_EM;
  }
  return known->second;
}

void rasterize(const Text& text, const std::function<void(int, int, double)>& cover) {
  constexpr FT_Fixed one = 1 << 16;
  FT_Face face = own_face().handle;
  FT_Matrix turn = text.upright ? FT_Matrix{0, -one, one, 0} : FT_Matrix{one, 0, 0, one};
  require_success(freetype().set_size(face, 0, in_64ths(text.size), 72, 72));
  const double below = baseline_below_anchor * text.size;
  double along = -share_before_anchor(text.align) * text_width(text.content, text.size);
  for (const char32_t character : showable_characters(text.content)) {
    // A baseline on a pixel's edge keeps letters sharp.
    const Point pen = text.upright
                          ? Point{std::round(text.anchor.x + below), text.anchor.y - along}
                          : Point{text.anchor.x + along, std::round(text.anchor.y + below)};
    along += advance(character) * text.size;
    const int x = static_cast<int>(pen.x);
    const int y = static_cast<int>(pen.y);
    FT_Vector shift{in_64ths(pen.x - x), in_64ths(y - pen.y)};
    freetype().set_transform(face, &turn, &shift);
    require_success(freetype().load_glyph(face, freetype().glyph_of(face, character),
                                          FT_LOAD_RENDER | FT_LOAD_NO_HINTING));
    const FT_GlyphSlotRec& glyph = *face->glyph;
    for (int row = 0; row < static_cast<int>(glyph.bitmap.rows); ++row) {
      for (int column = 0; column < static_cast<int>(glyph.bitmap.width); ++column) {
        cover(x + glyph.bitmap_left + column, y - glyph.bitmap_top + row,
              glyph.bitmap.buffer[row * glyph.bitmap.pitch + column] / 255.0);
      }
    }
  }
}

}  // namespace gridsolve::plot

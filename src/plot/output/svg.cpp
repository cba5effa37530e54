#include "plot/output/svg.hpp"

#include <fmt/format.h>

#include <cmath>

#include "plot/output/font.hpp"
#include "plot/output/png.hpp"

namespace gridsolve::plot {
namespace {

double rounded(double length) {
  return std::round(length * 100) / 100 + 0.0;  // Adding 0 turns -0 into 0.
}

std::string hex(std::optional<Colour> colour) {
  if (!colour) return "none";
  return fmt::format("#{:02x}{:02x}{:02x}", colour->red, colour->green, colour->blue);
}

std::string escaped(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    const bool is_markup = byte == '<' || byte == '>' || byte == '&';
    result += is_markup ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
  }
  return result;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += digits[bits >> (count - 6) & 63];
  }
  if (count > 0) text += digits[bits << (6 - count) & 63];
  text.append((4 - text.size() % 4) % 4, '=');
  return text;
}

/// Some viewers smooth every picture, which would blur a grid of few cells. So each of its pixels
/// is repeated until it is at most one unit wide and high.
Picture enlarged(const Image& image) {
  const Picture& small = image.picture;
  const auto across = static_cast<std::size_t>(std::ceil(image.box.width / small.width));
  const auto down = static_cast<std::size_t>(std::ceil(image.box.height / small.height));
  Picture large{small.width * across, small.height * down, {}};
  for (std::size_t y = 0; y < large.height; ++y) {
    for (std::size_t x = 0; x < small.width; ++x) {
      large.pixels.insert(large.pixels.end(), across, small.pixels[y / down * small.width + x]);
    }
  }
  return large;
}

std::string attributes(const Box& box) {
  return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", rounded(box.left), rounded(box.top),
                     rounded(box.width), rounded(box.height));
}

std::string attributes(const Paint& paint) {
  std::string text = fmt::format(R"(fill="{}")", hex(paint.fill));
  if (paint.opacity < 1) text += fmt::format(R"( fill-opacity="{}")", paint.opacity);
  if (!paint.outline) return text;
  return text + fmt::format(R"( stroke="{}" stroke-width="{}")", hex(paint.outline),
                            rounded(paint.thickness));
}

std::string attributes(const std::vector<Point>& points) {
  std::string text;
  for (const Point point : points)
    text += fmt::format("{},{} ", rounded(point.x), rounded(point.y));
  // A line of one point shows as a dot only if it has a segment.
  if (points.size() == 1) text += text;
  text.pop_back();
  return R"(points=")" + text + '"';
}

std::string element(const Rectangle& shape) {
  return fmt::format(R"(<rect {} rx="{}" {}/>)", attributes(shape.box),
                     rounded(shape.corner_radius), attributes(shape.paint));
}

std::string element(const Ellipse& shape) {
  return fmt::format(R"(<ellipse cx="{}" cy="{}" rx="{}" ry="{}" {}/>)",
                     rounded(shape.box.centre().x), rounded(shape.box.centre().y),
                     rounded(shape.box.width / 2), rounded(shape.box.height / 2),
                     attributes(shape.paint));
}

std::string element(const Polygon& shape) {
  return fmt::format(R"(<polygon {} fill="{}"/>)", attributes(shape.corners), hex(shape.colour));
}

std::string element(const Line& shape) {
  return fmt::format("<polyline {} {}/>", attributes(shape.points),
                     attributes(Paint{.outline = shape.colour, .thickness = shape.thickness}));
}

std::string element(const Text& text) {
  const char* const anchors[] = {"start", "middle", "end"};
  const auto [x, y] = text.anchor;
  const std::string turn =
      text.upright ? fmt::format(R"x( transform="rotate(-90 {} {})")x", rounded(x), rounded(y))
                   : "";
  return fmt::format(R"(<text x="{}" y="{}" font-size="{}" text-anchor="{}" fill="{}"{}>{}</text>)",
                     rounded(x), rounded(y + baseline_below_anchor * text.size), rounded(text.size),
                     anchors[static_cast<int>(text.align)], hex(text.colour), turn,
                     escaped(text.content));
}

std::string element(const Image& image) {
  return fmt::format(R"(<image {} preserveAspectRatio="none" image-rendering="optimizeSpeed" )"
                     R"(xlink:href="data:image/png;base64,{}"/>)",
                     attributes(image.box), base64(png_bytes(enlarged(image))));
}

}  // namespace

std::string svg_text(const Figure& figure) {
  const Box page = figure.page();
  std::string svg = fmt::format(
      R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 width="{2}" height="{3}" viewBox="{0} {1} {2} {3}" xml:space="preserve"
 font-family="DejaVu Sans, Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">
{4}
)",
      page.left, page.top, page.width, page.height, element(Rectangle{page, {.fill = paper}}));
  // Neighbours with the same clip share a group.
  std::string open_clip;
  for (const Figure::Item& item : figure.items()) {
    const std::string clip = item.clip ? attributes(*item.clip) : "";
    if (clip != open_clip && !open_clip.empty()) svg += "</g>\n";
    if (clip != open_clip && !clip.empty()) {
      svg += fmt::format(
          "<clipPath id=\"clip{0}\"><rect {1}/></clipPath><g clip-path=\"url(#clip{0})\">\n",
          svg.size(), clip);
    }
    open_clip = clip;
    svg += std::visit([](const auto& shape) { return element(shape); }, item.shape) + '\n';
  }
  return svg + (open_clip.empty() ? "" : "</g>\n") + "</svg>\n";
}

}  // namespace gridsolve::plot

#include "plot/parts/captions.hpp"

#include <cmath>
#include <sstream>

#include "plot/parts/axes.hpp"
#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

constexpr double caption_size = 11;

/// Captions of a narrow panel may reach past it.
double caption_width(const Figure& figure, const Box& column) {
  return std::max(figure.bounds().right() - column.left, 340.0);
}

std::vector<std::string> broken_into_lines(const std::string& text, double size, double width) {
  std::vector<std::string> lines;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (!lines.empty() && text_width(lines.back() + ' ' + word, size) <= width) {
      lines.back() += ' ' + word;
    } else {
      lines.push_back(shortened(word, size, width));
    }
  }
  return lines;
}

}  // namespace

void draw_heading(Figure& figure, const Box& column, const std::string& title,
                  const std::string& summary) {
  constexpr double title_size = 14;
  constexpr double summary_size = 12;
  const double width = caption_width(figure, column);
  const std::vector<std::string> lines = broken_into_lines(summary, summary_size, width);
  Point place{column.left, figure.bounds().top - 16 - 17.0 * lines.size()};
  figure.add(
      Text{shortened(title, title_size, width), {place.x, place.y - 2}, Align::start, title_size});
  for (const std::string& line : lines) {
    place.y += 17;
    figure.add(Text{line, place, Align::start, summary_size, faint_ink});
  }
}

Swatch colour_swatch(Colour colour) {
  return [colour](Figure& figure, const Box& box) {
    figure.add(Rectangle{box.grown(-1), {.fill = colour, .outline = faint_ink, .thickness = 0.5}});
  };
}

Swatch line_swatch(Colour colour, double thickness) {
  return [=](Figure& figure, const Box& box) {
    figure.add(Line{{box.at(0, 0.5), box.at(1, 0.5)}, colour, thickness});
  };
}

KeyEntry scale_bar(double unit_length, const std::string& unit) {
  const double length = round_number_up_to(110 / unit_length);
  const auto bar = [](Figure& figure, const Box& box) {
    figure.add(Rectangle{Box::around(box.centre(), box.width / 2, 2), {.fill = ink}});
  };
  return {bar, length_text(length, unit), length * unit_length};
}

void draw_key(Figure& figure, const Box& column, const std::vector<KeyEntry>& entries) {
  constexpr double height = 16;
  constexpr double gap = 6;
  const double width = caption_width(figure, column);
  Point corner{column.left, std::ceil(figure.bounds().bottom()) + 10};
  for (const KeyEntry& entry : entries) {
    const std::string meaning = shortened(entry.meaning, caption_size, width - entry.width - gap);
    const double length = entry.width + gap + text_width(meaning, caption_size);
    if (corner.x > column.left && corner.x + length > column.left + width) {
      corner = {column.left, corner.y + height + gap};
    }
    const Box box{corner.x, corner.y, entry.width, height};
    entry.swatch(figure, box);
    figure.add(Text{meaning, {box.right() + gap, box.centre().y}, Align::start, caption_size});
    corner.x += std::ceil(length) + 3 * gap;
  }
}

void draw_note(Figure& figure, const Box& column, const std::string& note) {
  Point place{column.left, figure.bounds().bottom() + 14};
  for (const std::string& line :
       broken_into_lines(note, caption_size, caption_width(figure, column))) {
    figure.add(Text{line, place, Align::start, caption_size, faint_ink});
    place.y += 15;
  }
}

}  // namespace gridsolve::plot

#include "authoring/draw/svg.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

namespace burgh::svg {
namespace {

/// Takes the first character off the text. A byte that is not UTF-8 gives -1.
utf8proc_int32_t take_character(std::string_view& text) {
  utf8proc_int32_t character = -1;
  const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                 static_cast<utf8proc_ssize_t>(text.size()), &character);
  text.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? character : -1;
}

}  // namespace

std::string escape(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const char* start = text.data();
    const utf8proc_int32_t c = take_character(text);
    if (c == '&' || c == '<' || c == '>' || c == '"' || c == '\n' || c == '\t') {
      escaped += fmt::format("&#{};", c);
    } else if (c < ' ' || c == 0xFFFE || c == 0xFFFF) {
      escaped += "\uFFFD";
    } else {
      escaped.append(start, text.data());
    }
  }
  return escaped;
}

double text_width(std::string_view text, double size) {
  int columns = 0;
  while (!text.empty()) {
    const utf8proc_int32_t c = take_character(text);
    columns += c < 0 ? 1 : utf8proc_charwidth(c);
  }
  return 0.58 * size * columns;
}

std::string text(Point at, std::string_view content, double size, std::string_view attributes) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{}\" {}>{}</text>\n", at.x, at.y, size, attributes,
                     escape(content));
}

std::string polygon(std::span<const Point> corners) {
  const std::size_t count = corners.size();
  if (count < 3) return {};
  double area = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Point next = corners[(i + 1) % count];
    area += corners[i].x * next.y - next.x * corners[i].y;
  }
  std::string data;
  for (std::size_t i = 0; i < count; ++i) {
    const Point corner = corners[area < 0 ? count - 1 - i : i];
    data += fmt::format("{}{:.1f} {:.1f}", i == 0 ? 'M' : 'L', corner.x, corner.y);
  }
  return data + "Z\n";
}

}  // namespace burgh::svg

#include "authoring/draw/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include <fmt/core.h>

#include "authoring/draw/palette.hpp"
#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

using Look = Shape::Look;
using Outline = Painter::Outline;

struct Paint {
  std::string_view meaning;
  std::string_view fill;
  std::string_view rim;  ///< For a roof, its side that is in shade.
  double rim_m = 0;
};

/// By `Shape::Look`.
constexpr std::array<Paint, 22> kPaints{{{},
                                         {"", "#d3deb0"},
                                         {"pasture", "#bdd59a", "#93b173", 0.6},
                                         {"field", "#e8d795", "#a9b27c", 0.6},
                                         {"orchard", "#c8dba0", "#93b173", 0.6},
                                         {"water", palette::kWater, "#7fadcb", 0.8},
                                         {"path", "#ecdfbd", "#bdb48a", 0.5},
                                         {"street", "#f4ecd8", "#bdb48a", 0.5},
                                         {"square", "#e9dfcb", "#bdb48a", 0.5},
                                         {"bridge", "#cdb896", "#6f5f4c", 0.9},
                                         {"garden", "#b4cd8f", "#85a468", 0.6},
                                         {"wall", palette::kSolid, "#5f574e", 0.2},
                                         {"wood", "#7fa66b"},
                                         {"", "#79a565", "#4f7a4a", 0.3},
                                         {"house", "#d9936b", "#b5694a"},
                                         {"workshop", "#b39c80", "#8a735a"},
                                         {"shop", "#e6bb58", "#bf8f2f"},
                                         {"inn", "#c9566a", "#99364b"},
                                         {"hall", "#93a3b8", "#65758e"},
                                         {"", "#f0c75e", "#99364b", 0.5},
                                         {"", "#8a6a45"},
                                         {"", "#7fb5d8", "#6b6257", 1}}};
static_assert(kPaints.size() == static_cast<std::size_t>(Look::kWell) + 1);

constexpr std::array<std::string_view, 5> kCrops{"#e8d795", "#efe2ac", "#d9d78f", "#dcc394", "#e3cf7f"};
constexpr std::array<Paint, 3> kTiles{
    {{"", "#d9936b", "#b5694a"}, {"", "#cf8560", "#a85c40"}, {"", "#dba57c", "#b67c56"}}};

const Paint& paint_of(Look look) {
  return kPaints[static_cast<std::size_t>(look)];
}

svg::Point halfway(svg::Point a, svg::Point b) {
  return {(a.x + b.x) / 2, (a.y + b.y) / 2};
}

double apart(svg::Point a, svg::Point b) {
  return std::sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

svg::Box box_round(const Outline& outline) {
  const auto [west, east] = std::ranges::minmax(outline, {}, &svg::Point::x);
  const auto [north, south] = std::ranges::minmax(outline, {}, &svg::Point::y);
  return {{west.x, north.y}, {east.x, south.y}};
}

std::string path_of(std::string_view attributes, const std::string& data) {
  return data.empty() ? "" : fmt::format("<path {} d=\"{}\"/>\n", attributes, data);
}

std::string filled(std::string_view colour, const std::string& data) {
  return path_of(fmt::format("fill=\"{}\"", colour), data);
}

std::string stroked(std::string_view colour, double width, const std::string& data, std::string_view more = "") {
  return path_of(
      fmt::format(R"(fill="none" stroke="{}" stroke-width="{:.2f}" stroke-linejoin="round" stroke-linecap="round" {})",
                  colour, width, more),
      data);
}

std::string all_of(const std::vector<Outline>& outlines) {
  std::string data;
  for (const Outline& outline : outlines) data += svg::polygon(outline);
  return data;
}

/// Round crowns, each with its shadow. A crown is a dot, drawn as a line that has no length and round ends.
std::string crowns(const std::string& dots, double width, std::string_view colour) {
  const std::string aside = fmt::format("transform=\"translate({0:.2f} {0:.2f})\"", 0.13 * width);
  return stroked(paint_of(Look::kTree).rim, width, dots, aside) + stroked(colour, 0.94 * width, dots);
}

void add_dot(std::string& dots, svg::Point at) {
  dots += fmt::format("M{:.1f} {:.1f}h0", at.x, at.y);
}

/// Rules lines across an outline, along its longest side, and visits those parts of them that are inside it and in
/// sight.
template <class Visit>
void rule(const Outline& outline, double spacing, svg::Point page, Visit visit) {
  const auto next = [&](std::size_t i) { return outline[(i + 1) % outline.size()]; };
  std::size_t longest = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    if (apart(outline[i], next(i)) > apart(outline[longest], next(longest))) longest = i;
  }
  const double length = apart(outline[longest], next(longest));
  if (length < spacing) return;
  const svg::Point way{(next(longest).x - outline[longest].x) / length,
                       (next(longest).y - outline[longest].y) / length};
  // Both are measured from the middle of the picture.
  const auto across = [&](svg::Point at) { return way.x * (at.y - page.y / 2) - way.y * (at.x - page.x / 2); };
  const auto along = [&](svg::Point at) { return way.x * (at.x - page.x / 2) + way.y * (at.y - page.y / 2); };
  const double sight = apart({}, page) / 2;
  const auto [low, high] = std::ranges::minmax(outline, {}, across);
  const double first = std::max(across(low), -sight) + spacing / 2;
  const auto rows = static_cast<int>((std::min(across(high), sight) - first) / spacing + 0.8);
  for (int row = 0; row < rows; ++row) {
    const double level = first + row * spacing;
    std::vector<double> cuts;
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const double from = across(outline[i]) - level;
      const double to = across(next(i)) - level;
      if ((from < 0) == (to < 0)) continue;
      const double cut = along(outline[i]) + (along(next(i)) - along(outline[i])) * from / (from - to);
      cuts.push_back(std::clamp(cut, -sight, sight));
    }
    std::ranges::sort(cuts);
    const auto point = [&](double cut) {
      return svg::Point{page.x / 2 + way.x * cut - way.y * level, page.y / 2 + way.y * cut + way.x * level};
    };
    for (std::size_t i = 0; i + 1 < cuts.size(); i += 2) visit(point(cuts[i]), point(cuts[i + 1]));
  }
}

/// Visits points all over an outline, in rows.
template <class Visit>
void plant(const Outline& outline, double spacing, svg::Point page, Visit visit) {
  rule(outline, spacing, page, [&](svg::Point from, svg::Point to) {
    const auto count = static_cast<int>(apart(from, to) / spacing + 0.4);
    for (int i = 0; i < count; ++i) {
      const double share = (i + 0.5) / count;
      visit(svg::Point{from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share});
    }
  });
}

/// The half of a four-sided roof that faces away from a sun in the north-west.
std::string shaded_half(const Outline& roof) {
  if (roof.size() != 4) return {};
  const std::size_t eave = apart(roof[0], roof[1]) >= apart(roof[1], roof[2]) ? 0 : 1;
  const auto corner = [&](std::size_t i) { return roof[(eave + i) % 4]; };
  const svg::Point one = halfway(corner(0), corner(1));
  const svg::Point other = halfway(corner(2), corner(3));
  const std::size_t far = one.x + one.y > other.x + other.y ? 0 : 2;
  return svg::polygon(std::array{corner(far), corner(far + 1), halfway(corner(far + 1), corner(far + 2)),
                                 halfway(corner(far + 3), corner(far))});
}

}  // namespace

void Painter::add(Look look, Outline outline) {
  const auto number = static_cast<std::size_t>(look);
  if (number >= kPaints.size() || outline.size() < 3 || !box_round(outline).overlaps({{}, size_})) return;
  by_look_.resize(kPaints.size());
  by_look_[number].push_back(std::move(outline));
}

Painter::Key Painter::key_of(Look look) {
  return static_cast<std::size_t>(look) < kPaints.size() ? Key{paint_of(look).meaning, paint_of(look).fill} : Key{};
}

double Painter::pixels(double metres, double least) const {
  return std::max(metres * pixels_per_m_, least);
}

std::string Painter::paint_fields(const std::vector<Outline>& fields) const {
  std::array<std::string, kCrops.size()> crops;
  std::string furrows;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    crops[mix(i + 1) % crops.size()] += svg::polygon(fields[i]);
    rule(fields[i], pixels(2.2, 3), size_, [&](svg::Point from, svg::Point to) {
      furrows += fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}", from.x, from.y, to.x, to.y);
    });
  }
  std::string svg;
  for (std::size_t i = 0; i < crops.size(); ++i) svg += filled(kCrops[i], crops[i]);
  return svg + stroked("#8a7430", pixels(0.35, 0.4), furrows, R"(opacity="0.22")");
}

std::string Painter::paint_orchards(const std::vector<Outline>& orchards) const {
  const double spacing = pixels(6, 3);
  std::string dots;
  for (const Outline& orchard : orchards) plant(orchard, spacing, size_, [&](svg::Point at) { add_dot(dots, at); });
  return crowns(dots, 0.55 * spacing, "#8db46c");
}

std::string Painter::paint_woods(const std::vector<Outline>& woods) const {
  constexpr std::array<std::string_view, 3> kLeaves{"#6f9c60", "#7fab69", "#8bb370"};
  const double spacing = pixels(6.5, 5);
  std::array<std::string, kLeaves.size()> dots;
  Random random(0, 0, "woods");
  for (const Outline& wood : woods) {
    plant(wood, spacing, size_, [&](svg::Point at) {
      const svg::Point crown{at.x + spacing * random.between(-0.35F, 0.35F),
                             at.y + spacing * random.between(-0.35F, 0.35F)};
      add_dot(dots[random.below(std::ssize(dots))], crown);
    });
  }
  std::string svg;
  for (std::size_t i = 0; i < dots.size(); ++i) svg += crowns(dots[i], (1.35 - 0.2 * i) * spacing, kLeaves[i]);
  return svg;
}

std::string Painter::paint_roofs(Look look, const std::vector<Outline>& roofs) const {
  const std::span<const Paint> paints =
      look == Look::kHouse ? std::span<const Paint>(kTiles) : std::span(&paint_of(look), 1);
  std::string svg;
  for (std::size_t shade = 0; shade < paints.size(); ++shade) {
    std::string wholes;
    std::string halves;
    for (std::size_t i = 0; i < roofs.size(); ++i) {
      if (mix(i + 1) % paints.size() != shade) continue;
      wholes += svg::polygon(roofs[i]);
      halves += shaded_half(roofs[i]);
    }
    svg += filled(paints[shade].fill, wholes) + filled(paints[shade].rim, halves);
  }
  return svg + stroked("#54392c", std::min(pixels(0.28, 0), 1.2), all_of(roofs));
}

std::string Painter::paint_look(Look look, const std::vector<Outline>& outlines) const {
  if (look >= Look::kHouse && look <= Look::kHall) return paint_roofs(look, outlines);
  if (look == Look::kField) return paint_fields(outlines);
  if (look == Look::kTree) {
    std::string svg;
    for (const Outline& tree : outlines) {
      const svg::Box box = box_round(tree);
      const svg::Point at = halfway(box.min, box.max);
      svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}"/>)", at.x, at.y, at.x - box.min.x);
    }
    const Paint& paint = paint_of(look);
    return fmt::format("<g fill=\"{}\" stroke=\"{}\" stroke-width=\"{:.2f}\">{}</g>\n", paint.fill, paint.rim,
                       pixels(paint.rim_m, 0), svg);
  }
  std::string svg = filled(paint_of(look).fill, all_of(outlines));
  if (look == Look::kOrchard) svg += paint_orchards(outlines);
  if (look == Look::kWood) svg += paint_woods(outlines);
  return svg;
}

std::string Painter::paint(Look first, Look last) const {
  const auto rim = [&](std::size_t number) {
    const Paint& paint = kPaints[number];
    return paint.rim_m == 0 ? "" : stroked(paint.rim, pixels(paint.rim_m, 0.4), all_of(by_look_[number]));
  };
  // Rims go under the fills, so that shapes which touch become one. Streets, paths and squares do so together.
  const auto is_paving = [](Look look) { return look >= Look::kPath && look <= Look::kSquare; };
  std::string svg;
  for (auto number = static_cast<std::size_t>(first); number < by_look_.size(); ++number) {
    const auto look = static_cast<Look>(number);
    if (look > last) break;
    if (look == Look::kPath) svg += rim(number) + rim(number + 1) + rim(number + 2);
    if (by_look_[number].empty()) continue;
    if (!is_paving(look) && look != Look::kTree) svg += rim(number);
    svg += paint_look(look, by_look_[number]);
  }
  return svg;
}

}  // namespace burgh

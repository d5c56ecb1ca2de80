#include "authoring/draw/draw.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "authoring/draw/palette.hpp"
#include "authoring/draw/panel.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {
namespace {

constexpr double kMargin = 28;
constexpr double kWidth = 1100;
constexpr double kSmallestPanel = 320;

/// Sets blocks out as words are set in a paragraph.
class Page {
 public:
  void add(svg::Point size, double gap, const std::string& content) {
    if (at_.x > 0 && at_.x + size.x > kWidth) new_row(gap / 4);
    body_ +=
        fmt::format("<g transform=\"translate({:.0f} {:.0f})\">\n{}</g>\n", kMargin + at_.x, kMargin + at_.y, content);
    at_.x += size.x + gap;
    bottom_ = std::max(bottom_, at_.y + size.y);
  }

  void new_row(double gap) { at_ = {0, bottom_ + gap}; }

  [[nodiscard]] std::string finish(std::string_view title) const {
    return fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0:.0f}" height="{1:.0f}"
 viewBox="0 0 {0:.0f} {1:.0f}" font-family="Helvetica, Arial, sans-serif" fill="{2}">
<title>{3}</title>
<style>.label {{ paint-order: stroke; stroke: {4}; stroke-width: 3px; stroke-linejoin: round; }}</style>
<rect width="100%" height="100%" fill="{4}"/>
{5}</svg>
)",
        kWidth + 2 * kMargin, bottom_ + 2 * kMargin, palette::kInk, svg::escape(title), palette::kPaper, body_);
  }

 private:
  svg::Point at_;
  double bottom_ = 0;
  std::string body_;
};

double longer_side_m(const Map& map) {
  return std::max({map.max.x - map.min.x, map.max.z - map.min.z, 1.0F});
}

/// The largest map fills the page. The others share its scale, unless that leaves them too small to read.
void add_maps(Page& page, const Pack& pack, const std::vector<DrawnRoute>& trails, const View& view) {
  double longest_m = 1;
  for (const Map& map : pack.all<Map>()) longest_m = std::max(longest_m, longer_side_m(map));
  const Atlas atlas(pack);
  Navigator navigator(atlas);
  for (const Map& map : pack.all<Map>()) {
    if (view.centre.map && view.centre.map != pack.ref(map)) continue;
    const double pixels_per_m = view.centre.map ? kWidth / (2 * view.radius_m)
                                                : std::max(kWidth / longest_m, kSmallestPanel / longer_side_m(map));
    Panel panel(pack, pack.ref(map), view, pixels_per_m);
    page.add(panel.size(), 40, panel.draw(navigator, trails));
  }
}

void add_key(Page& page, const std::string& mark, std::string_view meaning) {
  page.add({24 + svg::text_width(meaning, 12), 16}, 14, mark + svg::text({24, 12}, meaning, 12));
}

std::string swatch(std::string_view colour) {
  return fmt::format(R"(<rect y="1" width="18" height="14" fill="{}" stroke="#999" stroke-width="0.5"/>)", colour);
}

void add_scenery_legend(Page& page, const Pack& pack) {
  std::set<Shape::Look> looks;
  for (const Shape& shape : pack.all<Shape>()) looks.insert(shape.look);
  for (const Shape::Look look : looks) {
    if (const Painter::Key key = Painter::key_of(look); !key.meaning.empty())
      add_key(page, swatch(key.colour), key.meaning);
  }
}

void add_ground_legend(Page& page, const Pack& pack) {
  const auto has_cost = [&](bool is_avoided) {
    return std::ranges::any_of(pack.all<Shape>(), [&](const Shape& shape) {
      return shape.kind == Shape::Kind::kCost && shape.look == Shape::Look::kUntold && (shape.cost > 1) == is_avoided;
    });
  };
  add_key(page, swatch(palette::kFloors[0]), "walkable");
  add_key(page, swatch(palette::kFloors[2]), "higher");
  add_key(page, swatch(palette::kFloors[5]), "highest");
  if (has_cost(false)) add_key(page, swatch(palette::kRoad), "preferred");
  if (has_cost(true)) add_key(page, swatch(palette::kRough), "avoided");
  add_key(page, swatch(palette::kWater), "water");
  add_key(page, swatch(palette::kSolid), "solid");
  add_key(page, swatch(palette::kClosed), "not walkable");
  add_key(page, R"(<circle cx="12" cy="8" r="4"/>)", "place");
  add_key(page, fmt::format(R"(<path d="M12 2l6 6l-6 6l-6 -6Z" fill="{}"/>)", palette::kLink), "link");
  add_key(page, fmt::format(R"(<path d="M7 0h4v4l7 4l-7 4v4h-4Z" fill="{}"/>)", palette::kLink),
          "doorway, pointing in");
}

void add_trail_legend(Page& page, const std::vector<DrawnRoute>& trails) {
  // Colours come round again, so among many routes a key would tell nothing. Each has its tooltip.
  if (trails.size() > kMostBoldTrails) return;
  for (std::size_t i = 0; i < trails.size(); ++i) {
    add_key(page, fmt::format(R"(<path d="M0 8h18" stroke="{}" stroke-width="3"/>)", palette::trail(i)),
            trails[i].label);
  }
}

}  // namespace

std::string draw_town(const Pack& pack, const std::vector<DrawnRoute>& trails, const View& view,
                      const std::string& caption) {
  const std::string_view name = pack[pack.only<Town>().name];
  Page page;
  page.add({kWidth, 46}, 0, svg::text({0, 18}, name, 24, R"(font-weight="bold")") + svg::text({0, 40}, caption, 13));
  page.new_row(8);
  add_maps(page, pack, trails, view);
  page.new_row(14);
  add_scenery_legend(page, pack);
  if (!std::ranges::all_of(pack.all<Map>(), [&](const Map& map) { return is_painted(pack, map); }))
    add_ground_legend(page, pack);
  page.new_row(10);
  add_trail_legend(page, trails);
  return page.finish(name);
}

}  // namespace burgh

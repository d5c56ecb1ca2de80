#include "authoring/draw/panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "authoring/draw/painter.hpp"
#include "authoring/draw/palette.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {
namespace {

constexpr double kHeadingHeight = 26;
constexpr double kScaleHeight = 30;
constexpr double kTownLabelSize = 17;
constexpr double kMarkRadius = 4;
/// A map that rises less than this is not shaded by height.
constexpr float kLeastReliefM = 4;
/// The scales, in pixels to a metre, from which a painted map names its squares, its inns and shops, and all its
/// places.
constexpr double kSquaresNamedFrom = 1.2;
constexpr double kShopsNamedFrom = 3;
constexpr double kAllNamedFrom = 8;

float mean_height(const std::vector<Vec3>& polygon) {
  float sum = 0;
  for (const Vec3 corner : polygon) sum += corner.y;
  return sum / static_cast<float>(std::max<std::size_t>(polygon.size(), 1));
}

std::string heading(const Pack& pack, const Map& map) {
  return fmt::format("{} ({:.0f} × {:.0f} m)", pack[map.id], map.max.x - map.min.x, map.max.z - map.min.z);
}

/// The greatest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no more than `limit`.
double round_length(double limit) {
  const double power = std::pow(10.0, std::floor(std::log10(limit)));
  return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

}  // namespace

bool is_painted(const Pack& pack, const Map& map) {
  const auto has = [&](const Shape& shape, Vec2 corner) {
    return std::ranges::any_of(pack[shape.outline], [&](const Corner& c) { return Vec2{c.at.x, c.at.z} == corner; });
  };
  return map.min.y == map.max.y && std::ranges::any_of(pack[map.shapes], [&](const Shape& shape) {
           return shape.look != Shape::Look::kUntold && has(shape, {map.min.x, map.min.z}) &&
                  has(shape, {map.max.x, map.max.z}) && shape.outline.count == 4;
         });
}

Panel::Panel(const Pack& pack, Ref<Map> map, const View& view, double pixels_per_m)
    : pack_(pack),
      map_(map),
      below_m_(view.below_m),
      pixels_per_m_(pixels_per_m),
      is_painted_(is_painted(pack, pack[map])) {
  const Vec3 reach{view.radius_m, 0, view.radius_m};
  corner_ = view.centre.map ? view.centre.at - reach : pack[map].min;
  ground_size_ = project(view.centre.map ? view.centre.at + reach : pack[map].max);
}

svg::Point Panel::size() const {
  return {std::max({ground_size_.x, svg::text_width(heading(pack_, pack_[map_]), 15), 300.0}),
          kHeadingHeight + ground_size_.y + kScaleHeight};
}

std::string Panel::draw(Navigator& navigator, const std::vector<DrawnRoute>& trails) {
  labels_.clear();
  svg_ = svg::text({0, kHeadingHeight - 9}, heading(pack_, pack_[map_]), 15);
  svg_ += fmt::format(
      "<g transform=\"translate(0 {0})\">\n"
      "<clipPath id=\"bounds{1}\"><rect width=\"{2:.1f}\" height=\"{3:.1f}\"/></clipPath>\n"
      "<g clip-path=\"url(#bounds{1})\">\n<rect width=\"{2:.1f}\" height=\"{3:.1f}\" fill=\"{4}\"/>\n",
      kHeadingHeight, map_.number, ground_size_.x, ground_size_.y, palette::kClosed);
  draw_ground(navigator);
  // The more routes there are, the fainter each is, so that together they show where the traffic goes.
  const bool is_busy = trails.size() > kMostBoldTrails;
  for (std::size_t i = 0; i < trails.size(); ++i) draw_trail(trails[i], palette::trail(i), is_busy);
  draw_places();
  draw_links();
  svg_ += "</g>\n";
  draw_labels();
  draw_scale();
  return svg_ + "</g>\n";
}

svg::Point Panel::project(Vec3 at) const {
  const Vec3 from_corner = at - corner_;
  return {from_corner.x * pixels_per_m_, from_corner.z * pixels_per_m_};
}

bool Panel::shows(Spot spot) const {
  const svg::Point at = project(spot.at);
  return spot.map == map_ && spot.at.y <= below_m_ && svg::Box{{}, ground_size_}.holds({at, at});
}

Painter::Outline Panel::outline(const Shape& shape) const {
  std::vector<svg::Point> corners;
  for (const Corner& corner : pack_[shape.outline]) corners.push_back(project(corner.at));
  return corners;
}

void Panel::draw_ground(Navigator& navigator) {
  Painter painter(ground_size_, pixels_per_m_);
  for (const Shape& shape : pack_[pack_[map_].shapes]) {
    if (shape.look != Shape::Look::kUntold) painter.add(shape.look, outline(shape));
  }
  const auto draw_blockers = [&] {
    draw_shapes(Shape::Kind::kWater, palette::kWater);
    draw_shapes(Shape::Kind::kSolid, palette::kSolid);
  };
  if (is_painted_) {
    svg_ += painter.paint(Shape::Look::kGrass, Shape::Look::kBridge);
    draw_costs();
    svg_ += painter.paint(Shape::Look::kGarden, Shape::Look::kWell);
    return draw_blockers();
  }
  // The floors go on top, for a bridge lies over water and a terrace over a solid.
  svg_ += painter.paint(Shape::Look::kWater, Shape::Look::kWater);
  draw_blockers();
  std::vector<std::vector<Vec3>> floors = navigator.floor_polygons(map_);
  std::erase_if(floors, [&](const std::vector<Vec3>& floor) { return mean_height(floor) > below_m_; });
  draw_floors(floors);
  svg_ += fmt::format("<g clip-path=\"url(#floors{})\">\n", map_.number);
  svg_ += painter.paint(Shape::Look::kGrass, Shape::Look::kOrchard) +
          painter.paint(Shape::Look::kPath, Shape::Look::kBridge);
  draw_costs();
  svg_ += "</g>\n" + painter.paint(Shape::Look::kGarden, Shape::Look::kWell);
}

void Panel::draw_shapes(Shape::Kind kind, std::string_view colour) {
  std::string data;
  for (const Shape& shape : pack_[pack_[map_].shapes]) {
    if (shape.kind == kind && shape.look == Shape::Look::kUntold) data += svg::polygon(outline(shape));
  }
  if (!data.empty()) svg_ += fmt::format("<path fill=\"{}\" d=\"{}\"/>\n", colour, data);
}

void Panel::draw_floors(const std::vector<std::vector<Vec3>>& polygons) {
  float low_m = pack_[map_].max.y;
  float high_m = pack_[map_].min.y;
  for (const auto& polygon : polygons) {
    low_m = std::min(low_m, mean_height(polygon));
    high_m = std::max(high_m, mean_height(polygon));
  }
  std::array<std::string, palette::kFloors.size()> bands;
  const float band_m = std::max(high_m - low_m, kLeastReliefM) / bands.size();
  for (const auto& polygon : polygons) {
    std::vector<svg::Point> corners(polygon.size());
    std::transform(polygon.begin(), polygon.end(), corners.begin(), [&](Vec3 corner) { return project(corner); });
    const auto band = static_cast<std::size_t>((mean_height(polygon) - low_m) / band_m);
    bands[std::min(band, bands.size() - 1)] += svg::polygon(corners);
  }
  std::string clip;
  for (std::size_t i = 0; i < bands.size(); ++i) {
    if (bands[i].empty()) continue;
    svg_ += fmt::format(
        "<path id=\"floor{0}-{1}\" fill=\"{2}\" stroke=\"{2}\" stroke-width=\"0.4\" stroke-linejoin=\"round\" "
        "d=\"{3}\"/>\n",
        map_.number, i, palette::kFloors[i], bands[i]);
    clip += fmt::format("<use xlink:href=\"#floor{}-{}\"/>", map_.number, i);
  }
  svg_ += fmt::format("<clipPath id=\"floors{}\">{}</clipPath>\n", map_.number, clip);
}

void Panel::draw_costs() {
  for (const Shape& shape : pack_[pack_[map_].shapes]) {
    if (shape.kind != Shape::Kind::kCost || shape.look != Shape::Look::kUntold) continue;
    const std::string_view colour = shape.cost > 1 ? palette::kRough : palette::kRoad;
    svg_ += fmt::format("<path fill=\"{0}\" stroke=\"{0}\" stroke-width=\"0.4\" d=\"{1}\"/>\n", colour,
                        svg::polygon(outline(shape)));
  }
}

bool Panel::is_jump(Spot from, Spot to) const {
  const auto same = [](Spot a, Spot b) { return a.map == b.map && distance(a.at, b.at) < 0.01F; };
  return std::ranges::any_of(pack_.all<Link>(), [&](const Link& link) {
    return (link.flags & Link::kDoorway) == 0 &&
           ((same(link.from, from) && same(link.to, to)) || (same(link.from, to) && same(link.to, from)));
  });
}

void Panel::draw_trail(const DrawnRoute& trail, std::string_view colour, bool is_faint) {
  // A beat that is walked a hundred times is drawn once.
  std::set<std::string> steps;
  for (const std::vector<Spot>& walk : trail.walks) {
    for (std::size_t i = 1; i < walk.size(); ++i) {
      const Spot from = walk[i - 1];
      const Spot to = walk[i];
      if (from.map != map_ || to.map != map_ || from == to || is_jump(from, to)) continue;
      if (std::min(from.at.y, to.at.y) > below_m_) continue;
      svg::Point a = project(from.at);
      svg::Point b = project(to.at);
      if (std::tie(b.x, b.y) < std::tie(a.x, a.y)) std::swap(a, b);
      steps.insert(fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}\n", a.x, a.y, b.x, b.y));
    }
  }
  if (steps.empty()) return;
  svg_ += fmt::format(R"(<path stroke="{}" stroke-width="{}" stroke-linecap="round" opacity="{}" fill="none" d=")",
                      colour, is_faint ? 0.4 : 1.3, is_faint ? 0.22 : 0.65);
  for (const std::string& step : steps) svg_ += step;
  svg_ += fmt::format("\"><title>{}</title></path>\n", svg::escape(trail.label));
}

/// A bar across the opening, and an arrowhead that points in if the two ways differ.
void Panel::draw_doorway(const Link& link) {
  const std::string_view id = pack_[link.id];
  const Vec3 middle = lerp(link.from.at, link.to.at, 0.5F);
  const Vec3 in = (link.to.at - link.from.at) * (1 / flat_distance(link.from.at, link.to.at));
  const svg::Point at = project(middle);
  const double half = std::max(link.width_m * pixels_per_m_ / 2, 5.0);
  const bool has_sides = (link.flags & Link::kOneWay) != 0 || link.guards(false) != link.guards(true);
  svg_ += fmt::format(R"svg(<path transform="matrix({0:.3f} {1:.3f} {2:.3f} {0:.3f} {3:.1f} {4:.1f})" fill="{5}" )svg",
                      in.x, in.z, -in.z, at.x, at.y, palette::kLink);
  svg_ += fmt::format("d=\"M-2 {0:.1f}H2V{1:.1f}H-2Z{2}\"><title>{3}</title></path>\n", -half, half,
                      has_sides ? "M2 -4L9 0L2 4Z" : "", svg::escape(id));
  if (pack_.find<Link>(id) == pack_.ref(link)) labels_.push_back({at, std::string(id), palette::kLink});
}

void Panel::draw_links() {
  for (const Link& link : pack_.all<Link>()) {
    const std::string_view id = pack_[link.id];
    if ((link.flags & Link::kDoorway) != 0) {
      if (shows(link.from)) draw_doorway(link);
      continue;
    }
    const bool within = link.from.map == map_ && link.to.map == map_;
    if (within) {
      const svg::Point a = project(link.from.at);
      const svg::Point b = project(link.to.at);
      svg_ += fmt::format("<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" stroke=\"{}\" stroke-dasharray=\"5 4\"/>\n", a.x,
                          a.y, b.x, b.y, palette::kLink);
      if (shows(link.from)) labels_.push_back({a, std::string(id), palette::kLink});
    }
    for (const auto& [end, other] : {std::pair(link.from, link.to), std::pair(link.to, link.from)}) {
      if (!shows(end)) continue;
      const svg::Point at = project(end.at);
      svg_ += fmt::format("<path d=\"M{:.1f} {:.1f}m0 -6l6 6l-6 6l-6 -6Z\" fill=\"{}\" stroke=\"white\">", at.x, at.y,
                          palette::kLink);
      svg_ += fmt::format("<title>{}</title></path>\n", svg::escape(id));
      if (!within) labels_.push_back({at, fmt::format("{} → {}", id, pack_[pack_[other.map].id]), palette::kLink});
    }
  }
}

bool Panel::name_landmark(const Place& place) {
  const auto is = [&](std::string_view tag) {
    return std::ranges::any_of(pack_[place.tags], [&](const Word& word) { return pack_[word.text] == tag; });
  };
  const Label label{project(place.spot.at), std::string(pack_[place.name]), palette::kInk};
  if (is("town")) {
    labels_.insert(labels_.begin(), label)->size = kTownLabelSize;
    return true;
  }
  if (pixels_per_m_ >= kAllNamedFrom) return false;
  if (is("square") ? pixels_per_m_ >= kSquaresNamedFrom
                   : (is("inn") || is("shop")) && pixels_per_m_ >= kShopsNamedFrom) {
    labels_.push_back(label);
  }
  return true;
}

void Panel::draw_places() {
  for (const Place& place : pack_.all<Place>()) {
    if (!shows(place.spot) || place.id.empty() || (is_painted_ && name_landmark(place))) continue;
    const svg::Point at = project(place.spot.at);
    svg_ += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\" fill=\"{}\" stroke=\"white\">", at.x, at.y,
                        kMarkRadius, palette::kInk);
    svg_ += fmt::format("<title>{} at {:.1f}, {:.1f}</title></circle>\n", svg::escape(pack_[place.id]), place.spot.at.x,
                        place.spot.at.z);
    labels_.push_back({at, std::string(pack_[place.id]), palette::kInk});
  }
}

/// Each label takes the first free side of its mark. With none free, the mark's tooltip has to do.
void Panel::draw_labels() {
  const svg::Box page{{-12, -6}, {size().x + 12, ground_size_.y + 6}};
  std::vector<svg::Box> taken(labels_.size());
  std::ranges::transform(labels_, taken.begin(), [](const Label& label) {
    return svg::Box{{label.at.x - kMarkRadius, label.at.y - kMarkRadius},
                    {label.at.x + kMarkRadius, label.at.y + kMarkRadius}};
  });
  for (const Label& label : labels_) {
    const double w = svg::text_width(label.text, label.size);
    const double h = label.size + 1;
    const std::array<svg::Point, 8> offsets{{{8, -h / 2},
                                             {-w - 7, -h / 2},
                                             {-w / 2, 7},
                                             {-w / 2, -h - 7},
                                             {5, 5},
                                             {5, -h - 5},
                                             {-w - 5, 5},
                                             {-w - 5, -h - 5}}};
    for (const svg::Point offset : offsets) {
      const svg::Point corner{label.at.x + offset.x, label.at.y + offset.y};
      const svg::Box box{corner, {corner.x + w, corner.y + h}};
      if (!page.holds(box) || std::ranges::any_of(taken, [&](const svg::Box& b) { return b.overlaps(box); })) continue;
      taken.push_back(box);
      // Anchored on the side of its mark, since its width is only a guess.
      const double share = offset.x > 0 ? 0 : offset.x < -w ? 1 : 0.5;
      svg_ += svg::text({corner.x + share * w, corner.y + h - 3}, label.text, label.size,
                        fmt::format(R"(class="label" text-anchor="{}" fill="{}")",
                                    share == 0 ? "start" : (share == 1 ? "end" : "middle"), label.colour));
      break;
    }
  }
}

void Panel::draw_scale() {
  const double length_m = round_length(110 / pixels_per_m_);
  const double length = length_m * pixels_per_m_;
  const double y = ground_size_.y + 18;
  svg_ +=
      fmt::format("<path d=\"M0.5 {:.1f}v5h{:.1f}v-5\" fill=\"none\" stroke=\"{}\"/>\n", y - 5, length, palette::kInk);
  svg_ += svg::text({length + 7, y + 1},
                    fmt::format("{:g} m · top left is {:.0f}, {:.0f}", length_m, corner_.x, corner_.z), 11);
}

}  // namespace burgh

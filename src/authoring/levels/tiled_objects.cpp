#include "authoring/levels/tiled_objects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "authoring/levels/mesh.hpp"

namespace burgh::levels {
namespace {

constexpr std::size_t kMostTilesets = 1000;
constexpr std::size_t kEntryBytes = 64;
constexpr int kEllipseCorners = 24;
constexpr float kLineWidthTiles = 0.125F;

/// Turns clockwise on the screen. Quarter turns are exact, and the rest is a series, since libm's last bits vary.
Pixels turned(Pixels point, double degrees) {
  degrees = std::fmod(degrees, 360) + 360;
  while (degrees >= 90) {
    point = {-point.y, point.x};
    degrees -= 90;
  }
  const double angle = degrees * std::numbers::pi / 180;
  Pixels term = point;
  for (int n = 1; n < 20; ++n) {
    term = {-term.y * angle / n, term.x * angle / n};
    point = point + term;
  }
  return point;
}

std::vector<Pixels> listed_points(const Element& object, std::string_view key) {
  std::vector<Pixels> points;
  for (const Element* point : object.all(key)) points.push_back({point->number("x"), point->number("y")});
  std::string_view list = object.text(key);
  for (std::string_view pair = next_word(list); !pair.empty(); pair = next_word(list)) {
    const std::size_t comma = pair.find(',');
    const auto x = to_number(pair.substr(0, comma));
    const auto y = comma == std::string_view::npos ? std::nullopt : to_number(pair.substr(comma + 1));
    if (!x || !y) refuse(kBadFile, object.where, "\"{}\" is not a point of a {}", excerpt(pair), key);
    points.push_back({*x, *y});
  }
  return points;
}

/// An object's corners, from its anchor and before it is turned.
std::vector<Pixels> corners_of(const Element& object) {
  if (object.has("polygon")) return listed_points(object, "polygon");
  if (object.has("polyline")) return listed_points(object, "polyline");
  if (object.text("point") == "true") return {{}};
  const double width = object.number("width");
  const double height = object.number("height");
  const bool capsule = object.text("capsule") == "true";
  if (object.text("ellipse") != "true" && !capsule) return {{0, 0}, {width, 0}, {width, height}, {0, height}};
  const double shorter = std::min(width, height);
  const Pixels radius = capsule ? Pixels{shorter / 2, shorter / 2} : Pixels{width / 2, height / 2};
  std::vector<Pixels> corners;
  for (int i = 0; i < kEllipseCorners; ++i) {
    const Pixels ray = turned({1, 0}, 360.0 * i / kEllipseCorners);
    corners.push_back({(ray.x < 0 ? radius.x : width - radius.x) + ray.x * radius.x,
                       (ray.y < 0 ? radius.y : height - radius.y) + ray.y * radius.y});
  }
  return corners;
}

/// A thin rectangle round each stretch of a line.
std::vector<Outline> strokes(const Outline& line, float width_m) {
  std::vector<Outline> outlines;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Vec2 a = line[i - 1];
    const Vec2 b = line[i];
    const float length = flat_distance({a.x, 0, a.z}, {b.x, 0, b.z});
    if (length == 0) continue;
    const float x = (b.x - a.x) / length * width_m / 2;
    const float z = (b.z - a.z) / length * width_m / 2;
    outlines.push_back({{a.x - x - z, a.z - z + x},
                        {a.x - x + z, a.z - z - x},
                        {b.x + x + z, b.z + z - x},
                        {b.x + x - z, b.z + z + x}});
  }
  return outlines;
}

/// Tiled 1.9 wrote `class`; those before and after write `type`.
std::string_view class_of(const Element& element) {
  return element.text(element.text("class").empty() ? "type" : "class");
}

/// Gives an object the class and the properties of its template or tile, where it has none of its own.
void inherit(Element& object, const Element& base) {
  if (class_of(object).empty()) object.values["type"] = class_of(base);
  for (const Element* property : base.all("properties")) object.children.push_back(*property);
}

std::vector<std::string> tags_of(const Element& object) {
  std::vector<std::string> tags;
  add_tags(class_of(object), tags);
  for (const Element* property : object.all("properties")) {
    if (folded(property->text("name")) != "tags") continue;
    add_tags(property->text("value"), tags);
    break;
  }
  return tags;
}

}  // namespace

Pixels Projection::to_screen(Pixels point) const {
  if (!isometric) return point;
  return {(point.x - point.y) * tile_width / tile_height / 2, (point.x + point.y) / 2};
}

Vec2 Projection::to_ground(Pixels screen) const {
  const double x = screen.x / tile_width * tile_m;
  const double y = screen.y / tile_height * tile_m;
  return {static_cast<float>(isometric ? y + x : x), static_cast<float>(isometric ? y - x : y)};
}

std::uint32_t to_gid(std::string_view word, const Location& where) {
  const double gid = to_number(word).value_or(-1);
  if (gid < 0 || gid > UINT32_MAX || gid != std::floor(gid)) {
    refuse(kBadFile, where, "\"{}\" is not the number of a tile", excerpt(word));
  }
  return static_cast<std::uint32_t>(gid);
}

Element read_tiled_file(const FileName& name, Diagnostics& diagnostics) {
  const TextFile file(name, diagnostics);
  if (trimmed(file.text()).empty()) refuse(kBadFile, file.at(0), "this file is empty");
  return trimmed(file.text()).starts_with('<') ? parse_tiled_xml(file) : parse_json(file);
}

const Element& TiledObjects::open(const Element& naming, std::string_view key) {
  const auto path = std::filesystem::path(naming.where.file).parent_path() / naming.text(key);
  auto found = opened_.find(path);
  if (found == opened_.end()) {
    found = opened_.emplace(path, read_tiled_file({path, naming.where}, import_.diagnostics)).first;
  }
  return found->second;
}

const Element& TiledObjects::borrow(const Element& element, const Location& where) {
  bytes_borrowed_ += sizeof element;
  for (const auto& [key, value] : element.values) bytes_borrowed_ += kEntryBytes + key.size() + value.size();
  limit(bytes_borrowed_, 200'000'000, "bytes that objects take from templates and tiles", where);
  for (const Element& child : element.children) borrow(child, where);
  return element;  // NOLINT(bugprone-return-const-ref-from-parameter): templates and tiles outlive the objects.
}

Pixels TiledObjects::place_tile(Element& object, const Element& owner) {
  const double number = tile_number(to_gid(object.text("gid"), object.where));
  const Element* entry = nullptr;
  for (const Element* tileset : owner.all(&owner == &map_ ? "tilesets" : "tileset")) {
    const double first = tileset->number("firstgid");
    if (first <= number && (entry == nullptr || first > entry->number("firstgid"))) entry = tileset;
  }
  if (entry == nullptr) refuse(kBadFile, object.where, "no tileset holds tile {}", number);
  const Element& tileset = entry->has("source") ? open(*entry, "source") : *entry;
  const auto [tiles, is_new] = tiles_.try_emplace(&tileset);
  if (is_new) {
    for (const Element* tile : tileset.all("tiles")) tiles->second[tile->number("id")] = tile;
    limit(owner.all("tilesets").size(), kMostTilesets, "tilesets", owner.where);
  }
  if (const auto tile = tiles->second.find(number - entry->number("firstgid")); tile != tiles->second.end()) {
    inherit(object, borrow(*tile->second, object.where));
  }
  if (object.number("width") == 0) object.values["width"] = tileset.text("tilewidth");
  if (object.number("height") == 0) object.values["height"] = tileset.text("tileheight");

  std::string_view anchor = tileset.text("objectalignment");
  if (anchor.empty() || anchor == "unspecified") anchor = projection_.isometric ? "bottom" : "bottomleft";
  Pixels corner{-object.number("width") * (anchor.ends_with("left")    ? 0
                                           : anchor.ends_with("right") ? 1
                                                                       : 0.5),
                -object.number("height") * (anchor.starts_with("top")      ? 0
                                            : anchor.starts_with("bottom") ? 1
                                                                           : 0.5)};
  if (const Element* shift = tileset.first("tileoffset"))
    corner = corner + Pixels{shift->number("x"), shift->number("y")};
  return corner;
}

void TiledObjects::add(const Element& instance, Pixels offset, Marks marks) {
  Element object = instance;
  const Element* tile_owner = &map_;
  if (instance.has("template")) {
    const Element& file = borrow(open(instance, "template"), instance.where);
    const Element* base = file.first("object");
    if (base == nullptr) refuse(kBadFile, file.where, "this template holds no object");
    if (!instance.has("gid")) tile_owner = &file;
    for (const Element& point : base->children) {
      if (point.key != "properties" && !instance.has(point.key)) object.children.push_back(point);
    }
    object.values.insert(base->values.begin(), base->values.end());
    inherit(object, *base);
  }
  import_.match(object.text("name"), marks);
  import_.match(class_of(object), marks);
  if (marks.empty() && object.text("name").empty()) return;

  const bool is_tile = object.has("gid");
  const Pixels tile_corner = is_tile ? place_tile(object, *tile_owner) : Pixels();
  const Pixels anchor = offset + projection_.to_screen({object.number("x"), object.number("y")});
  const double degrees = object.number("rotation");
  Outline outline;
  Bounds bounds;
  for (const Pixels corner : corners_of(object)) {
    const Vec2 at =
        projection_.to_ground(anchor + turned(is_tile ? corner + tile_corner : projection_.to_screen(corner), degrees));
    check_point({at.x, 0, at.z}, object.where);
    outline.push_back(at);
    bounds.add({at.x, 0, at.z});
  }
  if (outline.empty()) return;

  if (!marks.empty()) {
    auto pieces = object.has("polyline") ? std::vector<Outline>() : convex_pieces(outline, object.where);
    if (pieces.empty()) pieces = strokes(outline, kLineWidthTiles * projection_.tile_m);
    import_.add_areas(marks, pieces, object.where);
  }
  Marker marker{
      .name = std::string(object.text("name")), .at = bounds.foot(), .tags = tags_of(object), .where = object.where};
  if (degrees != 0) {
    const Vec2 front = projection_.to_ground(turned(projection_.to_screen({0, 1}), degrees));
    marker.yaw = yaw_towards({}, {front.x, 0, front.z});
  }
  import_.add_marker(std::move(marker));
}

}  // namespace burgh::levels

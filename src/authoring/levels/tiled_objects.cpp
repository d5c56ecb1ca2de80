#include "authoring/levels/tiled_objects.hpp"

#include "authoring/levels/mesh.hpp"

namespace burgh::levels {
namespace {

/// Gives an object the class and the properties of its template or tile, where it has none of its own.
void inherit(Element& object, const Element& base) {
  if (class_of(object).empty()) object.values["class"] = class_of(base);
  for (const Element* property : base.all("properties")) object.children.push_back(*property);
}

std::vector<std::string> tags_of(const Element& object) {
  std::vector<std::string> tags;
  add_tags(class_of(object), tags);
  for (const Element* property : object.all("properties")) {
    // Before Tiled 1.2, JSON had one object with a member for each property.
    if (!property->has("tags") && folded(property->text("name")) != "tags") continue;
    add_tags(property->text(property->has("tags") ? "tags" : "value"), tags);
    break;
  }
  return tags;
}

/// The top left of a tile object's box, from its anchor.
Pixels box_corner(Pixels size, const Element& tileset, bool is_isometric) {
  std::string_view anchor = tileset.text("objectalignment");
  if (anchor.empty() || anchor == "unspecified") anchor = is_isometric ? "bottom" : "bottomleft";
  const double across = anchor.ends_with("left") ? 0 : anchor.ends_with("right") ? 1 : 0.5;
  const double down = anchor.starts_with("top") ? 0 : anchor.starts_with("bottom") ? 1 : 0.5;
  return {-size.x * across, -size.y * down};
}

}  // namespace

const Element& TiledObjects::borrow(const Element& element, const Location& where) {
  constexpr std::size_t kEntryBytes = 64;
  bytes_borrowed_ += sizeof element;
  for (const auto& [key, value] : element.values) bytes_borrowed_ += kEntryBytes + key.size() + value.size();
  limit(bytes_borrowed_, kMostBorrowedBytes, "bytes that objects take from templates and tiles", where);
  for (const Element& child : element.children) borrow(child, where);
  return element;  // NOLINT(bugprone-return-const-ref-from-parameter): templates and tiles outlive the objects.
}

const Element& TiledObjects::apply_template(Element& object) {
  const Element& file = borrow(tilesets_.open(object, "template"), object.where);
  const Element* base = file.first("object");
  if (base == nullptr) refuse(kBadFile, file.where, "this template holds no object");
  const bool has_own_tile = object.has("gid");
  for (const Element& point : base->children) {
    if (point.key != "properties" && !object.has(point.key)) object.children.push_back(point);
  }
  inherit(object, *base);
  for (const auto& value : base->values) {
    if (value.first != "class" && value.first != "type") object.values.insert(value);
  }
  return has_own_tile ? map_ : file;
}

std::vector<Pixels> TiledObjects::add_tile(Element& object, const Element& owner, Pixels offset, Marks& marks) {
  const std::uint32_t gid = to_gid(object.text("gid"), object.where);
  const bool is_needed = !marks.empty() || !object.text("name").empty();
  const Tile* tile = tilesets_.find(owner, gid, object.where, is_needed);
  if (tile == nullptr) return {};
  if (tile->source != nullptr) inherit(object, borrow(*tile->source, object.where));
  import_.match(class_of(object), marks);

  const Pixels size{object.number("width") != 0 ? object.number("width") : tile->size.x,
                    object.number("height") != 0 ? object.number("height") : tile->size.y};
  const Pixels anchor = offset + projection_.to_screen({object.number("x"), object.number("y")});
  const TileFrame frame(*tile, gid, box_corner(size, *tile->tileset, projection_.isometric), size);
  const double degrees = object.number("rotation");
  const auto on_screen = [&](Pixels point) { return anchor + turned(point, degrees); };
  if (!import_.bars(marks)) {
    for (const TileShape& shape : tile->shapes) {
      std::vector<Pixels> corners = shape.corners;
      for (Pixels& corner : corners) corner = on_screen(frame.place(corner));
      add_shape(on_ground(corners, object.where), shape.is_line, shape.marks, object.where);
    }
  }
  std::vector<Pixels> box = frame.box();
  for (Pixels& corner : box) corner = on_screen(corner);
  return box;
}

Outline TiledObjects::on_ground(const std::vector<Pixels>& corners, const Location& where) const {
  Outline outline;
  for (const Pixels corner : corners) {
    outline.push_back(projection_.to_ground(corner));
    check_point({outline.back().x, 0, outline.back().z}, where);
  }
  return outline;
}

void TiledObjects::add_shape(const Outline& outline, bool is_line, const Marks& marks, const Location& where) {
  if (!marks.empty()) import_.add_areas(marks, pieces_of(outline, is_line, projection_.tile_m, where), where);
}

void TiledObjects::add(const Element& instance, Pixels offset, Marks marks) {
  Element object = instance;
  const Element& tile_owner = object.has("template") ? apply_template(object) : map_;
  import_.match(object.text("name"), marks);
  import_.match(class_of(object), marks);
  std::vector<Pixels> corners;
  if (object.has("gid")) {
    corners = add_tile(object, tile_owner, offset, marks);
  } else if (!marks.empty() || !object.text("name").empty()) {
    corners = drawn_corners(object, projection_);
    for (Pixels& corner : corners) corner = corner + offset;
  }
  if (corners.empty()) return;

  const Outline outline = on_ground(corners, object.where);
  add_shape(outline, object.has("polyline"), marks, object.where);
  Bounds bounds;
  for (const Vec2 at : outline) bounds.add({at.x, 0, at.z});
  const double degrees = object.number("rotation");
  Marker marker{
      .name = std::string(object.text("name")), .at = bounds.foot(), .tags = tags_of(object), .where = object.where};
  if (degrees != 0) {
    const Vec2 front = projection_.to_ground(turned(projection_.to_screen({0, 1}), degrees));
    marker.yaw = yaw_towards({}, {front.x, 0, front.z});
  }
  import_.add_marker(std::move(marker));
}

}  // namespace burgh::levels

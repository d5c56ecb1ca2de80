#include "authoring/levels/tilesets.hpp"

#include <algorithm>
#include <cmath>

namespace burgh::levels {

std::uint32_t to_gid(std::string_view word, const Location& where) {
  const double gid = to_number(word).value_or(-1);
  if (gid < 0 || gid > UINT32_MAX || gid != std::floor(gid)) {
    refuse(kBadFile, where, "\"{}\" is not the number of a tile", excerpt(word));
  }
  return static_cast<std::uint32_t>(gid);
}

Element read_tiled_file(const FileName& name, FileOpener& files) {
  const TextFile file = files.text(name);
  return trimmed(file.text()).starts_with('<') ? parse_tiled_xml(file) : parse_json(file);
}

TileFrame::TileFrame(const Tile& tile, std::uint32_t gid, Pixels corner, Pixels size)
    : gid_(gid), picture_(tile.size), size_(size) {
  if (picture_.x > 0 && picture_.y > 0) scale_ = {size.x / picture_.x, size.y / picture_.y};
  if (tile.tileset->text("fillmode") == "preserve-aspect-fit") scale_.x = scale_.y = std::min(scale_.x, scale_.y);
  centre_ = corner + Pixels{size.x / 2, size.y / 2};
  if (const Element* shift = tile.tileset->first("tileoffset")) {
    centre_ = centre_ + Pixels{shift->number("x") * scale_.x, shift->number("y") * scale_.y};
  }
  // A picture that is turned on its side still stands on the same corner.
  if ((gid & kFlippedDiagonally) != 0) centre_ = centre_ + Pixels{(size.y - size.x) / 2, (size.y - size.x) / 2};
}

Pixels TileFrame::flipped(Pixels from_centre) const {
  if ((gid_ & kFlippedDiagonally) != 0) std::swap(from_centre.x, from_centre.y);
  if ((gid_ & kFlippedAcross) != 0) from_centre.x = -from_centre.x;
  if ((gid_ & kFlippedDown) != 0) from_centre.y = -from_centre.y;
  return centre_ + from_centre;
}

Pixels TileFrame::place(Pixels in_picture) const {
  return flipped({(in_picture.x - picture_.x / 2) * scale_.x, (in_picture.y - picture_.y / 2) * scale_.y});
}

std::vector<Pixels> TileFrame::box() const {
  const double x = size_.x / 2;
  const double y = size_.y / 2;
  return {flipped({-x, -y}), flipped({x, -y}), flipped({x, y}), flipped({-x, y})};
}

const Element& Tilesets::open(const Element& naming, std::string_view key) {
  const std::pair reference(naming.where.file, std::string(naming.text(key)));
  auto found = opened_.find(reference);
  if (found == opened_.end()) {
    limit(opened_.size() + 1, kMostTiledFiles, "tileset and template files", naming.where);
    found =
        opened_.emplace(reference, read_tiled_file(named_beside(naming.where, reference.second), import_.files)).first;
  }
  return found->second;
}

std::vector<TileShape> Tilesets::shapes_of(const Element& source, const Element& tileset, Pixels size) {
  const Element* group = source.first("objectgroup");
  if (group == nullptr || !reads_shapes()) return {};
  // In an isometric tileset, shapes are drawn on a diamond at the foot of the picture.
  Projection projection;
  Pixels origin;
  if (const Element* grid = tileset.first("grid"); grid != nullptr && grid->text("orientation") == "isometric") {
    projection = {1.0 * grid->whole("width", 1, INT32_MAX), 1.0 * grid->whole("height", 1, INT32_MAX), 1, true};
    origin = {projection.tile_width / 2, size.y - projection.tile_height};
  }
  std::vector<TileShape> shapes;
  for (const Element* object : group->all("objects")) {
    TileShape shape{drawn_corners(*object, projection), object->has("polyline"), {}, object->where};
    for (Pixels& corner : shape.corners) corner = corner + origin;
    import_.match(object->text("name"), shape.marks);
    import_.match(class_of(*object), shape.marks);
    if (shape.marks.empty()) shape.marks.insert(solid_);
    if (shape.corners.size() > 1) shapes.push_back(std::move(shape));
  }
  return shapes;
}

void Tilesets::load(Set& set) {
  const Element& tileset = set.entry->has("source") ? open(*set.entry, "source") : *set.entry;
  if (&tileset != set.entry && tileset.has("type") && tileset.text("type") != "tileset") {
    refuse(kBadFile, tileset.where, "this is not a Tiled tileset");
  }
  const auto [contents, is_new] = contents_.try_emplace(&tileset);
  set.tiles = &contents->second;
  if (!is_new) return;
  Tiles& tiles = contents->second;
  const Tile plain = tiles.plain = {&tileset, nullptr, {tileset.number("tilewidth"), tileset.number("tileheight")}};
  const auto add = [&](double id, const Element& source) {
    // In a collection each tile has a picture of its own, or a part of one.
    const Pixels size{source.number("width", source.number("imagewidth", plain.size.x)),
                      source.number("height", source.number("imageheight", plain.size.y))};
    tiles.special[id] = {&tileset, &source, size, shapes_of(source, tileset, size)};
  };
  for (const Element* tile : tileset.all("tiles")) {
    if (tile->has("id")) {
      add(tile->number("id"), *tile);
    } else {
      // Before Tiled 1.2, JSON had one object with a member for each tile.
      for (const Element& member : tile->children) add(to_gid(member.key, member.where), member);
    }
  }
}

const Tile* Tilesets::find(const Element& owner, std::uint32_t gid, const Location& where, bool is_needed) {
  const auto [listed, is_new] = sets_.try_emplace(&owner);
  std::map<double, Set>& sets = listed->second;
  if (is_new) {
    for (const std::string_view key : {"tilesets", "tileset"}) {
      for (const Element* entry : owner.all(key)) sets[entry->number("firstgid")] = {entry};
    }
    limit(sets.size(), kMostTiledFiles, "tilesets", owner.where);
  }
  auto found = sets.upper_bound(tile_number(gid));
  if (found == sets.begin()) {
    if (is_needed) refuse(kBadFile, where, "no tileset holds tile {}", tile_number(gid));
    return nullptr;
  }
  auto& [first, set] = *--found;
  if (set.tiles == nullptr) {
    if (set.is_missing && !is_needed) return nullptr;
    try {
      load(set);
    } catch (const Refusal& refusal) {
      if (is_needed || refusal.code != kUnreadable) throw;
      set.is_missing = true;
      if (reads_shapes()) {
        import_.diagnostics.warning(
            "missing-tileset", refusal.where,
            refusal.message + "; its tiles' collision shapes are left out, which `tile_shapes: false` accepts");
      }
      return nullptr;
    }
  }
  const auto tile = set.tiles->special.find(tile_number(gid) - first);
  return tile != set.tiles->special.end() ? &tile->second : &set.tiles->plain;
}

}  // namespace burgh::levels

#pragma once

#include <filesystem>
#include <map>

#include "authoring/levels/element.hpp"
#include "authoring/levels/import.hpp"

namespace burgh::levels {

/// A point or a step in Tiled's pixels: x right, y down.
struct Pixels {
  double x = 0;
  double y = 0;

  friend Pixels operator+(Pixels a, Pixels b) { return {a.x + b.x, a.y + b.y}; }
};

/// How a map's picture lies on the ground.
struct Projection {
  double tile_width = 1;
  double tile_height = 1;
  double tile_m = 1;
  bool isometric = false;

  /// From the coordinates of objects, which in an isometric map run along the grid, to the picture's.
  [[nodiscard]] Pixels to_screen(Pixels point) const;
  [[nodiscard]] Vec2 to_ground(Pixels screen) const;
};

/// The number of a tile, without the bits that flip and turn it.
constexpr std::uint32_t tile_number(std::uint32_t gid) {
  return gid & 0x0FFF'FFFFU;
}

std::uint32_t to_gid(std::string_view word, const Location& where);

/// A map, tileset or template, in XML or JSON.
Element read_tiled_file(const FileName& name, Diagnostics& diagnostics);

/// Turns a map's objects into areas and markers. It opens a template or a tileset only when an object needs it.
class TiledObjects {
 public:
  TiledObjects(const Element& map, const Projection& projection, Import& import)
      : map_(map), projection_(projection), import_(import) {}

  void add(const Element& instance, Pixels offset, Marks marks);

 private:
  const Element& open(const Element& naming, std::string_view key);
  /// Counts a template or tile each time that it is used, since a small file can use a large one very often.
  const Element& borrow(const Element& element, const Location& where);
  /// The top left of a tile object's picture, from its anchor. Fills in what the object leaves to its tile.
  Pixels place_tile(Element& object, const Element& owner);

  const Element& map_;
  Projection projection_;
  Import& import_;
  std::map<std::filesystem::path, Element> opened_;
  /// The tiles that say something about themselves, by tileset and number.
  std::map<const Element*, std::map<double, const Element*>> tiles_;
  std::size_t bytes_borrowed_ = 0;
};

}  // namespace burgh::levels

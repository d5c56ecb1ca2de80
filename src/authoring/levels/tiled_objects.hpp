#pragma once

#include <vector>

#include "authoring/levels/tilesets.hpp"

namespace burgh::levels {

/// Turns a map's objects into areas and markers.
class TiledObjects {
 public:
  TiledObjects(const Element& map, const Projection& projection, Tilesets& tilesets, Import& import)
      : map_(map), projection_(projection), tilesets_(tilesets), import_(import) {}

  void add(const Element& instance, Pixels offset, Marks marks);
  [[nodiscard]] Outline on_ground(const std::vector<Pixels>& corners, const Location& where) const;

 private:
  /// Counts a template or tile each time that it is used.
  const Element& borrow(const Element& element, const Location& where);
  /// Fills in what an object leaves to its template, and gives the file whose tilesets hold its tile.
  const Element& apply_template(Element& object);
  /// Fills in what an object leaves to its tile, adds that tile's collision shapes, and gives the object's corners.
  std::vector<Pixels> add_tile(Element& object, const Element& owner, Pixels offset, Marks& marks);
  void add_shape(const Outline& outline, bool is_line, const Marks& marks, const Location& where);

  const Element& map_;
  Projection projection_;
  Tilesets& tilesets_;
  Import& import_;
  std::size_t bytes_borrowed_ = 0;
};

}  // namespace burgh::levels

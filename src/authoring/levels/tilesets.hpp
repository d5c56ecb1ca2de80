#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "authoring/levels/import.hpp"
#include "authoring/levels/tiled_shapes.hpp"

namespace burgh::levels {

/// The number of a tile, without the bits that flip and turn it.
constexpr std::uint32_t tile_number(std::uint32_t gid) {
  return gid & 0x0FFF'FFFFU;
}

std::uint32_t to_gid(std::string_view word, const Location& where);

/// A map, tileset or template, in XML or JSON.
Element read_tiled_file(const FileName& name, FileOpener& files);

/// A shape from Tiled's collision editor, in the pixels of its tile's picture.
struct TileShape {
  std::vector<Pixels> corners;
  bool is_line = false;
  Marks marks;
  Location where;
};

struct Tile {
  const Element* tileset = nullptr;
  const Element* source = nullptr;  ///< What the tileset says about it, if anything.
  Pixels size;
  std::vector<TileShape> shapes;
};

/// How Tiled draws a tile's picture into a box: scaled, shifted by its tileset's offset, and flipped by its `gid`.
class TileFrame {
 public:
  TileFrame(const Tile& tile, std::uint32_t gid, Pixels corner, Pixels size);

  [[nodiscard]] Pixels place(Pixels in_picture) const;
  [[nodiscard]] std::vector<Pixels> box() const;

 private:
  static constexpr std::uint32_t kFlippedAcross = 1U << 31U;
  static constexpr std::uint32_t kFlippedDown = 1U << 30U;
  static constexpr std::uint32_t kFlippedDiagonally = 1U << 29U;

  [[nodiscard]] Pixels flipped(Pixels from_centre) const;

  std::uint32_t gid_;
  Pixels picture_;
  Pixels size_;
  Pixels scale_{1, 1};
  Pixels centre_;
};

/// The tilesets and templates of one map. Each is opened when it is first used.
class Tilesets {
 public:
  /// `solid` is the mark of a shape that the town's files do not name.
  Tilesets(Import& import, std::size_t solid) : import_(import), solid_(solid) {}

  [[nodiscard]] bool reads_shapes() const { return !import_.spec.tile_shapes || import_.spec.tile_shapes->value; }
  /// The file that an element names under `key`.
  const Element& open(const Element& naming, std::string_view key);
  /// A tile of a map or template. One whose tileset is missing is refused if it `is_needed`, and is otherwise null.
  const Tile* find(const Element& owner, std::uint32_t gid, const Location& where, bool is_needed);

 private:
  struct Tiles {
    Tile plain;
    std::map<double, Tile> special;
  };

  struct Set {
    const Element* entry = nullptr;
    const Tiles* tiles = nullptr;
    bool is_missing = false;
  };

  void load(Set& set);
  std::vector<TileShape> shapes_of(const Element& source, const Element& tileset, Pixels size);

  Import& import_;
  std::size_t solid_;
  std::map<std::pair<std::string, std::string>, Element> opened_;  ///< By the file that names each, and its name there.
  std::map<const Element*, Tiles> contents_;
  std::map<const Element*, std::map<double, Set>> sets_;  ///< By owner and first tile.
};

}  // namespace burgh::levels

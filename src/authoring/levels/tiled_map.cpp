#include <algorithm>

#include "authoring/levels/codecs.hpp"
#include "authoring/levels/mesh.hpp"
#include "authoring/levels/tiled_objects.hpp"

namespace burgh::levels {
namespace {

constexpr int kFarthestCell = 10'000'000;

std::string unpacked(std::string_view text, std::string_view compression, std::size_t size, const Location& where) {
  std::optional<std::string> bytes = from_base64(text);
  if (!bytes) refuse(kBadFile, where, "these tiles are not valid base64");
  if (compression == "zlib" || compression == "gzip") {
    bytes = from_deflate(*bytes, size);
  } else if (compression == "zstd") {
    bytes = from_zstd(*bytes, size);
  } else if (!compression.empty()) {
    refuse(kUnsupported, where, "the compression \"{}\" is not zlib, gzip or zstd", excerpt(compression));
  }
  if (!bytes) refuse(kBadFile, where, "the {} data is damaged, or holds more than {} tiles", compression, size / 4);
  if (bytes->size() % 4 != 0) refuse(kBadFile, where, "the data ends in the middle of a tile");
  return std::move(*bytes);
}

/// The tiles of a layer, or of one chunk of it.
std::vector<std::uint32_t> gids_of(const Element& block, const Element& layer, std::size_t count) {
  std::vector<std::uint32_t> gids;
  std::string_view text = block.text("data");
  const std::string_view encoding = layer.text("encoding");
  if (encoding == "base64") {
    const std::string bytes = unpacked(text, layer.text("compression"), count * 4, block.where);
    for (std::size_t at = 0; at < bytes.size(); at += 4) gids.push_back(little_endian({&bytes[at], 4}));
  } else if (encoding == "csv" || encoding.empty()) {
    constexpr std::string_view kBetween = ", \t\r\n";
    for (auto word = next_word(text, kBetween); !word.empty(); word = next_word(text, kBetween)) {
      gids.push_back(to_gid(word, block.where));
    }
  } else {
    refuse(kUnsupported, layer.where, "the encoding \"{}\" is not csv or base64", excerpt(encoding));
  }
  if (gids.size() != count) {
    refuse(kBadFile, block.where, "layer \"{}\" has {} tiles here, but its width and height call for {}",
           excerpt(layer.text("name")), gids.size(), count);
  }
  return gids;
}

Projection projection_of(const Element& map, float tile_m) {
  const std::string_view orientation = map.text("orientation");
  if ((map.has("type") && map.text("type") != "map") || (!map.has("tilewidth") && !map.has("layers"))) {
    refuse(kBadFile, map.where, "this is not a Tiled map");
  }
  if (!orientation.empty() && orientation != "orthogonal" && orientation != "isometric") {
    refuse(kUnsupported, map.where, "a {} map cannot be read, only an orthogonal or isometric one",
           excerpt(orientation));
  }
  constexpr int kMostPixels = 1'000'000;
  return {static_cast<double>(map.whole("tilewidth", 1, kMostPixels)),
          static_cast<double>(map.whole("tileheight", 1, kMostPixels)), tile_m, orientation == "isometric"};
}

class TiledReader {
 public:
  TiledReader(const Element& map, Import& import)
      : map_(map),
        import_(import),
        projection_(projection_of(map, import.level.tile_m)),
        objects_(map, projection_, import),
        solid_(import.add_default_mark(Ground::kSolid)),
        infinite_(map.text("infinite") == "1" || map.text("infinite") == "true") {}

  void read() {
    if (!infinite_) {
      paint(0, 0);
      paint(map_.whole("width", 1, kFarthestCell) - 1, map_.whole("height", 1, kFarthestCell) - 1);
    }
    add_layers(map_, {}, {});
    if (ground_.empty()) return;
    import_.add_floor({ground_.least.x, ground_.least.z}, {ground_.most.x, ground_.most.z}, map_.where);
  }

 private:
  void add_layers(const Element& group, Pixels group_offset, const Marks& group_marks) {
    for (const Element* layer : group.all("layers")) {
      Marks marks = group_marks;
      import_.match(layer->text("name"), marks);
      import_.match(layer->text("class"), marks);
      if (folded(layer->text("name")).starts_with("collision")) marks.insert(solid_);
      if (marks.empty()) warn_if_misspelt(*layer);
      const Pixels offset = group_offset + Pixels{layer->number("offsetx"), layer->number("offsety")};
      const std::string_view type = layer->text("type");
      if (type == "group") {
        add_layers(*layer, offset, marks);
      } else if (type == "objectgroup") {
        for (const Element* object : layer->all("objects")) objects_.add(*object, offset, marks);
      } else if (type == "tilelayer") {
        if (infinite_ || !marks.empty()) add_tiles(*layer, projection_.to_ground(offset), marks);
      } else if (type != "imagelayer") {
        refuse(kBadFile, layer->where, "\"{}\" is not a type of layer", excerpt(type));
      }
    }
  }

  void warn_if_misspelt(const Element& layer) {
    const std::string name = folded(layer.text("name"));
    const std::string hint = did_you_mean(name, std::array{std::string("collision")});
    if (hint.empty()) return;
    import_.diagnostics.warning("no-collision-layer", layer.where,
                                fmt::format("the layer \"{}\" is not solid{}", layer.text("name"), hint));
  }

  void add_tiles(const Element& layer, Vec2 origin, const Marks& marks) {
    std::vector<const Element*> blocks = layer.all("chunks");
    if (blocks.empty() && (!infinite_ || !trimmed(layer.text("data")).empty())) blocks.push_back(&layer);
    CellSet cells(layer.where);
    for (const Element* block : blocks) {
      const int left = block->has("x") ? block->whole("x", -kFarthestCell, kFarthestCell) : 0;
      const int top = block->has("y") ? block->whole("y", -kFarthestCell, kFarthestCell) : 0;
      const int width = block->whole("width", 0, kFarthestCell);
      const std::size_t count = std::size_t{1} * width * block->whole("height", 0, kFarthestCell);
      limit(cells_read_ += count, kMostCells, "tiles", block->where);
      const std::vector<std::uint32_t> gids = gids_of(*block, layer, count);
      for (int i = 0; i < std::ssize(gids); ++i) {
        if (tile_number(gids[i]) == 0) continue;
        if (!marks.empty()) cells.add(left + i % width, top + i / width);
        if (infinite_) paint(left + i % width, top + i / width);
      }
    }
    import_.add_areas(marks, cells.rectangles(origin, import_.level.tile_m), layer.where);
  }

  /// Makes the ground reach a cell.
  void paint(int column, int row) {
    const float side_m = import_.level.tile_m;
    ground_.add({column * side_m, 0, row * side_m});
    ground_.add({(column + 1) * side_m, 0, (row + 1) * side_m});
  }

  const Element& map_;
  Import& import_;
  Projection projection_;
  TiledObjects objects_;
  std::size_t solid_;
  bool infinite_;
  Bounds ground_;
  std::size_t cells_read_ = 0;
};

}  // namespace

void read_tiled(const FileName& name, Import& import) {
  const Element map = read_tiled_file(name, import.diagnostics);
  TiledReader(map, import).read();
}

}  // namespace burgh::levels

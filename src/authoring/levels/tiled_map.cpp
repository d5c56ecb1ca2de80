#include <algorithm>
#include <cmath>
#include <map>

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
    bytes = unpack(Packing::kDeflate, *bytes, size);
  } else if (compression == "zstd") {
    bytes = unpack(Packing::kZstd, *bytes, size);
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
    gids.reserve(bytes.size() / 4);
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

/// The tiles that a map, group or layer says that it has.
double cells_in(const Element& holder) {
  double count = 0;
  for (const Element& child : holder.children) {
    if (child.key == "layers" || child.key == "chunks") count += cells_in(child);
  }
  const bool is_block =
      holder.key == "chunks" || (holder.text("type") == "tilelayer" && holder.first("chunks") == nullptr);
  return is_block ? count + std::abs(holder.number("width") * holder.number("height")) : count;
}

/// Whether an outline is that of the cell at the origin.
bool fills_cell(const Outline& outline, float side_m) {
  const float slack_m = side_m / 1000;
  const auto is_at_edge = [&](float at) { return std::abs(at) < slack_m || std::abs(at - side_m) < slack_m; };
  return outline.size() == 4 && std::abs(signed_area(outline)) > 1.9 * side_m * side_m &&
         std::ranges::all_of(outline, [&](Vec2 at) { return is_at_edge(at.x) && is_at_edge(at.z); });
}

class TiledReader {
 public:
  TiledReader(const Element& map, Import& import)
      : map_(map),
        import_(import),
        projection_(projection_of(map, import.level.tile_m)),
        solid_(import.add_default_mark(Ground::kSolid)),
        tilesets_(import, solid_),
        objects_(map, projection_, tilesets_, import),
        infinite_(map.text("infinite") == "1" || map.text("infinite") == "true") {}

  void read() {
    if (!infinite_) {
      paint(0, 0);
      paint(map_.whole("width", 1, kFarthestCell) - 1, map_.whole("height", 1, kFarthestCell) - 1);
    }
    limit(cells_in(map_), kMostCells, "tiles in all layers together", map_.where);
    add_layers(map_, {}, {});
    if (ground_.empty()) return;
    import_.add_floor({ground_.least.x, ground_.least.z}, {ground_.most.x, ground_.most.z}, map_.where);
  }

 private:
  /// A piece of a tile's collision shapes, as it lies in column 0, row 0.
  struct Stamp {
    const Marks* marks;
    Outline outline;  ///< None if it is the whole cell.
  };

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
        add_tiles(*layer, projection_.to_ground(offset), marks);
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

  const std::vector<Stamp>& stamps_of(std::uint32_t gid, const Location& where) {
    static const std::vector<Stamp> kNoStamps;
    if (const auto found = stamps_.find(gid); found != stamps_.end()) return found->second;
    const Tile* tile = tilesets_.find(map_, gid, where, false);
    if (tile == nullptr || tile->shapes.empty()) return kNoStamps;
    const Pixels cell{projection_.tile_width, projection_.tile_height};
    const Pixels size = tile->tileset->text("tilerendersize") == "grid" ? cell : tile->size;
    // A picture stands on the bottom left of its cell, however large it is.
    const TileFrame frame(*tile, gid, {projection_.isometric ? -cell.x / 2 : 0, cell.y - size.y}, size);
    std::vector<Stamp>& stamps = stamps_[gid];
    for (const TileShape& shape : tile->shapes) {
      limit(stamp_corners_ += shape.corners.size(), kMostAreaCorners, "corners of tiles' collision shapes",
            shape.where);
      std::vector<Pixels> corners = shape.corners;
      for (Pixels& corner : corners) corner = frame.place(corner);
      for (Outline& piece :
           pieces_of(objects_.on_ground(corners, shape.where), shape.is_line, projection_.tile_m, shape.where)) {
        stamps.push_back({&shape.marks, fills_cell(piece, import_.level.tile_m) ? Outline() : std::move(piece)});
      }
    }
    return stamps;
  }

  void add_tiles(const Element& layer, Vec2 origin, const Marks& marks) {
    const bool has_shapes = tilesets_.reads_shapes() && !import_.bars(marks);
    if (!infinite_ && marks.empty() && !has_shapes) return;
    std::vector<const Element*> blocks = layer.all("chunks");
    if (blocks.empty() && (!infinite_ || !trimmed(layer.text("data")).empty())) blocks.push_back(&layer);
    std::map<std::size_t, CellSet> cells;
    const float side_m = import_.level.tile_m;
    const auto fill = [&](const Marks& its_marks, int column, int row) {
      for (const std::size_t mark : its_marks) cells.try_emplace(mark, layer.where).first->second.add(column, row);
    };
    const auto press = [&](const Stamp& stamp, int column, int row) {
      limit(++stamps_pressed_, kMostCells, "collision shapes of tiles", layer.where);
      if (stamp.outline.empty()) return fill(*stamp.marks, column, row);
      Outline outline = stamp.outline;
      for (Vec2& at : outline) at = {origin.x + column * side_m + at.x, origin.z + row * side_m + at.z};
      import_.add_areas(*stamp.marks, {&outline, 1}, layer.where);
    };
    for (const Element* block : blocks) {
      const int left = block->has("x") ? block->whole("x", -kFarthestCell, kFarthestCell) : 0;
      const int top = block->has("y") ? block->whole("y", -kFarthestCell, kFarthestCell) : 0;
      const int width = block->whole("width", 0, kFarthestCell);
      const std::vector<std::uint32_t> gids =
          gids_of(*block, layer, std::size_t{1} * width * block->whole("height", 0, kFarthestCell));
      const std::vector<Stamp>* stamps = nullptr;
      for (int i = 0; i < std::ssize(gids); ++i) {
        if (tile_number(gids[i]) == 0) continue;
        const int column = left + i % width;
        const int row = top + i / width;
        fill(marks, column, row);
        if (infinite_) paint(column, row);
        if (!has_shapes) continue;
        if (stamps == nullptr || gids[i] != gids[i - 1]) stamps = &stamps_of(gids[i], layer.where);
        for (const Stamp& stamp : *stamps) press(stamp, column, row);
      }
    }
    for (auto& [mark, set] : cells) import_.add_areas({mark}, set.rectangles(origin, side_m), layer.where);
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
  std::size_t solid_;
  Tilesets tilesets_;
  TiledObjects objects_;
  bool infinite_;
  Bounds ground_;
  std::map<std::uint32_t, std::vector<Stamp>> stamps_;
  std::size_t stamp_corners_ = 0;
  std::size_t stamps_pressed_ = 0;
};

}  // namespace

void read_tiled(const FileName& name, Import& import) {
  const Element map = read_tiled_file(name, import.files);
  TiledReader(map, import).read();
}

}  // namespace burgh::levels

#include <fmt/core.h>

#include "level_fixture.hpp"

namespace burgh::testing {
namespace {

using Tiled = LevelTest;
using Tags = std::vector<std::string>;

// Tiles are 32 pixels wide and 16 high.
std::string tmx(const std::string& body) {
  return R"(<map orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="16">)"
         "\n" +
         body + "</map>";
}

std::string tmj(const std::string& layers) {
  return R"({"width": 3, "height": 2, "tilewidth": 32, "tileheight": 16, "layers": [)"
         "\n" +
         layers + "]}";
}

std::string layer(const std::string& name, const std::string& cells) {
  return R"(<layer width="3" height="2" name=")" + name + R"("><data encoding="csv">)" + cells + "</data></layer>";
}

std::string solids(const std::string& objects) {
  return tmx(R"(<objectgroup name="collisions">)" + objects + "</objectgroup>");
}

TEST_F(Tiled, EveryEncodingGivesTheSameCells) {
  // The second tile is flipped, and the fourth is flip bits on no tile.
  const std::array<std::string, 3> forms[] = {{"csv", "", "0,2147483649,0,\r\n536870912,2,3"},
                                              {"base64", "", "AAAAAAEAAIAAAAAAAAAAIAIAAAADAAAA"},
                                              {"base64", "zlib", "eJxjYGBgYGRgaGCAAAUmIMEMxAAJ6ACn"},
                                              {"base64", "gzip", "H4sIAAAAAAACA2NgYGBgZGBoYIAABSYgwQzEAL4QS64YAAAA"},
                                              {"base64", "zstd", "KLUv/SAYwQAAAAAAAAEAAIAAAAAAAAAAIAIAAAADAAAA"}};
  for (const auto& [encoding, compression, data] : forms) {
    SCOPED_TRACE(encoding + compression);
    const std::string xml = tmx(fmt::format(
        R"(<layer name="COLLISION 2" visible="0" width="3" height="2"><data encoding="{}" compression="{}"> {} </data></layer>)",
        encoding, compression, data));
    use_file("a.tmx", xml);
    EXPECT_EQ(picture(load(), 3, 2), ".#.\n.##");
    damage("a.tmx", xml);
    const std::string json = tmj(fmt::format(
        R"({{"type": "tilelayer", "name": "Collision", "width": 3, "height": 2, "encoding": "{}", "compression": "{}", "data": {}}})",
        encoding, compression, fmt::format(fmt::runtime(encoding == "csv" ? "[{}]" : "\"{}\""), data)));
    use_file("a.tmj", json);
    EXPECT_EQ(picture(load(), 3, 2), ".#.\n.##");
    damage("a.tmj", json);
  }
  use_file("a.tmx", tmx(R"(<layer name="collision" width="3" height="2"><data>
    <tile/><tile gid="1"/><tile gid="0"/><tile/><tile gid="2"/><tile gid="3"/></data></layer>)"));
  EXPECT_EQ(picture(load(), 3, 2), ".#.\n.##");
}

TEST_F(Tiled, GroupsPassOnTheirOffsetAndTheirMeaning) {
  use_file("a.tmx", tmx(R"(<group name="Collision" offsetx="64"><group offsety="16" offsetx="-32">)" +
                        layer("Trees", "1,0,0,0,0,0") + "</group></group>" + layer("Grass", "1,1,1,1,1,1")));
  spec.tile_m = {0.5F};
  const Level level = load();
  EXPECT_EQ(picture(level, 3, 2), "...\n.#.");
  EXPECT_EQ(floor_area(level), 1.5F);
}

TEST_F(Tiled, TheTownNamesLayers) {
  use_file("a.tmx",
           tmx(layer("Walls ", "1,0,0,0,0,0") + layer("Река 1", "0,1,0,0,0,0") + layer("Road", "1,1,1,0,0,0")));
  spec.collision = {{"walls"}};
  spec.water = {named("река*")};
  spec.areas = {named("Road", 0.5F)};
  EXPECT_EQ(picture(load(), 3, 2), "#~$\n...");
  spec.collision = {{"Wals", {"town.yaml", 4, 14}}};
  expect_fault({"town.yaml:4:14", "did you mean \"Walls\"?"});
}

TEST_F(Tiled, NamesMatchHoweverTheirAccentsAreStored) {
  use_file("a.tmx", tmx(layer("E\u0301tang", "1,0,0,0,0,0")));
  spec.water = {named("\u00e9tang")};
  EXPECT_EQ(picture(load(), 2, 1), "~.");
}

TEST_F(Tiled, AMisspeltCollisionLayerDrawsAWarning) {
  use_file("a.tmx", tmx(layer("Colisions", "1,0,0,0,0,0") + layer("Columns", "1,0,0,0,0,0")));
  expect_warning("no-collision-layer", "Colisions");
}

TEST_F(Tiled, ALargeTemplateCannotBeUsedWithoutEnd) {
  folder.write("a.tx", "<template><object note=\"" + std::string(1'000'000, 'x') + "\"/></template>");
  std::string objects;
  for (int i = 0; i < 300; ++i) objects += R"(<object template="a.tx"/>)";
  use_file("a.tmx", solids(objects));
  expect_fault({"level-too-large"});
}

TEST_F(Tiled, AnInfiniteMapReachesItsPaintedTiles) {
  const auto check = [&] {
    const Level level = load();
    EXPECT_EQ(picture(level, 4, 2, -2, -1), ".##.\n...#");
    EXPECT_EQ(floor_area(level), 6);
    EXPECT_EQ(level.areas.size(), 2);
  };
  use_file("a.tmx", replaced(tmx(R"(<layer name="collision"><data encoding="csv">
    <chunk x="0" y="-1" width="2" height="2">1,0,0,1</chunk><chunk x="-2" y="-1" width="2" height="1">0,1</chunk>
    </data></layer>)"),
                             "<map", R"(<map infinite="1")"));
  check();
  use_file("a.json", replaced(tmj(R"({"type": "tilelayer", "name": "collision", "chunks": [
    {"x": 0, "y": -1, "width": 2, "height": 2, "data": [1, 0, 0, 1]},
    {"x": -2, "y": -1, "width": 2, "height": 1, "data": [0, 1]}]})"),
                              "{", R"({"infinite": true,)"));
  check();
}

TEST_F(Tiled, ObjectsKeepTheirShape) {
  use_file("a.tmx", solids(R"(<object x="64" y="0" width="32" height="32" rotation="90"/>)"));
  EXPECT_EQ(picture(load(), 3, 3), ".#.\n.#.\n...");
  use_file("a.tmx", solids(R"(<object x="0" y="0" width="128" height="64"><ellipse/></object>)"));
  EXPECT_EQ(picture(load(), 4, 4), ".##.\n####\n####\n.##.");
  use_file("a.tmx", solids(R"(<object x="32" y="0"><polygon points="0,0 32,0 32,32 -32,32 -32,16 0,16"/></object>)"));
  EXPECT_EQ(picture(load(), 3, 2), ".#.\n##.");
  use_file("a.tmj", tmj(R"({"type": "objectgroup", "name": "collision", "objects": [{"x": 16, "y": 8,
    "polyline": [{"x": 0, "y": 0}, {"x": 64, "y": 0}, {"x": 64, "y": 32}]}, {"x": 16, "y": 24, "point": true}]})"));
  EXPECT_EQ(picture(load(), 3, 3), "###\n..#\n..#");
}

TEST_F(Tiled, ATileObjectHangsFromItsTilesetsAnchor) {
  folder.write("sets/a.tsx", R"(<tileset tilewidth="32" tileheight="16"><image source="gone.png"/></tileset>)");
  folder.write("b.tsj", R"({"objectalignment": "topright", "tiles": [{"id": 1, "type": "well"}]})");
  use_file("a.tmx", tmx(R"(<tileset firstgid="1" source="sets/a.tsx"/><tileset firstgid="5" source="b.tsj"/>
    <tileset firstgid="9" source="unused.tsx"/><objectgroup name="collision"><object gid="2147483649" x="0" y="16"/>
    <object name="Well" gid="6" x="96" y="16" width="64" height="16"/></objectgroup>)"));
  const Level level = load();
  EXPECT_EQ(picture(level, 3, 2), "#..\n.##");
  EXPECT_EQ(level.markers.at(0).at, (Vec3{2, 0, 1.5F}));
  EXPECT_EQ(level.markers.at(0).tags, Tags{"well"});
}

TEST_F(Tiled, NamedObjectsBecomeMarkers) {
  folder.write("bench.tx", R"(<template><object name="Bench" class="seat" width="64" height="16">
    <properties><property name="tags" value="old"/></properties></object></template>)");
  use_file("a.tmx", tmx(R"(<objectgroup name="Places"><object x="1" y="1"/>
    <object name="Gate" x="16" y="24" rotation="30"><point/></object>
    <object template="bench.tx" x="32" y="0"><properties><property name="tags" value="shade, shop:tea"/></properties>
    </object></objectgroup>)"));
  const Level level = load();
  ASSERT_EQ(level.markers.size(), 2);
  EXPECT_EQ(level.markers[0].at, (Vec3{0.5F, 0, 1.5F}));
  EXPECT_EQ(level.markers[0].where.line, 3);
  EXPECT_NEAR(level.markers[0].yaw.value_or(0), -0.2810F, 1e-3);
  EXPECT_EQ(level.markers[1].name, "Bench");
  EXPECT_EQ(level.markers[1].at, (Vec3{2, 0, 0.5F}));
  EXPECT_EQ(level.markers[1].tags, (Tags{"seat", "shade", "shop:tea"}));
  EXPECT_TRUE(level.areas.empty());
}

TEST_F(Tiled, AnIsometricMapIsReadOnItsOwnGrid) {
  const std::string map = tmx(R"(<objectgroup name="collision" offsetx="16" offsety="8">
    <object x="16" y="16" width="16" height="16"/></objectgroup>)" +
                              layer("collision", "1,0,0,0,0,0"));
  use_file("a.tmx", replaced(map, "orthogonal", "isometric"));
  EXPECT_EQ(picture(load(), 3, 2), "#..\n..#");
  use_file("a.tmx", replaced(map, "orthogonal", "hexagonal"));
  expect_fault({"a.tmx:1:1", "hexagonal"});
}

/// Tile 1 is solid all over. Tile 2 is two cells wide and two high, with a shape on its top right quarter.
const std::string kShapedTiles = R"(<tileset tilewidth="32" tileheight="16">
  <tile id="0"><objectgroup><object x="0" y="0" width="32" height="16"/></objectgroup></tile>
  <tile id="1" type="tree"><image width="64" height="32"/><objectgroup><object x="32" y="0" width="32" height="16"/>
  <object x="16" y="24"><point/></object></objectgroup></tile>
  <tile id="2"><objectgroup><object type="pond" width="32" height="16"/></objectgroup></tile></tileset>)";
const std::string kUsesShapedTiles = R"(<tileset firstgid="1" source="Sets\My%20Tiles.TSX"/>)";

TEST_F(Tiled, ATilesCollisionShapesAreSolidInEveryLayer) {
  folder.write("sets/my tiles.tsx", kShapedTiles);
  use_file("a.tmx", tmx(kUsesShapedTiles + layer("Ground", "1,1,3,4,0,0")));
  spec.water = {named("pond")};
  const Level level = load();
  EXPECT_EQ(picture(level, 3, 2), "##~\n...");
  EXPECT_EQ(level.areas.size(), 2);
  spec.water = {named("Ground")};
  EXPECT_EQ(picture(load(), 3, 2), "~~~\n~..");
  spec.water = {};
  spec.tile_shapes = {false};
  EXPECT_TRUE(load().areas.empty());
}

TEST_F(Tiled, CollisionShapesFollowTheirTilesFlips) {
  // The tile is one cell wide and two high, and stands in column 1, row 1. Its shape is its upper half.
  const std::string map = R"({"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1,
    "tilewidth": 16, "tileheight": 32, "tiles": [{"id": 0, "objectgroup": {"objects": [{"width": 16, "height": 16}]}}]}],
    "layers": [{"type": "tilelayer", "width": 3, "height": 2, "data": [0, 0, 0, 0, GID, 0]}]})";
  for (const auto& [flips, cells] :
       {std::pair{0U, ".#.\n..."}, {4U, ".#.\n..."}, {2U, "...\n.#."}, {1U, "...\n.#."}, {5U, "...\n..#"}}) {
    use_file("a.tmj", replaced(map, "GID", std::to_string(flips << 29U | 1U)));
    EXPECT_EQ(picture(load(), 3, 2), cells) << flips;
  }
  use_file("a.tmj", replaced(replaced(map, "GID", "1"), R"("tiles")", R"("tileoffset": {"x": -16, "y": 0}, "tiles")"));
  EXPECT_EQ(picture(load(), 3, 2), "#..\n...");
}

TEST_F(Tiled, ATileObjectHasItsTilesShapesSizeAndClass) {
  folder.write("sets/my tiles.tsx", kShapedTiles);
  const auto use_object = [&](const std::string& keys) {
    use_file("a.tmx", tmx(kUsesShapedTiles + "<objectgroup><object " + keys + "/></objectgroup>"));
  };
  use_object(R"(gid="2147483650" x="0" y="32" width="128" height="32")");
  EXPECT_EQ(picture(load(), 3, 2), "##.\n...");
  use_object(R"(gid="2" x="96" y="0" rotation="180")");
  EXPECT_EQ(picture(load(), 3, 2), "...\n.#.");
  spec.collision = {{"tree"}};
  EXPECT_EQ(picture(load(), 3, 2), ".##\n.##");
}

TEST_F(Tiled, AnIsometricTilesShapesLieOnItsCell) {
  const std::string tileset = R"(<tileset firstgid="1" tilewidth="32" tileheight="48">
    <grid orientation="isometric" width="32" height="16"/>
    <tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile></tileset>)";
  use_file("a.tmx", replaced(tmx(tileset + layer("Walls", "0,0,0,0,1,1")), "orthogonal", "isometric"));
  const Level level = load();
  EXPECT_EQ(picture(level, 3, 2), "...\n.##");
  EXPECT_EQ(level.areas.size(), 1);
}

TEST_F(Tiled, AMissingTilesetDrawsAWarningOnlyIfItsShapesWouldCount) {
  use_file("a.tmx", tmx(kUsesShapedTiles + layer("collision", "1,0,0,0,0,0")));
  EXPECT_EQ(picture(load(), 2, 1), "#.");
  use_file("a.tmx", tmx(kUsesShapedTiles + layer("Ground", "1,0,0,0,0,0")));
  expect_warning("missing-tileset", "`tile_shapes: false`");
}

TEST_F(Tiled, JsonMayHaveCommentsAndTrailingCommas) {
  use_file("a.json", tmj(R"(// The walls, "and" more
    {"type": "tilelayer", /* } */ "name": "collision // 1,]", "width": 3, "height": 2, "data": [1, 0, 0, 0, 0, 1, /**/ ],},)"));
  EXPECT_EQ(picture(load(), 3, 2), "#..\n..#");
  use_file("a.json", R"({"layers": [{"data": [1, 0)");
  expect_fault({"cut short"});
}

TEST_F(Tiled, FaultsNameTheirLine) {
  use_file("a.tmx", tmx(layer("collision", "1,0,0")));
  expect_fault({"a.tmx:2:1", "has 3 tiles", "call for 6"});
  use_file("a.tmj", tmj(R"( {"type": "tilelayer", "name": "collision", "width": 1, "height": 1, "data": [-4]})"));
  expect_fault({"a.tmj:2:2", "\"-4\" is not"});
  use_file("a.tmj", tmj(R"({"type": "objectgroup", "objects": [{"name": "Gate", "x": null}]})"));
  expect_fault({"a.tmj:2:37", "`x` must be a number"});
  use_file("a.tmj", tmj("\n{,}"));
  expect_fault({"a.tmj:3:2", "not valid JSON"});
  use_file("a.json", R"({"name": "my-game"})");
  expect_fault({"not a Tiled map"});
  use_file("a.json", std::string(100'000, '['));
  expect_fault({"nesting"});
  use_file("a.tmx", tmx(R"(<layer name="collision" width="9000000" height="9000000"/>)"));
  expect_fault({"level-too-large"});
}

}  // namespace
}  // namespace burgh::testing

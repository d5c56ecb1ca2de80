#include "authoring/levels/codecs.hpp"
#include "level_fixture.hpp"

namespace burgh::testing {
namespace {

using namespace std::string_literals;
using Floors = std::vector<float>;
using Shapes = LevelTest;
using Grid = LevelTest;
using Heights = LevelTest;

ShapeSpec block(Vec3 least, Vec3 most) {
  return {.min = {{least, true}}, .max = {{most, true}}};
}

TEST_F(Shapes, ABoxIsASolidAreaWithNoTriangles) {
  spec.size_m = {Vec2{4, 2}};
  spec.boxes = {block({1, 0, 0}, {3, 0.1F, 1})};
  const Level level = load();
  EXPECT_EQ(picture(level, 4, 2), ".##.\n....");
  EXPECT_EQ(level.areas.at(0).bottom_m, 0);
  EXPECT_EQ(level.areas.at(0).top_m, 0.1F);
  EXPECT_EQ(level.triangles.size(), 2);
  EXPECT_EQ(floor_area(level), 8);
}

TEST_F(Shapes, AConcavePolygonIsSplitWhicheverWayItIsWound) {
  spec.size_m = {Vec2{3, 3}};
  std::vector<Vec2> cup{{0, 0}, {1, 0}, {1, 2}, {2, 2}, {2, 0}, {3, 0}, {3, 1}, {3, 3}, {0, 3}, {0, 0}};
  for (int winding = 0; winding < 2; ++winding) {
    spec.water = {{.polygon = cup}};
    EXPECT_EQ(picture(load(), 3, 3), "~.~\n~.~\n~~~");
    cup = {cup.rbegin(), cup.rend()};
  }
}

TEST_F(Shapes, EveryBadShapeIsReportedInOneRun) {
  spec.size_m = {Vec2{3, 0}};
  spec.scale = {2};
  spec.boxes = {block({2, 0, 0}, {1, 1, 1}), block({0, 2, 0}, {1, 1, 1}), {}};
  spec.water = {{.polygon = {{{0, 0}, {2, 2}, {2, 0}, {0, 2}}}}, {.polygon = {{{0, 0}, {1, 1}}}}};
  spec.areas = {block({0, 0, 0}, {1, 1, 1}), named("road", 0)};
  expect_fault({"`size_m` must be", "`scale` applies only", "must exceed", "below its bottom", "exactly one",
                "crosses itself", "three corners", "needs a `cost`", "`cost` must be"});
}

TEST_F(Shapes, ALevelHasOneKindOfGround) {
  expect_fault({"exactly one of `size_m`"});
  use_file("town.fbx", "");
  expect_fault({"town.yaml:2:9", "is not a .obj"});
  spec.file = {folder.path() / "gone.glb"};
  expect_fault({"gone.glb", "unreadable-file"});
}

const std::string kGrid = "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n.@@G\r\nS@@W\r\nT..O";

TEST_F(Grid, CellsAreJoinedAndScaled) {
  use_file("A.MAP", "\xEF\xBB\xBF" + kGrid);
  spec.tile_m = {2};
  const Level level = load();
  EXPECT_EQ(picture(level, 4, 3), ".##.\n$##~\n#..#");
  EXPECT_EQ(level.areas.size(), 5);
  EXPECT_EQ(level.tile_m, 2);
  EXPECT_EQ(floor_area(level), 48);
}

TEST_F(Grid, TheTownsCostsOutrankTheSwamps) {
  use_file("a.map", kGrid);
  EXPECT_EQ(area_at(load(), 0.5F, 1.5F)->cost, 2);
  spec.areas = {{.min = {{}}, .max = {{{1, 0, 2}}}, .cost = {{3}}}};
  EXPECT_EQ(area_at(load(), 0.5F, 1.5F)->cost, 3);
  spec.areas.push_back(named("swamp", 9));
  EXPECT_EQ(area_at(load(), 0.5F, 1.5F)->cost, 9);
}

TEST_F(Grid, FaultsNameTheirLine) {
  use_file("a.map", replaced(kGrid, "S@@W", "S@@"));
  expect_fault({"a.map:6:1", "has 3 cells"});
  use_file("a.map", kGrid + "\n....");
  expect_fault({"a.map:8:1", "more rows"});
  use_file("a.map", replaced(kGrid, "4", "40000000"));
  expect_fault({"level-too-large"});
  damage("a.map", kGrid);
}

TEST_F(Heights, EveryFormatGivesTheSameGround) {
  const auto png = [](std::string_view text) { return levels::from_base64(text).value_or(""); };
  const std::pair<std::string, std::string> files[] = {
      {"8.png",
       png("iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAAAAABX3VL4AAAADklEQVR4nGNgMGZI+w8AAp0BmTIGOnUAAAAASUVORK5CYII=")},
      {"16.png",
       png("iVBORw0KGgoAAAANSUhEUgAAAAIAAAACEAAAAAAHTY67AAAAEklEQVR4nGNgYDA2ZkhL+/8fAAhoAzFbrcDQAAAAAElFTkSuQmCC")},
      {"text.pgm", "P2\r\n# by GIMP\r\n2 2\r\n10\r\n0 2\r\n4 10\r\n"},
      {"8.pgm", "P5 2 2 255\n\0\x33\x66\xFF"s},
      {"16.pgm", "P5 2 2 1000\n\0\0\0\xC8\x01\x90\x03\xE8"s},
      {"a.r16", "\0\0\x33\x33\x66\x66\xFF\xFF"s},
      {"a.r32", "\0\0\0\0\xCD\xCC\x4C\x3E\xCD\xCC\xCC\x3E\0\0\x80\x3F"s}};
  for (const auto& [name, content] : files) {
    SCOPED_TRACE(name);
    spec.heights = {.file = {{folder.write(name, content)}}, .cell_m = {{4}}, .scale_m = {{10}}, .offset_m = -1};
    const Level level = load();
    EXPECT_EQ(level.vertices, (std::vector<Vec3>{{0, -1, 0}, {4, 1, 0}, {0, 3, 4}, {4, 9, 4}}));
    EXPECT_EQ(floor_area(level), 16);
    if (name != "text.pgm") damage(name, content);
  }
}

TEST_F(Heights, RawFilesMayBeOblongAndBeginInTheSouth) {
  HeightsSpec heights{.file = {{folder.write("a.raw", "\xFF\xFF\xFF\xFF\xFF\xFF\0\0\0\0\0\0"s)}}};
  spec.heights = heights;
  expect_fault({"needs `scale_m`"});
  heights.scale_m = {8};
  spec.heights = heights;
  expect_fault({"a.raw", "a square"});
  heights.columns = {3};
  heights.first_row = {"south"};
  spec.heights = heights;
  EXPECT_EQ(floors_at(load(), 1.5F, 0.25F), Floors{2});
}

TEST_F(Heights, ARawFileInTheOtherByteOrderIsRefused) {
  std::string little;
  std::string big;
  for (int i = 0; i < 32 * 32; ++i) {
    const int sample = 20'000 + i % 32 * 90 + i / 32 * 7;
    little += {static_cast<char>(sample), static_cast<char>(sample / 256)};
    big += {static_cast<char>(sample / 256), static_cast<char>(sample)};
  }
  spec.heights = {.file = {{folder.write("a.raw", little)}}, .scale_m = {{10}}};
  EXPECT_EQ(floor_area(load()), 31 * 31);
  folder.write("a.raw", big);
  expect_fault({"big-endian", "byte order"});
}

TEST_F(Heights, APatchReplacesTheGroundUnderIt) {
  spec.heights = {.rows = {{{0, 8}}, {{0, 8}}}, .cell_m = {{8}}};
  spec.patches = {{.rows = {{{-1, -1}}, {{-1, -1}}}, .at = {2, 2}, .cell_m = {{4}}},
                  {.rows = {{{20, 20}}, {{20, 20}}}, .at = {5, 5}, .cell_m = {{2}}}};
  spec.water_level_m = {0.5F};
  const Level level = load();
  EXPECT_EQ(floors_at(level, 3, 4), Floors{-1});
  EXPECT_EQ(floors_at(level, 5.5F, 5.5F), Floors{20});
  EXPECT_EQ(floors_at(level, 4, 1), Floors{4});
  EXPECT_EQ(floor_area(level), 64);
  EXPECT_EQ(picture(level, 8, 1), "~~~~~~..");
  EXPECT_FLOAT_EQ(level.areas.at(0).top_m, 0.48F);
}

TEST_F(Heights, RaggedRowsAndAbsurdSizesAreRefused) {
  spec.heights = {.rows = {{{0, 8}}, {{0}, {"town.yaml", 5, 7}}}};
  expect_fault({"town.yaml:5:7", "has 1 heights"});
  spec.heights = {.file = {{folder.write("a.pgm", "P5 900000 900000 255\n")}}, .scale_m = {{1}}};
  expect_fault({"level-too-large"});
  spec.heights = {.file = {{folder.write("a.r32", std::string(16, '\xFF'))}}};
  expect_fault({"nan"});
}

}  // namespace
}  // namespace burgh::testing

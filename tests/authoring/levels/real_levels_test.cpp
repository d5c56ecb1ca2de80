#include <cmath>
#include <set>

#include "level_fixture.hpp"

namespace burgh::testing {
namespace {

using RealLevels = LevelTest;

// The expected figures come from reading each file with Python's standard library.

TEST_F(RealLevels, TileMapsHaveTheSolidCellsThatAnotherReaderFinds) {
  BURGH_SKIP_WITHOUT_SHARED_DATA();
  struct Expected {
    const char* file;
    long columns;
    long rows;
    std::size_t solid;
    long sum_of_cell_numbers;
  };
  for (const Expected& expected : {Expected{"grid/Berlin_0_256.map", 256, 256, 17389, 668425192},
                                   {"tiled/tmw/maps/001-1.tmx", 140, 140, 14864, 143064374},
                                   {"tiled/tmw/maps/009-1.tmx", 117, 75, 7377, 31926172},
                                   {"tiled/ville/tilemap.json", 140, 100, 2064, 13145019},
                                   {"tiled/tuxemon/maps/taba_town.tmx", 64, 60, 1283, 2505296}}) {
    SCOPED_TRACE(expected.file);
    spec.file = {shared_data() / "levels" / expected.file};
    const Level level = load();
    std::set<long> cells;
    long sum = 0;
    for (const Area& area : level.areas) {
      ASSERT_EQ(area.outline.size(), 4);
      for (long row = std::lround(area.outline[0].z); row + 0.5F < area.outline[2].z; ++row) {
        for (long column = std::lround(area.outline[0].x); column + 0.5F < area.outline[2].x; ++column) {
          if (cells.insert(row * expected.columns + column).second) sum += row * expected.columns + column;
        }
      }
    }
    EXPECT_EQ(cells.size(), expected.solid);
    EXPECT_EQ(sum, expected.sum_of_cell_numbers);
    EXPECT_LT(level.areas.size(), expected.solid / 2);
    EXPECT_EQ(floor_area(level), expected.columns * expected.rows);
  }
}

TEST_F(RealLevels, MeshesHaveTheTrianglesThatAnotherReaderFinds) {
  BURGH_SKIP_WITHOUT_SHARED_DATA();
  for (const auto& [file, triangles] : {std::pair{"obj/dungeon.obj", 10133},
                                        {"obj/nav_test.obj", 1612},
                                        {"gltf/town_model.gltf", 30477},
                                        {"gltf/living_room.glb", 5088}}) {
    spec.file = {shared_data() / "levels" / file};
    EXPECT_EQ(load().triangles.size(), triangles) << file;
  }
}

}  // namespace
}  // namespace burgh::testing

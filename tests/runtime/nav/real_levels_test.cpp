#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>

#include "authoring/levels/level_spec.hpp"
#include "runtime/nav/site.hpp"
#include "support/folders.hpp"

namespace burgh::testing {
namespace {

Level load(const std::string& name) {
  Diagnostics diagnostics;
  return load_level({.file = {{shared_data() / "levels" / name}}}, diagnostics).value_or(Level{});
}

std::vector<std::string> lines_of(const std::string& name, std::size_t skipped) {
  std::ifstream file(shared_data() / "levels" / name);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return {lines.begin() + static_cast<std::ptrdiff_t>(skipped), lines.end()};
}

/// Whether a point is within 0.25 m of a tile that is not free.
bool brushes_a_wall(const std::vector<std::string>& rows, Vec3 point) {
  for (const float south : {-0.25F, 0.25F}) {
    for (const float east : {-0.25F, 0.25F}) {
      const float x = std::floor(point.x + east);
      const float z = std::floor(point.z + south);
      if (x >= 0 && z >= 0 && x < 256 && z < 256 && rows[static_cast<int>(z)][static_cast<int>(x)] == '.') continue;
      if (flat_distance(point, {std::clamp(point.x, x, x + 1), 0, std::clamp(point.z, z, z + 1)}) < 0.25F) return true;
    }
  }
  return false;
}

TEST(RealLevels, EveryPathInBerlinIsFoundTautAndClear) {
  BURGH_SKIP_WITHOUT_SHARED_DATA();
  Site site(load("grid/Berlin_0_256.map"));
  const std::vector<std::string> rows = lines_of("grid/Berlin_0_256.map", 4);
  const std::vector<std::string> trips = lines_of("grid/Berlin_0_256.map.scen", 1);
  ASSERT_EQ(trips.size(), 930U);
  double ratios = 0;
  std::clock_t ticks = 0;
  for (const std::string& trip : trips) {
    std::string skipped;
    Vec2 from;
    Vec2 to;
    double optimum_m = 0;
    std::istringstream(trip) >> skipped >> skipped >> skipped >> skipped >> from.x >> from.z >> to.x >> to.z >>
        optimum_m;
    ticks -= std::clock();
    const Path path = site.way(at(from.x + 0.5F, from.z + 0.5F), at(to.x + 0.5F, to.z + 0.5F));
    ticks += std::clock();
    ratios += length_m(site.pack, path) / optimum_m;
    EXPECT_LE(length_m(site.pack, path), optimum_m + 1e-3) << trip;
    for (const Vec3 point : along(path, 0.1F)) ASSERT_FALSE(brushes_a_wall(rows, point)) << trip;
  }
  const auto count = static_cast<double>(trips.size());
  EXPECT_LE(ratios / count, 0.97);
  std::cout << ratios / count << " of the optimum, " << 1e6 * ticks / CLOCKS_PER_SEC / count << " us a path\n";
}

TEST(RealLevels, RecastsOwnTripsAreFoundAndStayOnTheGround) {
  BURGH_SKIP_WITHOUT_SHARED_DATA();
  Site site(load("obj/nav_test.obj"));
  int trips = 0;
  for (const std::string& line : lines_of("obj/nav_mesh_test.txt", 0)) {
    std::string kind;
    Spot from = at(0, 0);
    Spot to = from;
    std::istringstream(line) >> kind >> from.at.x >> from.at.y >> from.at.z >> to.at.x >> to.at.y >> to.at.z;
    if (kind != "pf") continue;
    ++trips;
    for (const PathPoint& point : site.way(site.ground(from, 2), site.ground(to, 2))) {
      EXPECT_LT(distance(site.ground(point.spot, 0.05F).at, point.spot.at), 0.15F) << line;
    }
  }
  EXPECT_GT(trips, 10);
}

}  // namespace
}  // namespace burgh::testing

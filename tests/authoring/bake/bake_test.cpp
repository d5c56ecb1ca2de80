#include <fstream>
#include <limits>
#include <thread>

#include "runtime/nav/site.hpp"
#include "support/folders.hpp"

namespace burgh::testing {
namespace {

namespace fs = std::filesystem;

Level village() {
  Level level = flat(120, 80);
  add_ramp(level, {50, 50}, {60, 60}, 0, 2);
  level.areas = {box({10, 0, 10}, {18, 4, 16}), patch(Ground::kWater, {30, 0}, {35, 60}),
                 patch(Ground::kCost, {0, 70}, {120, 73}, 0.5F)};
  return level;
}

/// The pack of one level, and whether any tile was baked for it.
std::pair<Bytes, bool> bake(const Level& level, BakeSettings settings) {
  bool baked = false;
  settings.progress = [&](std::size_t, std::size_t) { baked = true; };
  const Site site(level, settings);
  return {{site.pack.bytes().begin(), site.pack.bytes().end()}, baked};
}

std::string complaint(const Level& level, const BakeSettings& settings = {}) {
  PackBuilder builder;
  Diagnostics diagnostics;
  const Ref<Map> map = add_map(builder, "main", level, settings, {"town.yaml", 4, 3}, diagnostics);
  const Pack pack = Pack::open(builder.finish()).value();
  const Atlas atlas(pack);
  EXPECT_FALSE(Navigator(atlas).ground(map, {1, 1}, 100));
  return diagnostics.has_errors() ? to_string(diagnostics.sorted()[0]) : "";
}

TEST(Bake, GivesTheSameBytesOnAnyNumberOfThreads) {
  EXPECT_EQ(bake(village(), {.threads = 1}), bake(village(), {.threads = 4}));
}

TEST(Bake, ReportsProgressOnTheCallersThread) {
  std::vector<double> shares;
  const std::thread::id caller = std::this_thread::get_id();
  const auto note = [&](std::size_t done, std::size_t total) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    shares.push_back(static_cast<double>(done) / static_cast<double>(total));
  };
  const Site site(village(), {.threads = 3, .progress = note});
  ASSERT_FALSE(shares.empty());
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.back(), 1);
}

TEST(Bake, KeepsBoundsAndShapesForDrawing) {
  Site site(village());
  const Map& map = site.pack.only<Map>();
  EXPECT_EQ(map.max, (Vec3{120, 2, 80}));
  ASSERT_EQ(map.shapes.count, 3U);
  EXPECT_EQ(site.pack[map.shapes][1].kind, Shape::Kind::kWater);
  EXPECT_EQ(site.pack[site.pack[map.shapes][0].outline][2].at, (Vec3{18, 0, 16}));
  EXPECT_EQ(site.navigator.floor_polygons(Ref<Map>::at(0)).size(), map.faces.count);
}

TEST(BakeCache, IsUsedUntilTheLevelOrTheWalkerChanges) {
  const TempFolder folder;
  const BakeSettings settings{.cache_folder = folder.path() / "cache"};
  const auto [bytes, baked] = bake(village(), settings);
  EXPECT_TRUE(baked);
  EXPECT_EQ(bake(village(), settings), std::pair(bytes, false));
  Level moved = village();
  moved.areas[0].top_m = 5;
  EXPECT_TRUE(bake(moved, settings).second);
  EXPECT_TRUE(bake(village(), {.walker = {.radius_m = 0.4F}, .cache_folder = settings.cache_folder}).second);
}

TEST(BakeCache, IsDoneWithoutWhenDamagedOrUnwritable) {
  const TempFolder folder;
  const auto fresh = bake(village(), {.cache_folder = folder.path()});
  const fs::path entry = fs::directory_iterator(folder.path())->path();
  std::fstream(entry, std::ios::in | std::ios::out | std::ios::binary).seekp(100).write("harm", 4);
  EXPECT_EQ(bake(village(), {.cache_folder = folder.path()}), fresh);
  fs::resize_file(entry, 10);
  EXPECT_EQ(bake(village(), {.cache_folder = folder.path()}), fresh);
  EXPECT_EQ(bake(village(), {.cache_folder = folder.write("a file", "") / "cache"}), fresh);
}

TEST(BakeCache, DropsItsOwnOldEntriesOnly) {
  const TempFolder folder;
  const std::array files{folder.write("0000000000000001.ground", "old"), folder.write("notes.txt", "old")};
  for (const fs::path& file : files) fs::last_write_time(file, fs::last_write_time(file) - std::chrono::days(40));
  bake(flat(4, 4), {.cache_folder = folder.path()});
  EXPECT_FALSE(fs::exists(files[0]));
  EXPECT_TRUE(fs::exists(files[1]));
}

/// Floors 3 m apart, each of four strips that run north and south.
Level tower(int storeys) {
  Level level;
  for (int storey = 0; storey < storeys; ++storey) {
    for (const float west : {0, 2, 4, 6}) add_floor(level, {west, 0}, {west + 1.5F, 8}, storey * 3);
  }
  return level;
}

TEST(Bake, ATowerOfSmallRoomsHasGroundOnEveryFloor) {
  Site site(tower(24));
  for (int i = 0; i < 24 * 4; ++i) {
    const float x = i % 4 * 2 + 0.75F;
    const int storey = i / 4;
    const float y = storey * 3;
    EXPECT_EQ(site.ground(at(x, 4, y), 0), at(x, 4, y));
    EXPECT_EQ(site.way(at(x, 1, y), at(x, 7, y)).size(), 2U);
  }
}

TEST(Bake, ALevelFarFromTheOriginHasTheSamePaths) {
  const auto length_m = [](float x) {
    Level level;
    add_floor(level, {x, -x}, {x + 16, 16 - x}, 0);
    level.areas = {box({x + 7, 0, -x}, {x + 9, 2, 12 - x})};
    const Path path = Site(level).way(at(x + 2, 2 - x), at(x + 14, 2 - x));
    float sum = 0;
    for (std::size_t i = 1; i < path.size(); ++i) sum += distance(path[i - 1].spot.at, path[i].spot.at);
    return sum;
  };
  EXPECT_NEAR(length_m(60'000), length_m(0), 0.02);
}

TEST(Bake, SaysWhyALevelCannotBeBaked) {
  const auto says = [](const std::string& message, const char* words) {
    EXPECT_TRUE(message.starts_with("town.yaml:4:3: error") && message.find(words) != std::string::npos) << message;
  };
  says(complaint({}), "no triangles");
  says(complaint(flat(std::numeric_limits<float>::quiet_NaN(), 5)), "nan");
  says(complaint(flat(1e30F, 5)), "not a point within");
  says(complaint(flat(60'000, 60'000)), "too large");
  says(complaint(tower(64)), "more than 63 floors");
  Level pile;
  for (int i = 0; i < 100; ++i) add_floor(pile, {0, 0}, {10'000, 10'000}, i);
  says(complaint(pile), "over each other to bake; check its scale, or split it into maps [level-too-large]");
  says(complaint(flat(0.3F, 0.3F)), "no ground with room");
  says(complaint(flat(-5, 5)), "no floor");
  says(complaint(flat(5, 5), {.walker = {.radius_m = -1}}), "radius_m -1");
  Level level = flat(5, 5);
  level.areas = {patch(Ground::kCost, {0, 0}, {1, 1}, 0)};
  says(complaint(level), "cost of 0");
  level.triangles[0][0] = 99;
  says(complaint(level), "vertex that the level lacks");
}

}  // namespace
}  // namespace burgh::testing

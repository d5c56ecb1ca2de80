#include <cstdlib>

#include <gtest/gtest.h>

#include "authoring/town/village.hpp"
#include "runtime/pack/clock_records.hpp"
#include "runtime/pack/map_records.hpp"

namespace burgh::testing {
namespace {

namespace fs = std::filesystem;

std::pair<int, int> hours_of(const Pack& pack, std::string_view period) {
  const Window hours = named<Period>(pack, period).hours;
  return {hours.from_ms / kTownHourMs, hours.to_ms / kTownHourMs};
}

TEST(Town, GroundAloneHasTheUsualClockAndCalendar) {
  const Pack pack = make_town("level: {size_m: [4, 4]}");
  EXPECT_EQ(pack[pack.only<Town>().language], "en");
  EXPECT_EQ(pack.only<ClockSettings>().day_length_ms, 1'440'000);
  EXPECT_EQ(hours_of(pack, "night"), std::pair(21, 3));
  EXPECT_EQ(hours_of(pack, "morning"), std::pair(3, 12));
  EXPECT_EQ(hours_of(pack, "evening"), std::pair(18, 21));
  EXPECT_EQ(pack.find<Weekday>("monday").index(), 0U);
  EXPECT_EQ(pack.find<Weekday>("sunday").index(), 6U);
  EXPECT_EQ(named<Season>(pack, "winter").days, 28U);
  EXPECT_TRUE(pack.find<Map>("main"));
}

TEST(Town, ReadsItsOwnClockCalendarAndFacts) {
  const Pack pack = make_town(kVillage + R"(name: Nes
language: no
seed: 7
clock: {day_length_s: 90.5, epoch_ms: -5, day_starts: 4am, night: 11pm-5am, periods: {lunch: [noon, 13:00]}}
calendar:
  weekdays: [work, rest]
  seasons: {dry: 40, wet: 20}
  festivals: {rains: {season: wet, day: 3, days: 2}, new_year: {day: 1}}
facts: {rain: true, price: 2.5}
walker: {radius_m: 0.4})");
  EXPECT_EQ(pack[pack.only<Town>().language], "no");
  EXPECT_EQ(pack.only<Town>().seed, 7U);
  EXPECT_EQ(pack.only<ClockSettings>().day_length_ms, 90'500);
  EXPECT_EQ(pack.only<ClockSettings>().epoch_ms, -5);
  EXPECT_EQ(hours_of(pack, "evening"), std::pair(18, 23));
  EXPECT_EQ(hours_of(pack, "lunch"), std::pair(12, 13));
  EXPECT_EQ(pack.all<Weekday>().size(), 2U);
  EXPECT_EQ(named<Festival>(pack, "rains").first_day, 42U);
  EXPECT_EQ(named<Festival>(pack, "rains").days, 2U);
  EXPECT_EQ(named<Festival>(pack, "new_year").first_day, 0U);
  EXPECT_EQ(named<Fact>(pack, "rain").start, 1);
  EXPECT_EQ(named<Fact>(pack, "price").start, 2.5);
  EXPECT_EQ(pack.only<Walker>().radius_m, 0.4F);
}

TEST(Town, PlacesKeepTheirPointsNamesAndFacings) {
  const Pack pack = make_town(kVillage +
                              "  bench: {at: [4, 2], tags: seat, slots: 2, facing: gate, was: [stool, log]}\n"
                              "  gate: {at: [8, 2], facing: north-west}");
  const Place& bench = named<Place>(pack, "bench");
  EXPECT_EQ(flat_distance(bench.spot.at, {4, 0, 2}), 0);
  EXPECT_TRUE(pack.contains(bench.tags, "seat"));
  EXPECT_EQ(bench.slots, 2U);
  EXPECT_NEAR(bench.yaw, kPi / 2, 1e-3);
  EXPECT_NEAR(named<Place>(pack, "gate").yaw, -0.75 * kPi, 1e-3);
  EXPECT_EQ(pack.find_renamed<Place>("log"), pack.find<Place>("bench"));
  EXPECT_EQ(pack[named<Place>(pack, "old_well").name], "old well");
}

TEST(Town, PointsAgainstAWallOrEdgeAreMovedClear) {
  const Pack pack = make_town(kVillage + "  door: [8, 6]\n  near: [5.9, 8]\n  corner: [0, 0]\n  shore: [2, 13]");
  EXPECT_NEAR(named<Place>(pack, "door").spot.at.z, 5.6, 0.16);
  EXPECT_NEAR(named<Place>(pack, "near").spot.at.x, 5.6, 0.16);
  EXPECT_NEAR(named<Place>(pack, "corner").spot.at.x, 0.4, 0.16);
  EXPECT_LT(named<Place>(pack, "shore").spot.at.z, 13);
}

TEST(Town, PointsInASolidInWaterOrOffTheLevelAreErrors) {
  for (const auto& [point, reason] : {std::pair{"[8, 8]", "inside a solid"},
                                      {"[6.05, 8]", "inside a solid"},
                                      {"[8, 0, 8]", "inside a solid"},
                                      {"[2, 13.1]", "in water"},
                                      {"[-0.1, 4]", "off the level"},
                                      {"[90, 4]", "off the level"}}) {
    const CheckedTown town = check_town(kVillage + "  odd: " + point);
    EXPECT_EQ(faults_of(town), "town.yaml:7:8 off-ground") << point;
    EXPECT_NE(town.report().find(reason), std::string::npos) << town.report();
  }
}

TEST(Town, LinksJoinMaps) {
  const Pack pack = make_town(R"(maps: {yard: {size_m: [8, 8]}, cellar: {size_m: [4, 4]}}
facts: {flood: 0}
places: {vats: {map: cellar, at: [3, 3]}}
links:
  hatch: {from: [5, 5], to: {map: cellar, at: [1, 1]}, seconds: 2.5, open: not flood, keys: brewer}
  chute: {from: [2, 2], to: vats, seconds: 0, one_way: true})");
  const Link& hatch = named<Link>(pack, "hatch");
  EXPECT_EQ(hatch.from.map, pack.find<Map>("yard"));
  EXPECT_EQ(hatch.to.map, pack.find<Map>("cellar"));
  EXPECT_EQ(hatch.cross_ms, 2'500);
  EXPECT_FALSE(hatch.open.empty());
  EXPECT_TRUE(pack.contains(hatch.keys, "brewer"));
  const Link& chute = named<Link>(pack, "chute");
  EXPECT_EQ(chute.to, named<Place>(pack, "vats").spot);
  EXPECT_EQ(chute.cross_ms, 1);
  EXPECT_EQ(chute.flags, Link::kOneWay);
}

CheckedTown tiled_town(const std::string& level_keys, const std::string& places) {
  return check_town("level: {file: 'maps\\green.tmx'" + level_keys + "}\nplaces: {" + places + "}",
                    {{"maps/green.tmx", R"(
<map orientation="orthogonal" width="8" height="8" tilewidth="10" tileheight="10">
 <objectgroup name="things">
  <object name="Well" x="20" y="30"><point/></object>
  <object name="bench" x="50" y="10"><point/></object>
  <object name="bench" x="60" y="10"><point/></object>
  <object name="moon" x="900" y="10"><point/></object>
 </objectgroup>
</map>)"}});
}

TEST(Town, ObjectsOfTheLevelBecomePlaces) {
  const Pack picked = tiled_town("", "well: {object: Well}").pack();
  EXPECT_EQ(picked.all<Place>().size(), 1U);
  EXPECT_NEAR(named<Place>(picked, "well").spot.at.z, 3, 1e-3);

  const CheckedTown all = tiled_town(", places: true", "well: {object: Well}");
  EXPECT_EQ(all.codes(), std::vector<std::string>{"object-skipped"});
  EXPECT_EQ(all.pack().all<Place>().size(), 3U);
  const Pack some = tiled_town(", places: [ben*]", "").pack();
  EXPECT_EQ(some.all<Place>().size(), 2U);
  EXPECT_NEAR(named<Place>(some, "bench-2").spot.at.x, 6, 1e-3);

  EXPECT_EQ(tiled_town(", places: [moon, sun]", "a: {object: well}, b: {object: bench}").codes(),
            (std::vector<std::string>{"off-ground", "unknown-object", "unknown-object", "ambiguous-object"}));
}

std::string as_utf16_with_crlf(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char c : ascii) bytes += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
  return bytes;
}

TEST(TownFiles, AsPeopleSaveThemGiveTheSamePack) {
  const CheckedTown clean = check_town(kVillage, {{"npcs/zo\u00e9.yaml", "place: bakery\nschedule: [{at: '18:00'}]"},
                                                  {"npcs/docks/tom.yaml", "like: zo\u00e9"}});
  const TempFolder temp;
  temp.write("my town/Town.YML", as_utf16_with_crlf(kVillage));
  temp.write("my town/NPCs/docks/tom.yml", "\xEF\xBB\xBF---\r\nlike: \"zo\u00e9\"\r\n");
  temp.write("my town/NPCs/zoe\u0301.YAML", "schedule:\n- at: 6pm\nplace: bakery");
  for (const std::string name : {"._tom.yaml", "tom.yaml~", "#tom.yaml#", "~tom.yaml", "tom.yaml.bak", ".git/a.yaml"})
    temp.write("my town/NPCs/" + name, "[");
  fs::create_directory_symlink("..", temp.path() / "my town/NPCs/docks/up");
  const CheckedTown saved = check_folder(temp.path() / "my town/");
  EXPECT_EQ(saved.report(), "");
  EXPECT_EQ(clean.pack().all<Resident>().size(), 2U);
  EXPECT_TRUE(saved.bytes == clean.bytes);
}

TEST(TownFiles, ThoseThatSayNothingDrawAWarning) {
  const CheckedTown town = check_town(kVillage, {{"npcs/a.yaml", "# later"}, {"npcs/b.yaml.txt", "place: bakery"}});
  EXPECT_EQ(faults_of(town), "npcs/a.yaml:1:1 empty-file, npcs/b.yaml.txt:1:1 ignored-file");
  EXPECT_TRUE(town.bytes);
}

TEST(TownFiles, ThereIsExactlyOneTownFile) {
  const TempFolder temp;
  EXPECT_EQ(faults_of(check_folder(temp.path())), "town.yaml:1:1 no-town");
  EXPECT_EQ(check_folder(temp.path() / "nowhere").codes(), std::vector<std::string>{"unreadable-file"});
  EXPECT_EQ(faults_of(check_town(kVillage, {{"town.yml", kVillage}})), "town.yml:1:1 two-towns");
}

TEST(TownFiles, BakedGroundIsCachedOutsideTheTown) {
  const TempFolder town;
  const TempFolder cache;
  town.write("town.yaml", kVillage);
  setenv("BURGH_CACHE_DIR", cache.path().c_str(), 1);
  std::string task;
  const CompileOptions options{.progress = [&](std::string_view name, std::size_t, std::size_t) { task = name; }};
  Diagnostics diagnostics;
  const std::optional<Bytes> cold = compile_town(town.path(), diagnostics, options);
  EXPECT_EQ(std::exchange(task, ""), "baking main");
  const std::optional<Bytes> warm = compile_town(town.path(), diagnostics, options);
  unsetenv("BURGH_CACHE_DIR");
  EXPECT_EQ(task, "");
  EXPECT_TRUE(cold && cold == warm);
  EXPECT_FALSE(fs::is_empty(cache.path()));
  EXPECT_EQ(std::distance(fs::directory_iterator(town.path()), {}), 1);
}

}  // namespace
}  // namespace burgh::testing

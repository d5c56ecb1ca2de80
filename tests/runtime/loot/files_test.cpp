#include <gmock/gmock.h>

#include "vale.hpp"

namespace burgh::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

CheckedTown with_roads(const std::string& settings, const std::string& trails, const std::string& people = "[]") {
  return check_town(
      "maps: {main: {size_m: [60, 20], water: [{min: [50, 0], max: [52, 20]}]}, attic: {size_m: [4, 4]}}\n"
      "places: {gate: [2, 2]}",
      {{"wayfarers.yaml", settings}, {"trails.yaml", trails}, {"npcs/people.yaml", people}});
}

std::string lane(const std::string& stops, const std::string& her = "{id: tam}") {
  return "trails:\n  lane:\n    stops: " + stops + "\n    wayfarers: [" + her + "]\n";
}

std::string zigzag(int stops) {
  std::string list = "[gate";
  for (int i = 1; i < stops; ++i) list += ", [" + std::to_string(2 + 2 * i) + ", " + (i % 2 == 0 ? "2]" : "4]");
  return list + "]";
}

TEST(TrailFiles, AWayfarerGoesBackAndForthThroughEveryStop) {
  const World world(usual_vale());
  const burgh_resident vic = world.find_resident("vic");
  // 140 m at 1.25 m/s and a pause of 4 s, each way.
  constexpr std::int64_t kLapMs = 2 * (112'000 + 4'000);
  std::vector<float> rests;
  const std::vector<burgh_waypoint> route = world.route(vic, -1'000'000, 3 * kLapMs);
  for (std::size_t i = 2; i + 1 < route.size(); ++i) {
    if (!(route[i].spot == route[i - 1].spot)) continue;
    EXPECT_EQ(route[i].time_ms - route[i - 1].time_ms, 4'000);
    EXPECT_TRUE(rests.empty() || rests.back() + route[i].spot.position.x == 160 + 300);
    rests.push_back(route[i].spot.position.x);
  }
  EXPECT_GE(rests.size(), 5U);
  EXPECT_EQ(spot_of(world, "vic", 12'345), spot_of(world, "vic", 12'345 + 1'000'000'000 * kLapMs));
  EXPECT_EQ(text(world.describe(vic).job), "pedlar");

  const std::vector<burgh_waypoint> high = world.route(world.find_resident("tam"), 0, 1'000'000);
  for (const burgh_vec3 stop : {burgh_vec3{20, 0, 100}, {100, 0, 40}, {200, 0, 40}, {200, 0, 140}, {380, 0, 140}}) {
    EXPECT_LT(metres_off(high, stop), 0.01);
  }
  EXPECT_LT(worst_jump_m(world, "tam", 0, 3'000'000), 0.01);
  for (std::int64_t time_ms = 0; time_ms < 900'000; time_ms += 50'000) {
    EXPECT_THAT(world.residents_near(spot_of(world, "tam", time_ms), 0.5F, time_ms),
                ::testing::Not(::testing::IsEmpty()));
  }
}

TEST(TrailFiles, ATrailHasAtMost24StopsAndAGreatestLength) {
  EXPECT_EQ(with_roads("", lane(zigzag(24))).report(), "");
  EXPECT_THAT(with_roads("", lane(zigzag(25))).report(),
              HasSubstr("trails.yaml:3:12: error: a trail has from 2 to 24"));
  EXPECT_EQ(with_roads("max_length_m: 40", lane("[gate, [42, 2]]")).report(), "");
  EXPECT_THAT(with_roads("max_length_m: 39", lane("[gate, [42, 2]]")).report(),
              HasSubstr("trails.yaml:2:3: error: the trail \"lane\" is 40 m long, and the most is 39 m"));
}

TEST(TrailFiles, TravelInACharactersOwnFilePointsToPatrol) {
  for (const char* her :
       {"{id: ann, place: gate, movement: {kind: travel}}", "{id: ann, place: gate, movement: Travel}",
        "{id: ann, schedule: [{at: 6am, place: gate, movement: {kind: travel, pause_s: 1}}]}",
        "{id: ann, place: gate, like: pedlar}"}) {
    const CheckedTown town = with_roads(kValeTemplate, "", her);
    EXPECT_THAT(town.codes(), ElementsAre("own-travel")) << her;
    EXPECT_THAT(town.report(), ::testing::AllOf(HasSubstr("npcs/people.yaml:1:"), HasSubstr("patrol")));
  }
}

TEST(TrailFiles, EachFaultIsReportedOnce) {
  const std::string good = "[gate, [9, 9]]";
  const std::vector<std::array<std::string, 3>> cases{
      {"", lane("[gate]"), "bad-trail"},
      {"", lane("[gate, gate]"), "bad-trail"},
      {"", lane("[gate, {map: attic, at: [1, 1]}]"), "bad-trail"},
      {"", lane("[gate, [58, 2]]"), "unreachable-stop"},
      {"", lane("[gaet, [9, 9]]"), "unknown-place"},
      {"", "trails: {lane: {wayfarers: [{id: tam}]}}", "missing-key"},
      {"", "trials: {}", "unknown-key"},
      {"", "{format: 2, trails: 7}", "newer-format"},
      {"", lane(good, "{name: Tam}"), "missing-key"},
      {"", lane(good, "{id: tam}, {id: tam}"), "duplicate-id"},
      {"", lane(good, "{id: tam, like: pedlar}"), "unknown-character"},
      {"", lane(good, "{id: tam, home: gate}"), "bad-wayfarer"},
      {"", lane(good, "{id: tam, movement: wander}"), "bad-wayfarer"},
      {"", lane(good, "{id: tam, movement: {kind: travel, radius_m: 2}}"), "unknown-key"},
      {"templates: {p: {tags: [\"shop:general\"]}}", lane(good, "{id: a, like: p}, {id: b, like: p}"), "shop-moves"},
      {"templates: {p: {schedule: [{at: 6am, place: gate}]}}", lane(good, "{id: a, like: p}"), "bad-wayfarer"},
      {"templates: {p: {count: 2}}", "", "conflicting-keys"},
      {"templates: {p: {", lane(good, "{id: a, like: p}"), "bad-yaml"},
      {"notice_m: 51", lane(good), "out-of-range"}};
  for (const auto& [settings, trails, code] : cases) {
    const CheckedTown town = with_roads(settings, trails);
    EXPECT_THAT(town.codes(), ElementsAre(code)) << settings << '\n' << trails << '\n' << town.report();
  }
}

}  // namespace
}  // namespace burgh::testing

// Free people, who think again from where their bodies are.

#include "stage.hpp"
#include "support/free_village.hpp"

namespace burgh::testing {
namespace {

class FreeBodies : public ::testing::TestWithParam<int> {
 protected:
  FreeVillage village{.seed = GetParam()};
};
INSTANTIATE_TEST_SUITE_P(Seeded, FreeBodies, ::testing::Range(1, seed_count(7)));
// In these, someone comes up against the pen at a crawl, or with her spot just inside it.
INSTANTIATE_TEST_SUITE_P(AtThePen, FreeBodies, ::testing::Values(15, 19));

int count_near(const Stage& stage, float x, float z, double within_m, burgh_activity activity) {
  return static_cast<int>(std::ranges::count_if(stage.bodies, [&](const auto& item) {
    return item.second.pose.activity == activity && apart_m(item.second, x, z) < within_m;
  }));
}

void expect_back_on_plan(Stage& stage) {
  stage.run(130, {}, 500);
  // The crowd may hold anyone up for a few seconds.
  std::set<std::uint32_t> back;
  stage.run(
      20,
      [&] {
        for (const auto& [id, body] : stage.bodies) {
          if (stage.off_plan_m(body) < 5) back.insert(id);
        }
      },
      500);
  EXPECT_EQ(back.size(), stage.bodies.size());
  EXPECT_EQ(stage.count(BURGH_BODY_WARP), 0);
}

TEST_P(FreeBodies, ByDayNobodyStandsLongInTheOpenOrStrays) {
  Stage stage(village.pack(), village.hour(10));
  // One cart covers the bench, and a pen shuts the stall off.
  stage.add({72, 60, 2, 4});
  for (const float side : {-3.0F, 3.0F}) {
    stage.add({60 + side, 76, 0.2F, 6});
    stage.add({60, 76 + side, 6, 0.2F});
  }
  stage.world.add_observer({.spot = on_ground(56, 64), .body_radius_m = 0.3F, .player = "ana"});
  struct Stood {
    burgh_vec3 at;
    std::int64_t since_ms;
  };
  std::map<std::uint32_t, Stood> stood;
  stage.run(
      420,
      [&] {
        for (const auto& [id, body] : stage.bodies) {
          const burgh_vec3 at = body.pose.spot.position;
          Stood& last = stood[id];
          const bool penned = std::abs(at.x - 60) < 3 && std::abs(at.z - 76) < 3;
          if (metres(last.at, at) > 1 || body.pose.activity == BURGH_DWELL || metres(at, kHome) < 5 || penned)
            last = {at, stage.now_ms};
          EXPECT_LT(stage.now_ms - last.since_ms, 90'000) << body.pose;
          EXPECT_LT(metres(at, kHome), 26 + 10) << body.pose;
        }
      },
      1000);
  EXPECT_GT(stage.count(BURGH_BODY_STUCK), 0);
}

TEST_P(FreeBodies, SomeoneAtASlotIsWhereThePlanSays) {
  Stage stage(village.pack(), village.hour(14));
  int seated = 0;
  stage.run(
      180,
      [&] {
        for (const auto& [id, body] : stage.bodies) {
          const burgh_status earlier = stage.world.where(body.resident, stage.now_ms - 6'000);
          const burgh_status now = stage.world.where(body.resident, stage.now_ms);
          if (now.place == nullptr || text(now.place) == "house" || !(earlier.pose.spot == now.pose.spot)) continue;
          ++seated;
          // She stops up to 0.9 m short of a slot that others crowd, and steps aside for one who passes.
          EXPECT_LT(stage.off_plan_m(body), 0.9 + kRadiusM) << body.pose;
        }
      },
      1000);
  EXPECT_GT(seated, 100);
}

TEST_P(FreeBodies, ANewPlaceDrawsNoMoreThanItHoldsAndLeavesNoTrace) {
  Stage stage(village.pack(), village.hour(11));
  const std::vector<std::byte> before = stage.world.save();
  stage.run(2);
  const float yaw = 1;
  const burgh_attraction juggler =
      stage.world.add_attraction({.spot = on_ground(50, 70), .appeal = 3, .slots = 5, .yaw = &yaw});
  int most = 0;
  stage.run(
      60, [&] { most = std::max(most, count_near(stage, 50, 70, 2.5, BURGH_DWELL)); }, 500);
  EXPECT_GE(most, 3);
  EXPECT_LE(most, 5);
  stage.world.remove_attraction(juggler);
  stage.run(2);
  EXPECT_EQ(count_near(stage, 50, 70, 2.5, BURGH_DWELL), 0);
  expect_back_on_plan(stage);
  EXPECT_EQ(stage.world.save(), before);
}

TEST_P(FreeBodies, TheSociableTagAlongWithAPlayerForAWhile) {
  village.people =
      "- {id: idler, place: house, movement: free, traits: {sociability: 1, homebody: 0}}\n"
      "- {id: loner, place: house, movement: free, traits: {sociability: 0}}\n";
  village.places = "";
  Stage stage(village.pack(), village.hour(10));
  const burgh_observer player =
      stage.world.add_observer({.spot = on_ground(58, 58), .body_radius_m = 0.3F, .player = "ana"});
  int beside = 0;
  int frames = 0;
  stage.run(
      400,
      [&] {
        const float x = 58 + 5 * std::sin(static_cast<float>(++frames) / 30);
        stage.world.move_observer(player, on_ground(x, 58));
        beside += stage["idler"].pose.activity == BURGH_FOLLOW && apart_m(stage["idler"], x, 58) < 2.5;
        EXPECT_NE(stage["loner"].pose.activity, BURGH_FOLLOW);
      },
      200);
  EXPECT_GT(beside, 20);
  EXPECT_LT(beside, frames * 3 / 4);
  stage.world.remove_observer(player);
  expect_back_on_plan(stage);
}

TEST_P(FreeBodies, ABlockedStreetSendsThemElsewhere) {
  Stage stage(village.pack(), village.hour(13));
  stage.step(0);
  const burgh_solid fence = stage.add({70.5F, 60, 0.2F, 130});
  stage.run(200, {}, 500);
  const auto stuck = std::ranges::find_if(stage.events, [](const burgh_body_event& event) {
    return event.kind == BURGH_BODY_STUCK && event.spot.position.x < 70.5F;
  });
  ASSERT_NE(stuck, stage.events.end());
  const auto elsewhere = std::find_if(stuck, stage.events.end(), [&](const burgh_body_event& event) {
    return event.resident.slot == stuck->resident.slot && metres(event.spot.position, stuck->spot.position) > 2;
  });
  ASSERT_NE(elsewhere, stage.events.end());
  EXPECT_LT(elsewhere->time_ms - stuck->time_ms, 45'000);
  stage.world.remove_solid(fence);
  stage.keeps.clear();
  expect_back_on_plan(stage);
}

}  // namespace
}  // namespace burgh::testing

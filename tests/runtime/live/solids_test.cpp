// Bodies and the game's solids. The stage itself fails a test in which anyone enters one, or teleports.

#include "stage.hpp"

namespace burgh::testing {
namespace {

class Solids : public ::testing::TestWithParam<int> {
 protected:
  /// 6 m wide, from z = 2 to 8.
  static Stage street(const std::string& people, const std::string& more = "") {
    Stage stage(field(40, 10, box(0, 0, 40, 2) + box(0, 8, 40, 10), more), people);
    stage.mind_wall(0, 0, 40, 2);
    stage.mind_wall(0, 8, 40, 10);
    return stage;
  }
  std::string both_ways(int count) {
    std::string people;
    for (int i = 0; i < count; ++i) {
      const float west = random.between(1, 10);
      const float east = random.between(30, 39);
      people += walker(fmt::format("p{}", i), i % 2 == 0 ? west : east, random.between(2.5F, 7.5F),
                       i % 2 == 0 ? east : west, random.between(2.5F, 7.5F));
    }
    return people;
  }

  Random random{static_cast<std::uint64_t>(GetParam()), 0, "solids"};
};
INSTANTIATE_TEST_SUITE_P(Seeded, Solids, ::testing::Range(0, seed_count(12)));

TEST_P(Solids, ACrowdPressesNobodyIntoACartOrAWall) {
  Stage stage = street(both_ways(50));
  stage.add({20, random.between(3.5F, 4), random.between(2, 4), 3.5F, random.between(-0.3F, 0.3F)});
  stage.run(100);
  for (const auto& [id, body] : stage.bodies) EXPECT_LT(stage.off_plan_m(body), 1) << body.pose;
}

TEST_P(Solids, AMovingCartShovesPeopleAside) {
  Stage stage = street(both_ways(30));
  const burgh_solid cart = stage.add({12, random.between(3, 7), 1.6F, 3, 1.57F});
  stage.run(
      8,
      [&] {
        Stage::Keep& keep = stage.keeps[0];
        stage.world.move_solid(cart, on_ground(keep.x += 0.09F, keep.z), keep.yaw += 0.002F);
        stage.shoved = true;
      },
      50);
  stage.run(50);
  for (const auto& [id, body] : stage.bodies) EXPECT_LT(stage.off_plan_m(body), 1) << body.pose;
}

TEST_P(Solids, SheSwervesToTheRoomierSide) {
  Stage stage = street(walker("a", 5, 5, 35, 5));
  const float side = GetParam() % 2 == 0 ? 1 : -1;
  // She is a little nearer to the tight side, which she could pass.
  stage.add({random.between(15, 25), 5 - side * 0.1F, 2, 2});
  stage.add({stage.keeps[0].x, 5 + side * 2.5F, 4, 1});
  stage.run(28, [&] {
    if (std::abs(stage["a"].pose.spot.position.x - stage.keeps[0].x) < 1) {
      EXPECT_LT(side * (stage["a"].pose.spot.position.z - 5), 0);
    }
  });
  EXPECT_LT(stage.off_plan_m("a"), 0.03);
  EXPECT_EQ(stage.count(BURGH_BODY_STUCK), 0);
}

TEST_P(Solids, AGapNarrowerThanHerIsNotTriedAndAWiderOneIs) {
  for (const bool fits : {false, true}) {
    Stage stage(field(40, 20), walker("a", 5, 10, 35, 10));
    const float gap_m = fits ? random.between(0.62F, 0.8F) : random.between(0.1F, 0.58F);
    stage.add({20, 10 - gap_m / 2 - 2, 2, 4});
    stage.add({20, 10 + gap_m / 2 + 2, 2, 4});
    double nearest_m = 1e9;
    stage.run(30, [&] { nearest_m = std::min(nearest_m, apart_m(stage["a"], 19, 10)); });
    EXPECT_TRUE(fits ? nearest_m < 0.1 : nearest_m > 1.5) << gap_m << " " << nearest_m;
    EXPECT_LT(stage.off_plan_m("a"), 0.03);
  }
}

TEST_P(Solids, SheJumpsALowOneUnlessTheTownSaysNot) {
  const Stage::Keep log{random.between(15, 25),      5, random.between(0.1F, 0.9F), 8, random.between(-0.3F, 0.3F),
                        random.between(0.02F, 0.55F)};
  Stage stage = street(walker("a", 5, 5, 35, 5));
  stage.add(log);
  float highest_m = 0;
  stage.run(
      25, [&] { highest_m = std::max(highest_m, stage["a"].pose.spot.position.y); }, 30);
  EXPECT_EQ(stage.count(BURGH_BODY_JUMP), 1);
  EXPECT_GT(highest_m, log.height_m);
  EXPECT_LT(stage.off_plan_m("a"), 0.03);

  // However far below `step_m` it is, it is not stepped over.
  Stage staid = street(walker("a", 5, 5, 35, 5), "walker: {jump_m: 0}");
  staid.add(log);
  Stage no_room = street(walker("a", 5, 5, 35, 5));
  no_room.add(log);
  no_room.add({log.x + log.width_m / 2 + 0.7F, 5, 1, 8, log.yaw});
  for (Stage* stopped : {&staid, &no_room}) {
    stopped->run(25);
    EXPECT_EQ(stopped->count(BURGH_BODY_JUMP), 0);
    EXPECT_EQ(stopped->count(BURGH_BODY_STUCK), 1);
    EXPECT_LT((*stopped)["a"].pose.spot.position.x, log.x + 1);
  }
}

TEST_P(Solids, ATwoSecondFrameTunnelsNobody) {
  Stage stage = street(walker("runner", 2, 5, 38, 5, "speed_m_s: 8,") + both_ways(10));
  stage.add({20, 5, 0.02F, 8, random.between(-0.3F, 0.3F)});
  stage.step(0);
  const auto began = stage.bodies;
  for (int frame = 0; frame < 20; ++frame) {
    stage.shoved = true;
    stage.step(2000);
    for (const auto& [id, body] : stage.bodies) {
      const auto side = [&](burgh_vec3 at) { return at.x - 20 < (at.z - 5) * std::tan(stage.keeps[0].yaw); };
      EXPECT_EQ(side(body.pose.spot.position), side(began.at(id).pose.spot.position));
    }
  }
}

TEST_P(Solids, AnUnreachableGoalEndsInGivingUpUntilTheWayIsClear) {
  Stage stage = street(both_ways(6));
  stage.run(random.between(1, 5));
  const burgh_solid barricade = stage.add({20, 5, 1, 8});
  stage.run(35);
  EXPECT_EQ(stage.count(BURGH_BODY_STUCK), 6);
  const auto waiting = stage.bodies;
  stage.run(20);
  for (const auto& [id, body] : stage.bodies) {
    EXPECT_EQ(body.pose.activity, BURGH_IDLE);
    EXPECT_EQ(body.pose, waiting.at(id).pose);
  }
  EXPECT_EQ(stage.count(BURGH_BODY_ARRIVE), 0);

  stage.world.remove_solid(barricade);
  stage.keeps.clear();
  stage.run(25);
  EXPECT_EQ(stage.count(BURGH_BODY_ARRIVE), 6);
  EXPECT_EQ(stage.count(BURGH_BODY_WARP), 0);
}

TEST_P(Solids, SheTakesAnotherStreetWhenHersIsBarred) {
  Stage stage(field(50, 30, box(10, 6, 40, 24)), walker("a", 3, 3, 47, 3));
  stage.mind_wall(10, 6, 40, 24);
  stage.add({random.between(14, 36), 3, 1, 7});
  stage.run(100);
  EXPECT_LT(stage.off_plan_m("a"), 0.03);
  EXPECT_EQ(stage.count(BURGH_BODY_STUCK), 0);
}

TEST_P(Solids, SheStandsBesideOneThatCoversHerSpotAndReturnsAfterwards) {
  Stage stage = street(walker("a", 5, 5, 25, 5));
  stage.run(GetParam() % 2 == 0 ? 1 : 20);
  const burgh_solid cart = stage.add({25 + random.between(-0.5F, 0.5F), 5, 2, 2.4F, random.between(-3, 3)});
  stage.run(25);
  EXPECT_LT(stage.off_plan_m("a"), 2);
  EXPECT_EQ(stage["a"].pose.activity, BURGH_IDLE);
  EXPECT_EQ(stage.count(BURGH_BODY_STUCK), 0);
  stage.world.remove_solid(cart);
  stage.keeps.clear();
  stage.run(4);
  EXPECT_LT(stage.off_plan_m("a"), 0.03);
}

TEST_P(Solids, WanderersAmongManyNeverEnterOne) {
  Stage stage(field(40, 40, box(15, 15, 22, 20), fmt::format("seed: {}", GetParam())),
              "- {id: roamer, count: 20, place: [20, 25], movement: {kind: wander, radius_m: 20}}");
  stage.mind_wall(15, 15, 22, 20);
  for (int i = 0; i < 25; ++i) {
    stage.add({random.between(2, 38), random.between(2, 38), random.between(0.2F, 2), random.between(0.5F, 5),
               random.between(-3, 3), i % 4 == 0 ? 0.4F : 2});
    stage.run(3, {}, 200);
  }
  EXPECT_GT(stage.count(BURGH_BODY_ARRIVE), 20);
  EXPECT_LT(stage.count(BURGH_BODY_STUCK), 8);
}

}  // namespace
}  // namespace burgh::testing

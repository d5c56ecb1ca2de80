#include "stage.hpp"

namespace burgh::testing {
namespace {

TownPack town() {
  return make_pack("maps: {main: {size_m: [60, 40], boxes: [{min: [20, 10, 10], max: [30, 13, 25]}]}}\n",
                   {{"npcs/all.yaml",
                     "- {id: lead, place: [40, 30], movement: {kind: wander, radius_m: 18}}\n"
                     "- {id: dog, place: [3, 3]}\n- {id: pup, place: [5, 3]}\n"}});
}

double between_m(const World& world, const char* one, const char* other, std::int64_t time_ms) {
  return metres(world.where(world.find_resident(one), time_ms).pose.spot.position,
                world.where(world.find_resident(other), time_ms).pose.spot.position);
}

void follow(World& world, const char* who, const char* leader, std::int64_t time_ms) {
  world.set_override(world.find_resident(who), {.order = BURGH_ORDER_FOLLOW, .leader = world.find_resident(leader)},
                     time_ms);
}

TEST(Following, AResidentNeedsNoWatcherAndIsSaved) {
  World world(town());
  follow(world, "dog", "lead", kSix);
  follow(world, "pup", "dog", kSix + 1'000);
  const burgh_resident pup = world.find_resident("pup");
  World cold(town());
  cold.load(world.save());
  burgh_vec3 before{5, 0, 3};
  for (std::int64_t time_ms = kSix + 1'000; time_ms < kSix + 120'000; time_ms += 250) {
    const burgh_pose pose = world.where(pup, time_ms).pose;
    ASSERT_LT(metres(before, pose.spot.position), 0.6) << time_ms;
    EXPECT_EQ(pose.activity, BURGH_FOLLOW);
    cold.drop_caches();
    EXPECT_EQ(cold.where(pup, time_ms).pose, pose);
    before = pose.spot.position;
  }
  EXPECT_LT(between_m(world, "dog", "lead", at(3, 9000)), 2.6);
  EXPECT_LT(between_m(world, "pup", "dog", at(3, 9000)), 2.6);

  world.set_override(world.find_resident("lead"), {.order = BURGH_ORDER_SEND, .spot = on_ground(58, 2)}, at(9));
  EXPECT_EQ(world.where(pup, at(11)).pose.spot, (burgh_spot{{58, 0, 2}, 0}));
  world.set_override(pup, {.order = BURGH_ORDER_RELEASE}, at(11));
  EXPECT_EQ(world.where(pup, at(13)).pose.spot, (burgh_spot{{5, 0, 3}, 0}));
}

TEST(Following, ARingOfFollowersHasAnAnswer) {
  World world(town());
  follow(world, "dog", "pup", kSix);
  follow(world, "pup", "dog", kSix + 500);
  follow(world, "lead", "lead", kSix);
  EXPECT_LT(between_m(world, "dog", "pup", at(9)), 3);
  EXPECT_EQ(world.where(world.find_resident("lead"), at(9)).pose.spot,
            world.where(world.find_resident("lead"), kSix).pose.spot);
}

TEST(Following, ABodyKeepsToHerLeadersHeels) {
  Stage stage(town(), kSix);
  stage.run(1);
  follow(stage.world, "dog", "lead", stage.now_ms);
  stage.run(60);
  stage.run(90, [&] {
    EXPECT_LT(metres(stage["dog"].pose.spot.position, stage["lead"].pose.spot.position), 3.5);
    EXPECT_GT(stage.nearest_pair_m(), 0.45);
    EXPECT_EQ(stage["dog"].pose.activity, BURGH_FOLLOW);
  });
}

TEST(Following, APlayerRoundCornersAndWaitingWhereHeWasLastSeen) {
  Stage stage(make_pack(field(60, 40, box(20, 0, 30, 25)), {{"npcs/dog.yaml", "place: [3, 3]"}}), kSix);
  stage.mind_wall(20, 0, 30, 25);
  burgh_vec3 at{10, 0, 3};
  const burgh_observer player = stage.world.add_observer({.spot = {at, 0}, .body_radius_m = 0.3F, .player = "ana"});
  const burgh_resident dog = stage.world.find_resident("dog");
  stage.world.set_override(dog, {.order = BURGH_ORDER_FOLLOW, .leader_player = "ana"}, stage.now_ms);
  stage.run(5);
  for (const auto& [east, south] : {std::pair(0.09F, 0.23F), {0.13F, 0.0F}, {0.0F, -0.2F}}) {
    stage.run(10, [&, step = burgh_vec3{east, 0, south}] {
      EXPECT_LT(apart_m(stage["dog"], at.x, at.z), 4.5);
      EXPECT_EQ(stage["dog"].pose.activity, BURGH_FOLLOW);
      stage.world.move_observer(player, {at = {at.x + step.x, 0, at.z + step.z}, 0});
    });
  }
  stage.run(4);
  EXPECT_NEAR(apart_m(stage["dog"], at.x, at.z), 1.6, 0.6);
  const burgh_pose resting = stage["dog"].pose;
  stage.run(3);
  EXPECT_EQ(stage["dog"].pose, resting);

  stage.world.remove_observer(player);
  stage.run(5);
  World later(make_pack(field(60, 40, box(20, 0, 30, 25)), {{"npcs/dog.yaml", "place: [3, 3]"}}));
  later.load(stage.world.save());
  EXPECT_LT(metres(later.where(dog, kSix + 100'000'000).pose.spot.position, at), 2.1);
  EXPECT_LT(stage.off_plan_m("dog"), 0.05);
  EXPECT_LT(stage.world.save().size(), 2000U);
}

}  // namespace
}  // namespace burgh::testing

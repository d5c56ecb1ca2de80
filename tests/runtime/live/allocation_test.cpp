#include "stage.hpp"
#include "support/allocations.hpp"

namespace burgh::testing {
namespace {

TEST(Crowd, AStepInWhichNobodyPlansANewWalkAllocatesNothing) {
  Random random(1, 0, "steady");
  std::string people;
  for (int i = 0; i < 200; ++i) {
    const float west = random.between(1, 40);
    const float east = random.between(60, 99);
    people += walker(fmt::format("p{}", i), i % 2 == 0 ? west : east, random.between(1, 19), i % 2 == 0 ? 99 : 1,
                     random.between(1, 19));
  }
  Stage stage(make_pack(field(100, 20, box(48, 6, 52, 14)), {{"npcs/all.yaml", people}}), kSix + 100,
              burgh_default_body_settings());
  World& world = stage.world;
  const burgh_observer player = world.add_observer({.spot = on_ground(50, 3), .body_radius_m = 0.3F, .player = "ana"});
  const burgh_solid cart = world.add_solid({.base = on_ground(30, 10), .size_m = {2, 2, 3}});
  const auto frames = [&](int count) {
    const std::size_t before = allocations;
    for (int frame = 0; frame < count; ++frame) {
      world.move_observer(player, on_ground(50 + static_cast<float>(frame % 100) / 50, 3));
      world.move_solid(cart, on_ground(30, 10), static_cast<float>(stage.now_ms - kSix) / 5000);
      world.step(stage.now_ms += 16);
      EXPECT_LE(world.body_events().size(), world.bodies().size());
    }
    return allocations - before;
  };
  // The first run through brings the searches' working memory to its size.
  EXPECT_GT(frames(1800), 0U);
  stage.now_ms = kSix + 100;
  frames(1000);
  EXPECT_EQ(frames(800), 0U);
  EXPECT_EQ(world.bodies().size(), 200U);
}

TEST(Allocation, PlanningNewStrollsReusesItsMemory) {
  Stage stage(make_pack(field(60, 60, box(25, 25, 35, 35)), {{"npcs/all.yaml", R"(
- {id: stroller, count: 20, place: [20, 30], movement: {kind: wander, radius_m: 8, pause_s: 1}}
- {id: idler, count: 10, place: [40, 30], movement: free}
)"}}),
              kSix, burgh_default_body_settings());
  std::vector<burgh_pose> poses(30);
  const auto minutes = [&](int count) {
    const std::size_t before = allocations;
    for (int second = 0; second < 60 * count; ++second) stage.world.poses(stage.now_ms += 1000, poses);
    return allocations - before;
  };
  EXPECT_GT(minutes(30), 0U);
  // These minutes have about a thousand new walks. A buffer still grows for one that is longer than any before it.
  EXPECT_LE(minutes(5), 3U);
}

}  // namespace
}  // namespace burgh::testing

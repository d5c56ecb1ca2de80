#include "stage.hpp"

namespace burgh::testing {
namespace {

constexpr const char* kTown = R"(facts: {shut: 0}
maps:
  main: {size_m: [50, 30], boxes: [{min: [24.8, 0, 0], max: [25.2, 3, 14.4]}, {min: [24.8, 0, 15.6], max: [25.2, 3, 30]},
                                   {min: [8, 0, 8], max: [14, 3, 12]}]}
  cellar: {size_m: [12, 8]}
doorways: {door: {at: [25, 15], in: east, open: not shut}}
links: {hatch: {from: [4, 26], to: {map: cellar, at: [1, 1]}, seconds: 1}}
places:
  bench: {at: [18, 20], tags: [bench], slots: 2}
  shop: {at: [40, 8]}
  vats: {map: cellar, at: [9, 5]}
)";
constexpr const char* kPeople = R"(
- {id: idler, count: 8, place: [16, 16], movement: free}
- {id: roamer, count: 4, place: [36, 16], movement: {kind: wander, radius_m: 9}}
- id: porter
  count: 8
  place: shop
  schedule: [{leave: "06:00", place: vats}, {leave: "07:30", place: shop}, {leave: "09:00", place: bench}]
)";

class Chaos : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeded, Chaos, ::testing::Range(0, seed_count(16)));

TEST_P(Chaos, WhateverTheGameDoesEveryoneFindsHerPlanAgain) {
  Random random(GetParam(), 0, "chaos");
  const TownPack pack = make_pack(kTown, {{"npcs/all.yaml", kPeople}});
  Stage stage(pack, kSix);
  stage.mind_wall(8, 8, 14, 12);
  World& world = stage.world;
  // No two draws are arguments of one call, so a seed means the same to every compiler.
  const auto anywhere = [&] {
    float x = random.between(15, 24);
    if (random.below(2) != 0) x += 12;
    return on_ground(x, random.between(1, 29));
  };
  const auto anyone = [&] { return world.resident_at(static_cast<std::uint32_t>(random.below(20))); };
  const burgh_observer player = world.add_observer({.spot = anywhere(), .body_radius_m = 0.3F, .player = "ana"});
  const burgh_attraction juggler = world.add_attraction({.spot = anywhere(), .appeal = 2, .slots = 3});
  std::vector<burgh_solid> solids;
  std::vector<std::byte> saved = world.save();
  const std::vector<std::function<void()>> deeds{
      [&] {
        solids.push_back(
            world.add_solid({.base = random.below(6) == 0 ? on_ground(25, 15) : anywhere(),
                             .size_m = {random.between(0.2F, 2), random.between(0.1F, 1.5F), random.between(1, 9)},
                             .yaw = random.between(-3, 3)}));
      },
      [&] { world.move_observer(player, anywhere()); },
      [&] { world.set_fact("shut", static_cast<double>(random.below(2)), stage.now_ms); },
      [&] {
        const burgh_resident her = anyone();
        world.set_override(her, {.order = static_cast<std::uint8_t>(random.below(6)), .spot = anywhere()},
                           stage.now_ms);
      },
      [&] {
        const burgh_resident her = anyone();
        world.set_override(her, {.order = BURGH_ORDER_FOLLOW, .leader = anyone()}, stage.now_ms);
      },
      [&] { world.set_override(anyone(), {.order = BURGH_ORDER_FOLLOW, .leader_player = "ana"}, stage.now_ms); },
      [&] {
        world.set_override(anyone(), {.order = BURGH_ORDER_SEND, .player = "ana", .place = "vats"}, stage.now_ms);
      },
      [&] { world.view_as(random.below(2) == 0 ? "ana" : nullptr); },
      [&] { random.below(2) == 0 ? world.load(saved) : void(saved = world.save()); },
      [&] { random.below(3) == 0 ? world.replace_pack(pack) : world.drop_caches(); },
  };
  for (int deed = 0; deed < 100; ++deed) {
    deeds[random.below(std::ssize(deeds))]();
    stage.shoved = true;
    stage.run(random.between(0.01F, 4), {}, 250);
  }

  for (const burgh_solid solid : solids) world.remove_solid(solid);
  world.remove_observer(player);
  world.remove_attraction(juggler);
  world.view_as(nullptr);
  world.set_fact("shut", 0, stage.now_ms);
  for (std::uint32_t i = 0; i < 20; ++i) world.set_override(world.resident_at(i), {}, stage.now_ms);
  stage.shoved = true;
  stage.run(200, {}, 1000);
  EXPECT_EQ(stage.bodies.size(), 20U);
  for (const auto& [id, body] : stage.bodies)
    EXPECT_LT(stage.off_plan_m(body), 3) << world.describe(body.resident).id << body.pose;
}

}  // namespace
}  // namespace burgh::testing

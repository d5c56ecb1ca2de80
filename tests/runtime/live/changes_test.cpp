// Who has a body, and what bodies do when the world changes under them.

#include "stage.hpp"

namespace burgh::testing {
namespace {

std::string row_of(int count) {
  std::string people;
  for (int i = 0; i < count; ++i) people += fmt::format("- {{id: p{}, place: [{}, 5]}}\n", i, 5 + 5 * i);
  return people;
}

Stage watched(const std::string& people, std::uint32_t most_bodies = 100) {
  burgh_body_settings settings = burgh_default_body_settings();
  settings.radius_m = 22;
  settings.hysteresis_m = 10;
  settings.spawns_per_tick = 2;
  settings.most_bodies = most_bodies;
  return {make_pack(field(200, 10), {{"npcs/all.yaml", people}}), kSix, settings};
}

TEST(Bodies, ComeNearestFirstAFewATickAndGoWithHysteresis) {
  Stage stage = watched(row_of(30));
  stage.run(1);
  EXPECT_TRUE(stage.bodies.empty());
  const burgh_observer camera = stage.world.add_observer({.spot = on_ground(0, 5)});
  stage.step(17);
  EXPECT_EQ(stage.bodies.size(), 2U);
  EXPECT_TRUE(stage.has_body("p0") && stage.has_body("p1"));
  stage.run(1);
  EXPECT_EQ(stage.bodies.size(), 4U);

  stage.world.move_observer(camera, on_ground(36, 5));
  stage.run(1);
  EXPECT_TRUE(stage.has_body("p0") && stage.has_body("p10"));
  EXPECT_EQ(stage.count(BURGH_BODY_DESPAWN), 0);
  const burgh_observer second = stage.world.add_observer({.spot = on_ground(-24, 5)});
  stage.world.move_observer(camera, on_ground(140, 5));
  stage.run(1);
  EXPECT_TRUE(stage.has_body("p0") && !stage.has_body("p1") && stage.has_body("p29"));
  stage.world.remove_observer(camera);
  stage.world.remove_observer(second);
  stage.run(1);
  EXPECT_TRUE(stage.bodies.empty());
  EXPECT_EQ(stage.count(BURGH_BODY_DESPAWN), stage.count(BURGH_BODY_SPAWN));
}

TEST(Bodies, TheCapKeepsTheNearestAndThoseWithAClaim) {
  Stage stage = watched(
      row_of(30) + "- {id: guard, place: [190, 5], keepalive: true}\n- {id: crier, place: [180, 5], zones: [square]}\n",
      4);
  stage.run(1);
  EXPECT_TRUE(stage.has_body("guard"));
  EXPECT_EQ(stage.bodies.size(), 1U);
  const burgh_observer camera = stage.world.add_observer({.spot = on_ground(0, 5)});
  stage.run(1);
  EXPECT_TRUE(stage.has_body("p2") && !stage.has_body("p3"));
  stage.world.move_observer(camera, on_ground(30, 5), "square");
  stage.run(1, [&] { EXPECT_LE(stage.bodies.size(), 4U); });
  EXPECT_TRUE(stage.has_body("guard") && stage.has_body("crier") && stage.has_body("p5"));
}

TEST(Bodies, AppearMidStrideAndTellTheirDayInOrder) {
  Stage stage(field(40, 10, "", "places: {shop: {at: [30, 5], facing: north}}"),
              "- {id: a, place: [5, 5], schedule: [{at: '03:00', place: [5, 5]}, {leave: '06:00', place: shop}, "
              "{leave: '06:30', place: [35, 5], present: false}]}",
              kSix + 5'000);
  stage.step(0);
  EXPECT_LT(stage.off_plan_m("a"), 0.01);
  EXPECT_NEAR(stage["a"].velocity_m_s.x, 1.4, 0.01);
  stage.run(20);
  EXPECT_EQ(stage["a"].pose.yaw, stage.world.where(stage["a"].resident, stage.now_ms).pose.yaw);
  stage.run(15);
  std::string story;
  for (const burgh_body_event& event : stage.events)
    story += fmt::format("{}/{}{} ", event.kind, event.activity, text(event.place));
  EXPECT_EQ(story, "0/1 3/2shop 2/2shop 3/1 1/1 ");
  EXPECT_LT(metres(stage.events.back().spot.position, {35, 0, 5}), 0.7);
}

TEST(Bodies, CrossLinksAndKeepToTheirOwnMapsAndFloors) {
  Stage stage(
      "maps: {main: {size_m: [20, 20]}, cellar: {size_m: [20, 20]}}\nplaces: {vats: {map: cellar, at: [15, 5]}}\n"
      "links: {hatch: {from: [10, 5], to: {map: cellar, at: [2, 5]}, seconds: 2}}",
      "- {id: a, count: 12, place: [3, 5], schedule: [{leave: '06:00', place: vats}, {leave: '20:00', place: [3, "
      "5]}]}\n"
      "- {id: above, place: [15, 5]}");
  stage.run(40);
  EXPECT_EQ(stage.count(BURGH_BODY_WARP), 12);
  EXPECT_EQ(stage.count(BURGH_BODY_ARRIVE), 12);
  EXPECT_EQ(stage.off_plan_m("above"), 0);
  for (const auto& [id, body] : stage.bodies) EXPECT_LT(stage.off_plan_m(body), 2.5);
}

TEST(Bodies, WalkOverUnevenGround) {
  Stage stage("level: {heights: {rows: [[0, 1, 0, 2], [1, 2, 0, 1], [0, 0, 1, 0], [2, 1, 0, 0]], cell_m: 8}}",
              "- {id: a, count: 10, place: [12, 12], movement: {kind: wander, radius_m: 11}}");
  float highest_m = 0;
  stage.run(
      60,
      [&] {
        for (const auto& [id, body] : stage.bodies) {
          const burgh_vec3 at = body.pose.spot.position;
          EXPECT_NEAR(at.y,
                      stage.world.find_path(on_ground(at.x, at.z), on_ground(at.x, at.z)).points.at(0).spot.position.y,
                      0.1);
          EXPECT_LT(stage.off_plan_m(body), 3);
          highest_m = std::max(highest_m, at.y);
        }
      },
      500);
  EXPECT_GT(highest_m, 1);
}

TEST(Bodies, AreWhereThePlanSaysAfterAJumpInTime) {
  Stage stage(field(40, 10), walker("a", 5, 5, 35, 5));
  stage.run(3);
  for (const std::int64_t jump_ms : {at(3, 400), -at(3, 400), std::int64_t{6'000}, std::int64_t{-2'000}}) {
    stage.events.clear();
    stage.step(jump_ms);
    EXPECT_EQ(stage.count(BURGH_BODY_WARP), 1);
    stage.run(2, [&] { EXPECT_LT(stage.off_plan_m("a"), 0.05); });
  }
  const burgh_pose before = stage["a"].pose;
  stage.step(-20);
  EXPECT_EQ(stage["a"].pose, before);
}

TEST(Bodies, ObeyEachOverride) {
  Stage stage(field(40, 20), walker("a", 5, 5, 35, 5));
  const burgh_resident her = stage.world.find_resident("a");
  const auto order = [&](const burgh_override& wanted, double seconds) {
    stage.world.set_override(her, wanted, stage.now_ms);
    stage.run(seconds);
  };
  stage.run(4);
  order({.order = BURGH_ORDER_HOLD}, 2);
  EXPECT_LT(stage.off_plan_m("a"), 0.03);
  order({.order = BURGH_ORDER_SEND, .spot = on_ground(10, 15)}, 10);
  EXPECT_LT(apart_m(stage["a"], 10, 15), 0.03);
  EXPECT_EQ(stage.count(BURGH_BODY_WARP), 0);
  order({.order = BURGH_ORDER_PUT, .spot = on_ground(11, 15)}, 0.1);
  EXPECT_EQ(apart_m(stage["a"], 11, 15), 0);
  order({.order = BURGH_ORDER_ABSENT}, 0.1);
  EXPECT_FALSE(stage.has_body("a"));
  for (int step = 0; step < 20; ++step) {
    order({.order = BURGH_ORDER_TAKE, .spot = {{3 - 0.2F * static_cast<float>(step), 0.5F, 5}, 0}}, 0.1);
  }
  EXPECT_EQ(stage.off_plan_m("a"), 0);
  stage.events.clear();
  order({.order = BURGH_ORDER_RELEASE}, 35);
  EXPECT_LT(apart_m(stage["a"], 35, 5), 0.03);
  EXPECT_EQ(stage.count(BURGH_BODY_WARP), 0);
}

TEST(Bodies, StopAndTurnForAConversationEvenWhenFarFromThePlan) {
  for (const bool barred : {false, true}) {
    Stage stage(make_pack(field(60, 6),
                          {{"npcs/all.yaml", walker("a", 5, 3, 55, 3)}, {"talk/a.talk", "== @hello\n- Hello.\n"}}),
                kSix);
    const burgh_solid barricade = stage.add({barred ? 10.0F : 58, 3, 1, 7});
    stage.run(25);
    stage.world.remove_solid(barricade);
    stage.keeps.clear();
    stage.run(3);
    const burgh_vec3 met = stage["a"].pose.spot.position;
    const burgh_spot player = on_ground(met.x, met.z + 2);
    stage.world.add_observer({.spot = player, .player = "ana"});
    stage.world.greet({.player = "ana", .time_ms = stage.now_ms, .resident = stage["a"].resident, .position = &player});
    stage.run(5);
    EXPECT_LT(apart_m(stage["a"], met.x, met.z), 0.4);
    EXPECT_NEAR(stage["a"].pose.yaw, 0, 0.2);
    EXPECT_EQ(stage.off_plan_m("a") < 0.03, !barred);
    stage.world.leave("ana", stage.now_ms);
    stage.run(35);
    EXPECT_LT(apart_m(stage["a"], 55, 3), 0.03);
  }
}

TEST(Bodies, TurnBackWhenADoorShuts) {
  Stage stage(field(30, 20, box(14.8F, 0, 15.2F, 9.4F) + box(14.8F, 10.6F, 15.2F, 20),
                    "facts: {shut: 0}\ndoorways: {door: {at: [15, 10], in: east, open: not shut}}"),
              walker("a", 3, 5, 27, 10));
  stage.run(4);
  stage.world.set_fact("shut", 1, stage.now_ms);
  stage.run(20);
  EXPECT_LT(stage["a"].pose.spot.position.x, 15);
  stage.world.set_fact("shut", 0, stage.now_ms);
  stage.run(12);
  EXPECT_LT(apart_m(stage["a"], 27, 10), 0.03);
}

TEST(Bodies, SurviveLoadsAndLeaveSavesAlone) {
  Stage stage(field(40, 20), walker("a", 5, 5, 35, 5) + walker("b", 5, 9, 35, 9));
  const std::vector<std::byte> fresh = stage.world.save();
  stage.add({15, 9, 2, 2});
  stage.run(8);
  EXPECT_EQ(stage.world.save(), fresh);
  stage.world.set_override(stage["a"].resident, {.order = BURGH_ORDER_SEND, .spot = on_ground(2, 18)}, stage.now_ms);
  stage.run(8);
  stage.world.load(fresh);
  stage.step(17);
  EXPECT_EQ(stage.count(BURGH_BODY_WARP), 1);
  EXPECT_LT(stage.off_plan_m("a"), 0.05);
  stage.run(10);
  EXPECT_LT(stage.off_plan_m("a") + stage.off_plan_m("b"), 0.05);
}

TEST(Bodies, FollowNewcomersAsTheyComeAndGo) {
  Stage stage(field(40, 20), "- {id: native, place: [5, 5]}\n- {id: guest, archetype: true, place: [9, 9]}");
  std::vector<burgh_resident> guests;
  for (int i = 0; i < 3; ++i) {
    const burgh_spot spot = on_ground(10 + 5 * static_cast<float>(i), 15);
    guests.push_back(
        stage.world.add_resident({.id = fmt::format("g{}", i).c_str(), .archetype = "guest", .spot = &spot}));
  }
  stage.run(1);
  const std::vector<std::byte> three = stage.world.save();
  stage.world.remove_resident(guests[0]);
  stage.step(17);
  EXPECT_EQ(stage.events.back().kind, BURGH_BODY_DESPAWN);
  EXPECT_EQ(stage.events.back().resident.generation, guests[0].generation);
  stage.run(2);
  EXPECT_EQ(apart_m(stage["g1"], 15, 15) + apart_m(stage["g2"], 20, 15), 0);
  stage.world.load(three);
  stage.run(1);
  EXPECT_EQ(stage.bodies.size(), 4U);
  EXPECT_EQ(stage.count(BURGH_BODY_SPAWN), 5);
}

TEST(Bodies, GoOnWithANewPackAndTheSameSolids) {
  Stage stage(field(40, 20), walker("a", 5, 5, 35, 5) + walker("gone", 5, 9, 35, 9) + walker("b", 5, 13, 35, 13));
  const burgh_solid cart = stage.add({20, 5, 2, 2});
  stage.run(5);
  stage.events.clear();
  stage.world.replace_pack(make_pack(field(40, 20, box(25, 11, 27, 15)),
                                     {{"npcs/all.yaml", walker("a", 5, 5, 35, 5) + walker("b", 5, 13, 35, 13)}}));
  stage.mind_wall(25, 11, 27, 15);
  stage.run(22);
  EXPECT_EQ(stage.count(BURGH_BODY_DESPAWN), 2);
  EXPECT_EQ(stage.count(BURGH_BODY_SPAWN), 1);
  EXPECT_LT(stage.off_plan_m("a") + stage.off_plan_m("b"), 0.06);
  stage.world.remove_solid(cart);
}

TEST(Bodies, CanBeMovedByTheGamesOwnPhysics) {
  Stage stage(field(40, 20, box(15, 0, 17, 8)), walker("a", 5, 5, 35, 5));
  burgh_vec3 at{5, 0, 5};
  // The game's body is slow, and a wind blows it south.
  const auto physics = [&](float share) {
    const burgh_vec3 wanted = stage["a"].velocity_m_s;
    at = {at.x + share * wanted.x / 50, 0, at.z + share * (wanted.z + (at.x < 30 ? 0.2F : 0)) / 50};
    stage.world.report_body(stage["a"].resident, {at, 0});
    stage.shoved = true;
  };
  stage.run(
      40, [&] { physics(0.7F); }, 20);
  EXPECT_LT(metres(at, {35, 0, 5}), 0.1);
  stage.world.set_override(stage["a"].resident, {.order = BURGH_ORDER_SEND, .spot = on_ground(25, 5)}, stage.now_ms);
  stage.run(
      35, [&] { physics(0); }, 20);
  EXPECT_EQ(stage.count(BURGH_BODY_STUCK), 1);
}

TEST(Bodies, RefuseBadArguments) {
  Stage stage = watched(row_of(2));
  const burgh_world world = stage.world.handle();
  burgh_body_settings settings = everyone();
  settings.radius_m = NAN;
  EXPECT_EQ(burgh_set_body_settings(world, &settings), BURGH_ERROR_ARGUMENT);
  settings = {sizeof settings};
  EXPECT_EQ(burgh_set_body_settings(world, &settings), BURGH_ERROR_ARGUMENT);
  EXPECT_THROW(stage.world.add_solid({.size_m = {1, -1, 1}}), Exception);
  EXPECT_THROW(stage.world.add_solid({.base = on_ground(1, 1, 7)}), Exception);
  EXPECT_THROW(stage.world.add_observer({.spot = on_ground(INFINITY, 1)}), Exception);
  EXPECT_THROW(stage.world.add_attraction({.spot = on_ground(5, 50), .appeal = 1, .slots = 1}), Exception);
  EXPECT_THROW(stage.world.add_attraction({.spot = on_ground(5, 5)}), Exception);
  const burgh_solid solid = stage.world.add_solid({});
  stage.world.remove_solid(solid);
  stage.world.add_solid({});
  EXPECT_EQ(burgh_remove_solid(world, solid), BURGH_ERROR_HANDLE);
  EXPECT_EQ(burgh_remove_observer(world, {}), BURGH_ERROR_HANDLE);
  EXPECT_EQ(burgh_step(world, INT64_MAX), BURGH_ERROR_ARGUMENT);
  EXPECT_EQ(burgh_report_body(world, stage.world.resident_at(0), on_ground(5, 5)), BURGH_ERROR_STATE);
  stage.world.add_observer({});
  stage.run(1);
  EXPECT_EQ(burgh_report_body(world, stage.world.resident_at(0), on_ground(5, 50)), BURGH_ERROR_ARGUMENT);
  EXPECT_THROW(stage.world.set_override(stage.world.resident_at(0), {.order = BURGH_ORDER_FOLLOW}, 0), Exception);
}

}  // namespace
}  // namespace burgh::testing

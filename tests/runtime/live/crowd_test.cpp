// Bodies among each other.

#include <thread>

#include "stage.hpp"

namespace burgh::testing {
namespace {

class Seeded : public ::testing::TestWithParam<int> {
 protected:
  Random random{static_cast<std::uint64_t>(GetParam()), 0, "crowd"};
};
INSTANTIATE_TEST_SUITE_P(Crowd, Seeded, ::testing::Range(0, seed_count(12)));

std::string houses(Random& random) {
  std::string boxes;
  for (int i = 0; i < 9; ++i) {
    const float x = 6 + 12 * static_cast<float>(i % 3) + random.between(0, 3);
    const float z = 6 + 12 * std::floor(static_cast<float>(i) / 3) + random.between(0, 3);
    const float south = z + random.between(2, 7);
    boxes += box(x, z, x + random.between(2, 7), south);
  }
  return boxes;
}

std::string roamers(int count) {
  return fmt::format(
      "- {{id: roamer, count: {}, place: [17, 17], movement: {{kind: wander, radius_m: 25, pause_s: 2}}}}\n", count);
}

TEST_P(Seeded, SomeoneAloneKeepsToHerPlan) {
  Stage stage(field(44, 44, houses(random), fmt::format("seed: {}", GetParam())), roamers(1),
              random.below(1'000'000) - 500'000);
  double furthest_m = 0;
  stage.run(180, [&] { furthest_m = std::max(furthest_m, stage.off_plan_m(stage.bodies.begin()->second)); });
  EXPECT_LT(furthest_m, 0.5);
  EXPECT_GT(stage.count(BURGH_BODY_ARRIVE), 3);
  EXPECT_EQ(stage.count(BURGH_BODY_STUCK) + stage.count(BURGH_BODY_WARP), 0);
}

TEST_P(Seeded, ACrowdStaysNearItsPlansAndNobodyGivesUp) {
  Stage stage(field(44, 44, houses(random), fmt::format("seed: {}", GetParam())), roamers(80));
  double furthest_m = 0;
  stage.run(
      90,
      [&] {
        for (const auto& [id, body] : stage.bodies) furthest_m = std::max(furthest_m, stage.off_plan_m(body));
      },
      500);
  EXPECT_LT(furthest_m, 8);
  EXPECT_EQ(stage.count(BURGH_BODY_STUCK) + stage.count(BURGH_BODY_WARP), 0);
}

TEST_P(Seeded, TwoWhoMeetExactlyHeadOnPassWithoutTouching) {
  // Those between put the pair in the same cohort, or in any two.
  const float slant = GetParam() % 2 == 0 ? 0 : random.between(-8, 8);
  std::string people = walker("a", 5, 15 - slant, 25, 15 + slant);
  for (int i = 0; i < GetParam() % 14; ++i) people += fmt::format("- {{id: other{}, place: [{}, 38]}}\n", i, 2 + 2 * i);
  Stage stage(field(30, 40), people + walker("b", 25, 15 + slant, 5, 15 - slant));
  double nearest_m = 1e9;
  stage.run(
      21, [&] { nearest_m = std::min(nearest_m, stage.nearest_pair_m()); }, 50);
  EXPECT_GE(nearest_m, 2 * kRadiusM);
  EXPECT_LT(nearest_m, 1.2);
  EXPECT_LT(apart_m(stage["a"], 25, 15 + slant), 0.03);
  EXPECT_LT(apart_m(stage["b"], 5, 15 - slant), 0.03);
}

TEST_P(Seeded, TwoPassInACorridorForOne) {
  const float south = 3 + random.between(0.85F, 1.1F);
  Stage stage(field(30, 7, box(10, 0, 20, 3) + box(10, south, 20, 7)),
              walker("a", 5, 3.4F, 25, 3.4F) + walker("b", 25, 3.4F, 5, 3.4F));
  stage.mind_wall(10, 0, 20, 3);
  stage.mind_wall(10, south, 20, 7);
  stage.run(30);
  EXPECT_LT(stage.off_plan_m("a") + stage.off_plan_m("b"), 0.1);
}

void cross_door(Random& random, const std::string& more) {
  std::string people;
  for (int i = 0; i < 40; ++i) {
    const float near = random.between(3, 11);
    const float far = random.between(19, 27);
    people += walker(fmt::format("p{}", i), i % 2 == 0 ? near : far, random.between(4, 16), i % 2 == 0 ? far : near,
                     random.between(4, 16));
  }
  Stage stage(field(30, 20, box(14.8F, 0, 15.2F, 9.4F) + box(14.8F, 10.6F, 15.2F, 20), more), people);
  stage.mind_wall(14.8F, 0, 15.2F, 9.4F);
  stage.mind_wall(14.8F, 10.6F, 15.2F, 20);
  stage.run(75);
  for (const auto& [id, body] : stage.bodies) EXPECT_LT(stage.off_plan_m(body), 1) << body.pose;
  EXPECT_EQ(stage.count(BURGH_BODY_ARRIVE), 40);
  EXPECT_EQ(stage.count(BURGH_BODY_STUCK) + stage.count(BURGH_BODY_WARP), 0);
}

TEST_P(Seeded, FortyCrossAGapOf120CentimetresFromBothSides) {
  cross_door(random, "");
}

TEST_P(Seeded, FortyCrossADoorwayOf120CentimetresFromBothSides) {
  cross_door(random, "doorways: {door: {at: [15, 10]}}");
}

TEST_P(Seeded, FortyWithOneHomeSpreadRoundItAndSettle) {
  std::string people;
  for (int i = 0; i < 40; ++i)
    people += walker(fmt::format("p{}", i), random.between(2, 28), random.between(2, 10), 15, 19);
  const std::string town = field(30, 30, GetParam() % 2 == 0 ? box(8, 20, 22, 26) : "");
  Stage stage(town, people);
  stage.run(50);
  const auto settled = stage.bodies;
  stage.run(10, [&] {
    for (const auto& [id, body] : stage.bodies)
      ASSERT_LT(metres(body.pose.spot.position, settled.at(id).pose.spot.position), 0.05);
  });
  EXPECT_GT(stage.nearest_pair_m(), 2 * kRadiusM - 0.03);
  for (const auto& [id, body] : stage.bodies) {
    EXPECT_LT(apart_m(body, 15, 19), 4.5);
    EXPECT_EQ(body.pose.activity, BURGH_IDLE);
  }

  Stage late(town, people, at(9));
  late.step(0);
  EXPECT_GT(late.nearest_pair_m(), 2 * kRadiusM);
}

TEST_P(Seeded, PeopleWalkRoundAPlayer) {
  Stage stage(field(30, 30), walker("a", 5, 15, 25, 15));
  float x = random.between(12, 24);
  const float player_m_s = GetParam() % 2 == 0 ? 0 : random.between(0.5F, 2);
  const burgh_observer player = stage.world.add_observer({.spot = on_ground(x, 15), .body_radius_m = 0.4F});
  stage.run(
      17,
      [&] {
        EXPECT_GT(apart_m(stage["a"], x, 15), 0.68);
        stage.world.move_observer(player, on_ground(x -= player_m_s / 20, 15), nullptr);
      },
      50);
  EXPECT_LT(stage.off_plan_m("a"), 0.03);
}

std::uint64_t hash_of_run(const TownPack& pack, const burgh_body_settings& settings, std::int64_t frame_ms,
                          bool meddle = false) {
  Stage stage(pack, kSix, settings);
  stage.add({30, 18, 2, 4, 0.5F});
  stage.step(0);
  while (stage.now_ms < kSix + 6'000) {
    stage.world.step(stage.now_ms += frame_ms);
    for (const burgh_body_event& event : stage.world.body_events()) stage.events.push_back(event);
    if (meddle) stage.world.drop_caches();
  }
  stage.shoved = true;
  stage.step(0);
  return stage.hash();
}

TEST(Crowd, ResultsDependOnNeitherWorkersNorFrameRateNorCaches) {
  Random random(1, 0, "houses");
  const TownPack pack = make_pack(
      field(120, 120, houses(random)),
      {{"npcs/all.yaml", "- {id: roamer, count: 2500, place: [50, 50], movement: {kind: wander, radius_m: 70}}"}});
  burgh_body_settings settings = everyone();
  const std::uint64_t alone = hash_of_run(pack, settings, 16);
  EXPECT_EQ(alone, 8097544378654044356U) << "the golden hash has changed";
  EXPECT_EQ(hash_of_run(pack, settings, 2000), alone);
  EXPECT_EQ(hash_of_run(pack, settings, 2000, true), alone);
  settings.workers = 4;
  EXPECT_EQ(hash_of_run(pack, settings, 50), alone);

  int jobs = 0;
  settings.user = &jobs;
  settings.run_jobs = [](void* user, burgh_job* job, void* context, std::uint32_t count) {
    *static_cast<int*>(user) += static_cast<int>(count);
    while (count > 0) std::jthread(job, context, --count).join();
  };
  EXPECT_EQ(hash_of_run(pack, settings, 100), alone);
  EXPECT_GT(jobs, 1000);
}

}  // namespace
}  // namespace burgh::testing

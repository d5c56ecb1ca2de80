// Free people under facts, doors, orders and a second thought.

#include <gtest/gtest.h>

#include "runtime/plan/free/free_time.hpp"
#include "support/free_village.hpp"

namespace burgh::testing {
namespace {

/// The longest walk to a place of the village, and a moment to notice.
constexpr std::int64_t kLagMs = 50'000;

FreeVillage with_inn(const std::string& door) {
  FreeVillage village{.day_length_s = 86'400};
  village.places += "  snug: {map: inn, at: [5, 3], tags: [snug], slots: 8}\n";
  village.more = "free_time: {appeal: {snug: 3}}\nlinks: {door: {from: {at: [54, 64]}, to: {map: inn, at: [1, 1]}, " +
                 door + "}}\n";
  return village;
}

TEST(FreeChanges, RainClearsTheBenchWithinSecondsAndSendsPeopleHome) {
  const FreeVillage village{.day_length_s = 86'400,
                            .more = "free_time: {appeal: {bench: {if: rain, score: 0}}, home: {if: rain, score: 3}}\n"};
  const TownPack pack = village.pack();
  std::size_t sitting = 0;
  for (int trial = 0; trial < 12; ++trial) {
    World world(pack);
    const std::int64_t now_ms = village.hour(13) + 400'000LL * trial;
    sitting += dwellers(world, now_ms)["bench"].size();
    world.set_fact("rain", 1, now_ms);
    EXPECT_EQ(mean_at(world, "bench", now_ms + 5'000, now_ms + 125'000), 0);
    EXPECT_GT(mean_at(world, "house", now_ms + 400'000, now_ms + 500'000), 38);
    world.set_fact("rain", 0, now_ms + 600'000);
    EXPECT_GT(mean_at(world, "bench", now_ms + 700'000, now_ms + 1'500'000), 0.5);
  }
  EXPECT_GT(sitting, 8U);
}

TEST(FreeChanges, APlaceDrawsOnlyWhileItExists) {
  const FreeVillage village{.places =
                                "  booth: {at: [70, 55], tags: [seat], slots: 9, exists: open and time 13:00-17:00}\n"};
  World world(village.pack());
  EXPECT_GT(mean_at(world, "booth", at(14), at(17)), 1);
  EXPECT_EQ(mean_at(world, "booth", at(17), at(19)), 0);
  EXPECT_EQ(mean_at(world, "booth", at(11), at(13)), 0);
  world.set_fact("open", 0, at(15));
  EXPECT_EQ(mean_at(world, "booth", at(15) + 5'000, at(17)), 0);
}

TEST(FreeChanges, AShutDoorEmptiesTheInnAndLetsNobodyIn) {
  const FreeVillage village = with_inn("open: open");
  const TownPack pack = village.pack();
  for (int trial = 0; trial < 10; ++trial) {
    World world(pack);
    const std::int64_t now_ms = village.hour(10) + 300'000LL * trial;
    EXPECT_GT(mean_at(world, "snug", now_ms - 600'000, now_ms), 1);
    world.set_fact("open", 0, now_ms);
    std::vector<burgh_pose> before = poses_of(world, now_ms + 1000);
    for (std::int64_t time_ms = now_ms + 1000; time_ms < now_ms + 200'000; time_ms += 500) {
      const std::vector<burgh_pose> poses = poses_of(world, time_ms);
      for (std::size_t index = 0; index < poses.size(); ++index) {
        ASSERT_LE(poses[index].spot.map, time_ms < now_ms + kLagMs ? before[index].spot.map : 0U) << time_ms;
      }
      before = poses;
    }
  }
}

TEST(FreeChanges, NobodyGoesWhereSheCouldBeShutInUnlessSheHasAKey) {
  FreeVillage village = with_inn("open: open, guards_back: true, keys: [lodger]");
  village.people += "- {id: lodger, place: house, movement: free}\n";
  World world(village.pack());
  world.set_fact("open", 0, village.hour(11));
  int visits = 0;
  for (std::int64_t time_ms = village.hour(10); time_ms < village.hour(12); time_ms += 20'000) {
    const std::vector<std::uint32_t> inside = dwellers(world, time_ms)["snug"];
    for (const std::uint32_t index : inside) {
      ASSERT_EQ(index, 40U);
      visits += time_ms > village.hour(11) ? 1 : 0;
    }
  }
  EXPECT_GT(visits, 10);
}

TEST(FreeChanges, AFactThatChangesEveryFrameMovesNobodyAtOnce) {
  const FreeVillage village{
      .more = "free_time: {appeal: {bench: {if: rain > 2, score: 0}}, home: {if: rain > 3, score: 1}}\n",
      .people = "- {id: idler, count: 6, place: house, movement: free}\n"};
  World world(village.pack());
  for (int frame = 0; frame < 3000; ++frame) {
    const std::int64_t now_ms = at(13) + 100LL * frame;
    const std::vector<burgh_pose> before = poses_of(world, now_ms);
    world.set_fact("rain", frame / 300 % 5 + 0.001 * (frame % 7), now_ms);
    const std::vector<burgh_pose> after = poses_of(world, now_ms);
    for (std::size_t index = 0; index < after.size(); ++index)
      ASSERT_EQ(after[index].spot, before[index].spot) << frame;
  }
}

TEST(FreeChanges, AnOrderMovesNobodyElseAndSheRejoins) {
  const TownPack pack = FreeVillage().pack();
  World bare(pack);
  World world(pack);
  const burgh_resident her = world.resident_at(0);
  world.set_override(her, {.order = BURGH_ORDER_HOLD}, at(13));
  world.set_override(her, {.order = BURGH_ORDER_RELEASE}, at(15));
  EXPECT_EQ(world.why(her, at(14)).size(), 1U);
  EXPECT_EQ(world.where(her, at(14.9)).pose.spot, bare.where(bare.resident_at(0), at(13)).pose.spot);
  for (std::int64_t time_ms = at(13); time_ms < at(19); time_ms += 5'000) {
    const std::vector<burgh_pose> plain = poses_of(bare, time_ms);
    const std::ptrdiff_t first = time_ms < at(17) ? 1 : 0;
    ASSERT_TRUE(std::equal(plain.begin() + first, plain.end(), poses_of(world, time_ms).begin() + first)) << time_ms;
  }
}

TEST(FreeChanges, NewcomersStrollAndGoHomeAndTakeNoSlot) {
  FreeVillage village;
  village.people += "- {id: guest, archetype: true, movement: free}\n";
  const TownPack pack = village.pack();
  World bare(pack);
  World world(pack);
  const burgh_spot camp = on_ground(75, 55);
  const std::array added{world.add_resident({.id = "twin", .archetype = "idler"}),
                         world.add_resident({.id = "camper", .archetype = "guest", .spot = &camp})};
  std::array<int, 2> walking{};
  for (std::int64_t time_ms = at(8); time_ms < at(20); time_ms += 3'000) {
    const std::vector<burgh_pose> plain = poses_of(bare, time_ms);
    ASSERT_TRUE(std::equal(plain.begin(), plain.end(), poses_of(world, time_ms).begin()));
    for (std::size_t which = 0; which < added.size(); ++which) {
      const burgh_status status = world.where(added.at(which), time_ms);
      ASSERT_TRUE(status.place == nullptr || text(status.place) == "house");
      walking.at(which) += status.pose.activity == BURGH_TRAVEL ? 1 : 0;
    }
  }
  EXPECT_GT(std::ranges::min(walking), 60);
  EXPECT_EQ(text(world.where(added[0], at(3)).place), "house");
  EXPECT_LT(metres(world.where(added[1], at(3)).pose.spot.position, {75, 0, 55}), 0.01);
}

TEST(Why, TheChosenOptionScoresHighestAndIsWhereSheGoes) {
  World world(FreeVillage().pack());
  int at_places = 0;
  for (std::int64_t time_ms = 0; time_ms < at(24); time_ms += 1'777) {
    const burgh_resident her = world.resident_at(static_cast<std::uint32_t>(time_ms % 40));
    const std::span<const burgh_event> reasons = world.why(her, time_ms);
    ASSERT_GE(reasons.size(), 3U);
    ASSERT_STREQ(reasons[1].type, "choice");
    const auto until_ms = static_cast<std::int64_t>(field_number(reasons[1], "until_ms"));
    ASSERT_TRUE(field_number(reasons[1], "from_ms") <= time_ms && time_ms < until_ms);
    const burgh_event& chosen = reasons[2];
    for (const burgh_event& wish : reasons.subspan(2))
      ASSERT_LE(field_number(wish, "score"), field_number(chosen, "score"));
    if (text(field_text(chosen, "kind")) != "place") continue;
    ++at_places;
    ASSERT_EQ(text(world.where(her, until_ms - 1).place), field_text(chosen, "id"));
  }
  EXPECT_GT(at_places, 20);
}

class SecondThought : public ::testing::Test {
 protected:
  [[nodiscard]] Thought think(std::uint32_t index, TimeMs time_ms, std::span<const Prospect> prospects,
                              std::span<const Spot> blocked = {}) {
    const auto her = Ref<Resident>::at(index);
    return think_again(plan, her, time_ms, {plan.leg(her, time_ms).spot(time_ms), prospects, blocked}).value();
  }

  FreeVillage village{.people =
                          "- {id: friend, place: house, movement: free, traits: {sociability: 1}}\n"
                          "- {id: loner, place: house, movement: free, traits: {sociability: 0}}\n"
                          "- {id: guard, place: house}\n"};
  Pack pack = village.check().pack();
  Atlas atlas{pack};
  Plan plan{pack, atlas};
  Spot near{Ref<Map>::at(0), {58, 0, 57}};
};

TEST_F(SecondThought, KeepsToThePlanUnlessItIsBlocked) {
  for (TimeMs time_ms = at(8); time_ms < at(20); time_ms += 9'000) {
    const Thought planned = think(1, time_ms, {});
    ASSERT_TRUE(planned.planned);
    const std::array blocked{planned.option.goal};
    const Thought other = think(1, time_ms, {}, blocked);
    ASSERT_FALSE(other.planned);
    ASSERT_GT(distance(other.option.goal.at, planned.option.goal.at), 1);
  }
  EXPECT_FALSE(think_again(plan, Ref<Resident>::at(2), at(9), {near}));
}

TEST_F(SecondThought, APlayerDrawsOnlyTheSociableAndANewPlaceAnyoneInReach) {
  std::array player{Prospect{.kind = FreeOption::Kind::kCompany, .spot = near, .appeal = 10}};
  EXPECT_EQ(think(0, at(10), player).prospect, 0U);
  EXPECT_TRUE(think(1, at(10), player).planned);
  player[0].since_ms = 5'000;
  EXPECT_TRUE(think(0, at(10), player).planned);

  std::array place{Prospect{.spot = near, .appeal = 10}};
  EXPECT_EQ(think(1, at(10), place).prospect, 0U);
  place[0].spot.at.x += 100;
  EXPECT_TRUE(think(1, at(10), place).planned);
}

TEST(FreeFiles, FaultsAreNamed) {
  const auto codes = [](const FreeVillage& village) { return village.check().codes(); };
  using Codes = std::vector<std::string>;
  EXPECT_EQ(codes({}), Codes{});
  EXPECT_EQ(codes({.more = "free_time: {appeal: {benhc: 1}}"}), Codes{"unknown-tag"});
  EXPECT_EQ(codes({.more = "free_time: {appeal: {bench: [1, {if: rain, score: 0}]}}"}), Codes{"appeal-never-kept"});
  EXPECT_EQ(codes({.more = "free_time: {appeal: {bench: {if: rain}}}"}), Codes{"missing-key"});
  EXPECT_EQ(codes({.more = "free_time: {home: -1}"}), Codes{"out-of-range"});
  EXPECT_EQ(codes({.people = "{id: a, place: house, traits: {haste: 2}}"}), Codes{"out-of-range"});
  EXPECT_EQ(codes({.people = "{id: a, place: house, movement: {kind: free, radius_m: 9}}"}), Codes{"unknown-key"});
  EXPECT_EQ(
      codes({.places = "  pew: {map: inn, at: [4, 3], slots: 500}\n", .people = "{id: a, place: pew, movement: free}"}),
      Codes{"slots-do-not-fit"});
}

TEST(FreeFiles, TraitsAreInheritedOneByOne) {
  World world(FreeVillage{.people = "- {id: kin, archetype: true, traits: {haste: 0, patience: 1}}\n"
                                    "- {id: a, like: kin, place: house, traits: {patience: 0.25}}\n"}
                  .pack());
  const std::span<const burgh_event> reasons = world.why(world.resident_at(0), 0);
  ASSERT_EQ(reasons.size(), 1U);
  EXPECT_STREQ(reasons[0].fields[0].name, "haste");
  EXPECT_EQ(reasons[0].fields[0].number, 0);
  EXPECT_EQ(field_number(reasons[0], "patience"), 0.25);
}

}  // namespace
}  // namespace burgh::testing

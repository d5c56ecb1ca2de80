#include "runtime/street/listeners.hpp"
#include "square.hpp"

namespace burgh::testing {
namespace {

TEST(Barks, ACadenceFiresAsOftenAsItsChanceSays) {
  Square square(kOdileAlone, "== @bark rye\nevery: 5s\nchance: 30%\nrest: 0s\n- Rye!");
  constexpr int kTurns = 4'000;
  square.pass(kTurns * 5 * kSecond, {}, 2'500);
  EXPECT_NEAR(static_cast<double>(square.ana.heard.size()) / kTurns, 0.3, 0.02);
}

TEST(Barks, ATriggerFiresAsOftenAsItsChanceSays) {
  Square square(kOdileAlone, "== @bark rye\non: near\nchance: 0.3\n- Rye!");
  constexpr int kComings = 4'000;
  for (int coming = 0; coming < kComings; ++coming) square.come_again(21 * kMinute);
  EXPECT_NEAR(static_cast<double>(square.ana.heard.size()) / kComings, 0.3, 0.02);
}

TEST(Barks, AFailedRollStandsForTheRecheckTime) {
  for (const auto& [key, recheck_ms] : {std::pair("", 15 * kMinute), std::pair("recheck: 2m\n", 2 * kMinute)}) {
    Square square(kOdileAlone, std::string("== @bark rye\non: near\nchance: 50%\n") + key + "- Rye!");
    int failed = 0;
    int luckier = 0;
    for (int player = 0; player < 60; ++player) {
      square.ana = {"player" + std::to_string(player), on_ground(22, 20)};
      square.pass(250);
      if (!square.ana.take().empty()) continue;
      ++failed;
      for (int again = 0; again < 9; ++again) square.come_again(recheck_ms / 10 - 500);
      EXPECT_THAT(square.ana.take(), IsEmpty());
      square.come_again(recheck_ms / 10);
      luckier += static_cast<int>(square.ana.take().size());
    }
    EXPECT_GT(luckier, failed / 4);
    EXPECT_LT(luckier, failed * 3 / 4);
  }
}

TEST(Barks, ALineRestsForTwentyMinutesForThatPlayerAndSpeaker) {
  Square square("{id: odile, place: stall, count: 2}", "== @bark rye\nevery: 10s\n- Rye!\n- Wheat!");
  square.pass(20 * kMinute, {}, kSecond);
  EXPECT_THAT(square.ana.take(),
              UnorderedElementsAre("odile-1: Rye!", "odile-1: Wheat!", "odile-2: Rye!", "odile-2: Wheat!"));
  Ear bo{"bo", on_ground(20, 22)};
  square.pass(kMinute, {&bo});
  EXPECT_THAT(square.ana.take(), SizeIs(4));
  EXPECT_THAT(bo.take(), SizeIs(4));
}

TEST(Barks, AHelloRestsForAMinuteAndIsSaidOnceForEachComing) {
  Square square(kOdileAlone, "stranger: love\n== @hail one\n- Hello, {player}.\n== @hail two\nif: met\n- Again?");
  square.pass(5 * kMinute);
  EXPECT_THAT(square.ana.take(), ElementsAre("odile: Hello, love."));
  square.come_again();
  square.come_again(58 * kSecond);
  EXPECT_THAT(square.ana.take(), SizeIs(1));
  square.come_again(2 * kSecond);
  EXPECT_THAT(square.ana.take(), SizeIs(1));
}

TEST(Barks, GatesAndVerbsAreThoseOfAnswers) {
  Square square(kOdileAlone, R"(
== @bark gossip
every: 5s
rest: 0s
if: not rain
- The [miller] cheats.
  once: true
  do: set rumour, add rumours
- As I said.
  if: rumour
  daily: true
== miller
- He does.)");
  square.world.set_fact("rain", 1, square.now_ms);
  square.pass(kMinute);
  EXPECT_THAT(square.ana.take(), IsEmpty());
  square.world.set_fact("rain", 0, square.now_ms);
  square.pass(kMinute);
  EXPECT_THAT(square.ana.take(), ElementsAre("odile: The miller cheats.", "odile: As I said."));
  EXPECT_EQ(square.world.read_flag("ana", "rumours", square.now_ms), 1);

  World later(square.pack);
  later.load(square.world.save());
  square.world = std::move(later);
  square.now_ms = at(12, 1);
  square.pass(kMinute);
  EXPECT_THAT(square.ana.take(), ElementsAre("odile: As I said."));
  EXPECT_FALSE(square.world.have_met("ana", std::array{square.world.find_resident("odile")}).front());
  EXPECT_EQ(text(square.greet(square.ana, "odile").options[0].id), "miller");
}

TEST(Barks, ASleeperIsSilentUnlessTheGateAsksWhatSheIsDoing) {
  Square square("{id: odile, place: stall, do: sleep}",
                "== @bark rye\n- Rye!\n== @bark snore\nif: doing sleep\n- Zzz.");
  square.pass(2 * kMinute);
  EXPECT_THAT(square.ana.take(), ElementsAre("odile: Zzz."));
}

TEST(Barks, AreHeardWithinThirtyMetresAndInSight) {
  Square square(
      "[{id: odile, place: stall}, {id: a, talk: odile, place: [8, 60]}, {id: b, talk: odile, place: [49, 60]},"
      " {id: c, talk: odile, place: [88, 60]}]",
      "== @bark rye\nevery: 5s\n- Rye!");
  const auto hears = [&](float x, float z) {
    Ear ear{std::to_string(x), on_ground(x, z)};
    square.pass(6 * kSecond, {&ear});
    return !ear.heard.empty();
  };
  EXPECT_TRUE(hears(49.9F, 20));
  EXPECT_FALSE(hears(50.1F, 20));
  EXPECT_FALSE(hears(16, 60)) << "behind the house";
  EXPECT_TRUE(hears(11, 70)) << "past its corner";
  EXPECT_TRUE(hears(53, 60)) << "over the counter";
  EXPECT_TRUE(hears(102, 60)) << "across the pond";
}

TEST(Barks, ASolidBlocksSightJustWhereItIsWhateverItsKind) {
  // Odile's eyes are 1.53 m up, at [10, 10].
  const auto hears = [](const std::string& box, burgh_spot spot) {
    std::vector<bool> heard;
    for (const char* kind : {"", "kind: house, "}) {
      World world(make_pack(
          "level: {size_m: [30, 20], boxes: [{" + (kind + box) + "}]}",
          {{"npcs/odile.yaml", "place: [10, 10]"}, {"talk/odile.talk", "== @bark rye\non: near\nwithin: 30\n- Rye!"}}));
      Ear ear{"ana", spot};
      ear.listen(world, 0);
      heard.push_back(!ear.heard.empty());
    }
    EXPECT_EQ(heard[0], heard[1]) << box;
    return heard[0] && heard[1];
  };
  const std::string yard = "polygon: [[6, 4], [20, 4], [20, 16], [16, 16], [16, 6], [8, 6], [8, 16], [6, 16]]";
  EXPECT_TRUE(hears(yard, on_ground(14, 14))) << "in the same yard";
  EXPECT_TRUE(hears(yard, on_ground(14, 19))) << "through its open side";
  EXPECT_FALSE(hears(yard, on_ground(22, 10))) << "behind a wing";
  EXPECT_TRUE(hears(yard + ", top_m: 1", on_ground(22, 10))) << "over a low one";

  const std::string awning = "min: [5, 3, 5], max: [15, 3.2, 15]";
  EXPECT_TRUE(hears(awning, on_ground(20, 10))) << "under an awning";
  EXPECT_FALSE(hears(awning, {{12, 5, 10}})) << "from above it";
  EXPECT_TRUE(hears(awning, {{28, 3, 10}})) << "from a height, under its edge";
}

TEST(Barks, AMeshWallAndAShutDoorwayBlockSight) {
  // A wall 3 m high along x = 10, with a gap from z = 9 to 11, and a bench 0.9 m high at x = 6.
  std::string obj = "v 0 0 0\nv 0 0 20\nv 20 0 20\nv 20 0 0\nf 1 2 3 4\n";
  for (const char* quad : {"v 10 0 0\nv 10 0 9\nv 10 3 9\nv 10 3 0\n", "v 10 0 11\nv 10 0 20\nv 10 3 20\nv 10 3 11\n",
                           "v 6 0 8\nv 6 0 12\nv 6 0.9 12\nv 6 0.9 8\n"}) {
    obj.append(quad).append("f -4 -3 -2 -1\n");
  }
  World world(
      make_pack("level: {file: hall.obj}\nfacts: {shut: 0}\n"
                "doorways: {door: {line: [[10, 9], [10, 11]], in: west, open: not shut}}",
                {{"hall.obj", obj},
                 {"npcs/odile.yaml", "place: [4, 10]"},
                 {"talk/odile.talk", "== @bark rye\non: near\nwithin: 20\n- Rye!"}}));
  const auto hears = [&](const char* id, float z) {
    Ear ear{id, on_ground(14, z)};
    ear.listen(world, 0);
    return !ear.heard.empty();
  };
  EXPECT_TRUE(hears("ana", 10));
  EXPECT_FALSE(hears("bo", 15));
  world.set_fact("shut", 1, 0);
  EXPECT_FALSE(hears("cy", 10));
}

TEST(Barks, FireOnEnteringAnAreaOrNearingAPlace) {
  Square square(
      kOdileAlone,
      "== @bark in\non: enter yard\nrest: 0s\n- Out of my yard!\n== @bark at\non: enter stall\nwithin: 1\n- Mind!",
      "street: {areas: {yard: {min: [30, 10], max: [35, 30]}}}");
  std::vector<std::size_t> counts;
  for (const float x : {29.0F, 31.0F, 34.0F, 36.0F, 34.0F, 21.5F, 20.5F}) {
    square.ana.spot = on_ground(x, 20);
    square.pass(10 * kSecond);
    counts.push_back(square.ana.take().size());
  }
  EXPECT_THAT(counts, ElementsAre(0, 1, 0, 0, 1, 0, 1));
}

TEST(Barks, FireOnceOnAnEventForThoseWhomItConcerns) {
  Square square("{id: odile, place: stall, count: 3}",
                "== @bark alarm\non: event fire\nrest: 0s\n- Fire at {arg.where}!");
  Ear bo{"bo", on_ground(20, 22)};
  const burgh_field where{"where", "the mill"};
  burgh_announcement fire{.event = "fire", .arguments = &where, .argument_count = 1};
  const auto announce = [&] {
    fire.time_ms = square.now_ms;
    square.world.announce(fire);
    square.pass(30 * kSecond, {&bo});
    return std::pair(square.ana.take().size(), bo.take().size());
  };
  square.world.announce({.event = "flood", .time_ms = square.now_ms});
  fire.time_ms = square.now_ms;
  square.world.announce(fire);
  square.pass(30 * kSecond, {&bo});
  EXPECT_EQ(square.ana.heard, bo.heard);
  EXPECT_THAT(square.ana.take(), ElementsAre(::testing::EndsWith(": Fire at the mill!")));
  bo.take();
  fire.player = "bo";
  EXPECT_EQ(announce(), std::pair(0UL, 1UL));
  const burgh_spot spot = on_ground(30, 20);
  fire.player = nullptr;
  fire.spot = &spot;
  fire.radius_m = 9;
  EXPECT_EQ(announce(), std::pair(0UL, 0UL));
  fire.radius_m = 11;
  EXPECT_EQ(announce(), std::pair(1UL, 1UL));
}

TEST(Barks, ReactionsAreGatedEmotesThatTakeNoFloor) {
  Square square(kOdileAlone,
                "== @hail hi\n- Hello.\n== @reaction standing\n-\n  if: honour > 0\n  do: emote bow\n"
                "-\n  if: honour < 0\n  do: emote flinch");
  Ear cruel{"cruel", square.ana.spot};
  Ear nobody{"nobody", square.ana.spot};
  square.world.set_flag("ana", "honour", 1, 0);
  square.world.set_flag("cruel", "honour", -1, 0);
  square.world.mute_resident("cruel", square.world.find_resident("odile"));
  square.pass(250, {&cruel, &nobody});
  EXPECT_THAT(square.ana.take(), UnorderedElementsAre("odile: Hello.", "odile: bow"));
  EXPECT_THAT(cruel.take(), ElementsAre("odile: flinch"));
  EXPECT_THAT(nobody.take(), ElementsAre("odile: Hello."));
}

TEST(Barks, TwoWorldsGiveTheSameCadence) {
  Square square("{id: odile, place: stall, count: 3}",
                "== @bark rye\nevery: 20s\nchance: 60%\nrest: 0\n- A!\n- B!\n- C!");
  World replica(square.pack);
  Ear bo{"bo", on_ground(30, 25)};
  for (std::int64_t now_ms = square.now_ms; now_ms < square.now_ms + 10 * kMinute; now_ms += 250)
    bo.listen(replica, now_ms);
  square.pass(10 * kMinute);
  EXPECT_GT(bo.heard.size(), 40);
  EXPECT_EQ(square.ana.heard, bo.heard);
}

TEST(Barks, MemoryOutlivesANewPackButNotAClockSetBackOrForgetting) {
  Square square(kOdileAlone, "== @bark rye\nevery: 5s\n- Rye!");
  const auto count = [&] {
    square.pass(10 * kSecond);
    return square.ana.take().size();
  };
  EXPECT_EQ(count(), 1);
  square.world.replace_pack(
      Square("[{id: abel, place: gate}, {id: odile, place: stall}]", "== @bark rye\n- Rye!").pack);
  square.pass(2 * kMinute);
  square.world.replace_pack(square.pack);
  EXPECT_EQ(count(), 0);
  square.now_ms = at(1);
  EXPECT_EQ(count(), 1);
  square.world.forget_player("ana", square.now_ms);
  EXPECT_EQ(count(), 1);
}

TEST(Barks, MemoryIsBounded) {
  street::Rests rests(4);
  for (std::uint64_t key = 0; key < 100; ++key) rests.set(key, 1'000 + static_cast<TimeMs>(key), 0);
  EXPECT_EQ(rests.size(), 4);
  EXPECT_TRUE(rests.holds(96, 0));

  street::Listeners listeners;
  for (std::size_t player = 0; player < street::Listeners::kMost + 100; ++player) {
    listeners.admit(std::to_string(player), 0).listened_ms = static_cast<TimeMs>(player) / 100;
  }
  EXPECT_LE(listeners.size(), street::Listeners::kMost);
  EXPECT_EQ(listeners.find("0"), nullptr);
  EXPECT_NE(listeners.find("16000"), nullptr);
}

}  // namespace
}  // namespace burgh::testing

#include "square.hpp"

namespace burgh::testing {
namespace {

constexpr const char* kMarket = R"(
- {id: odile, place: stall}
- {id: ansa, name: Ansa, place: [20, 23], tags: [fisher]}
- {id: corin, place: [20, 25], tags: [fisher]})";

constexpr const char* kHaggle = R"(
== @playlet haggle
roles: seller = odile, buyer = tag fisher
- buyer: Two coins?
- seller: Three, {arg.buyer}.
  delay: 5s
  do: emote shrug
- buyer: It is wet.
  if: rain
- buyer: Done.)";

const auto kWholeHaggle = ElementsAre("ansa: Two coins?", "odile: Three, Ansa.shrug", "ansa: Done.");

void pass_until_heard(Square& square, const std::vector<Ear*>& others = {}) {
  for (int step = 0; step < 100 && square.ana.heard.empty(); ++step) square.pass(250, others);
}

TEST(Playlets, AreCastByIdAndTagAndKeepTheirDelays) {
  Square square(kMarket, kHaggle);
  square.pass(kMinute);
  const std::vector<Heard> heard = square.ana.heard;
  ASSERT_THAT(square.ana.take(), kWholeHaggle);
  EXPECT_NEAR(heard[1].start_ms - heard[0].end_ms, 5'400, 200);
  EXPECT_LT(heard[2].start_ms - heard[1].end_ms, kSecond);
  EXPECT_EQ(heard[0].to + heard[1].to + heard[2].to, "odileansaodile");
}

TEST(Playlets, RestForTheirCooldownEvenAfterALoad) {
  Square square(kMarket, kHaggle);
  square.pass(kMinute);
  square.ana.take();
  World later(square.pack);
  later.load(square.world.save());
  square.world = std::move(later);
  square.pass(58 * kMinute, {}, 2 * kSecond);
  EXPECT_THAT(square.ana.take(), IsEmpty());
  square.pass(2 * kMinute);
  EXPECT_THAT(square.ana.take(), kWholeHaggle);
}

TEST(Playlets, ComeUpAsOftenAsTheirChanceSaysAndLeaveFewRows) {
  Square square(kMarket, "== @playlet hi\nroles: odile, ansa\nchance: 25%\ncooldown: 1m\n- odile: A.\n- ansa: B.");
  constexpr int kVisits = 1'000;
  int played = 0;
  for (int visit = 0; visit < kVisits; ++visit, square.now_ms += 30 * kMinute) {
    square.pass(6 * kSecond, {}, kSecond);
    played += square.ana.take().empty() ? 0 : 1;
  }
  EXPECT_NEAR(static_cast<double>(played) / kVisits, 0.25, 0.04);
  EXPECT_THAT(square.world.take_changes(), SizeIs(1));
}

TEST(Playlets, EveryoneInEarshotHearsTheSameOnAnyReplica) {
  Square square(kMarket, kHaggle);
  World replica(square.pack);
  Ear bo{"bo", on_ground(40, 25)};
  Ear cy{"cy", on_ground(5, 10)};
  Ear late{"late", on_ground(25, 25)};
  for (int step = 0; step < 200; ++step) {
    cy.listen(replica, square.now_ms);
    square.world.apply_changes(replica.take_changes());
    const bool has_come = !bo.heard.empty() && square.now_ms > bo.heard[0].end_ms + 2 * kSecond;
    square.pass(250, has_come ? std::vector{&bo, &late} : std::vector{&bo});
    replica.apply_changes(square.world.take_changes());
  }
  EXPECT_EQ(square.ana.heard, bo.heard);
  EXPECT_EQ(square.ana.heard, cy.heard);
  EXPECT_EQ(late.heard, std::vector(bo.heard.begin() + 1, bo.heard.end()));
  EXPECT_THAT(square.ana.take(), kWholeHaggle);
}

TEST(Playlets, PauseWhileAPlayerInterruptsAndThenPickUp) {
  for (const char* interrupted : {"odile", "corin"}) {
    Square square(kMarket, kHaggle);
    Ear bo{"bo", on_ground(21, 22)};
    pass_until_heard(square, {&bo});
    square.greet(bo, interrupted);
    square.pass(2 * kMinute, {&bo});
    EXPECT_THAT(square.ana.heard, SizeIs(1));
    square.world.leave("bo", square.now_ms);
    square.pass(15 * kSecond, {&bo});
    EXPECT_THAT(square.ana.take(), kWholeHaggle);
    EXPECT_THAT(bo.take(), kWholeHaggle);
  }
}

TEST(Playlets, EndWhenTheCastHasParted) {
  Square square(kMarket, kHaggle);
  pass_until_heard(square);
  square.world.set_override(square.world.find_resident("ansa"), {.order = BURGH_ORDER_PUT, .spot = on_ground(45, 20)},
                            square.now_ms);
  square.pass(kMinute);
  EXPECT_THAT(square.ana.take(), ElementsAre("ansa: Two coins?"));
}

TEST(Playlets, DoNotBeginIfTheCastWillBeOutOfEarshotByTheEnd) {
  const auto lines_heard = [](const std::string& to) {
    const std::string walk = "place: [45, 20], schedule: [{at: '06:00'}, {leave: '12:00', place: " + to + "}]}";
    Square square("[{id: odile, " + walk + ", {id: tom, " + walk + "]",
                  "== @playlet p\nroles: odile, tom\n- odile: One.\n- tom: Two.\n  delay: 8s");
    square.pass(20 * kSecond);
    return square.ana.heard.size();
  };
  EXPECT_EQ(lines_heard("[5, 10]"), 2U);
  EXPECT_EQ(lines_heard("gate"), 0U);
}

TEST(Playlets, KeepTheFloorFromBarksAndFromEachOther) {
  Square square(kMarket, std::string(kHaggle) +
                             "\n== @playlet hi\nroles: corin, ansa\n- corin: A.\n- ansa: B.\n"
                             "== @bark rye\nevery: 4s\nrest: 0s\n- Rye!");
  square.pass(3 * kMinute);
  std::string all;
  for (const Heard& heard : square.ana.heard) all += heard.text;
  EXPECT_THAT(all, ::testing::AllOf(::testing::HasSubstr("Two coins?Three, Ansa.Done."), ::testing::HasSubstr("A.B."),
                                    ::testing::HasSubstr("Rye!")));
}

TEST(Playlets, ARoleGivesWayWhenOnlyItsPlayerFitsAnother) {
  Square square(kMarket, "== @playlet all\nroles: odile, any = tag fisher, ansa\n- odile: A.\n- any: B.\n- ansa: C.");
  square.pass(kMinute);
  EXPECT_THAT(square.ana.take(), ElementsAre("odile: A.", "corin: B.", "ansa: C."));
}

/// Who says the first line of a chat between two who stand together.
std::string leader_of(const std::string& abel, const std::string& zoe, std::string_view more = "") {
  Square square("[{id: abel, place: stall, " + abel + "}, {id: zoe, place: [20, 22], " + zoe + "}]", "", more);
  square.pass(20 * kSecond);
  if (square.ana.heard.empty()) return "nobody";
  EXPECT_THAT(square.ana.heard, ::testing::AllOf(SizeIs(3), Each(::testing::Field(&Heard::kind, BURGH_SPEECH_CHAT))));
  return square.ana.heard.front().speaker;
}

TEST(Friends, TheOneWhoListsTheOtherLeadsAndThenGenderAndIdDecide) {
  EXPECT_EQ(leader_of("gender: f", "friends: [abel]"), "zoe");
  EXPECT_EQ(leader_of("acquaintances: [zoe]", "friends: abel"), "zoe");
  EXPECT_EQ(leader_of("acquaintances: [zoe]", "acquaintances: [abel]"), "nobody");
  EXPECT_EQ(leader_of("friends: [zoe]", "friends: [abel]"), "abel");
  EXPECT_EQ(leader_of("friends: [zoe], gender: m", "friends: [abel], gender: f"), "zoe");
  EXPECT_EQ(leader_of("friends: [zoe], gender: f", "friends: [abel], gender: m", "street: {leaders: [m]}"), "zoe");
  EXPECT_EQ(leader_of("friends: [zoe], gender: m", "friends: [abel], gender: f", "street: {leaders: []}"), "abel");
}

TEST(Friends, AQuarrelSuspendsTheTieForItsDay) {
  Square square(R"(
- {id: odile, place: stall, friends: [tom]}
- {id: tom, place: [20, 22], cycle: [{entries: [{at: "01:00"}]}, {entries: [{at: "01:00"}], neg: [odile]}]})",
                "== @chat flour\n- leader: Flour, {arg.friend}?\n- friend: None.");
  std::vector<std::size_t> counts;
  for (int day = 0; day < 3; ++day) {
    square.now_ms = at(12, day);
    square.pass(kMinute);
    if (day == 0) {
      EXPECT_EQ(square.ana.heard.at(0).text, "Flour, Tom?");
    }
    counts.push_back(square.ana.take().size());
  }
  EXPECT_THAT(counts, ElementsAre(2, 0, 2));
}

TEST(Friends, AreListedForTheDay) {
  Square square(R"(
- {id: odile, place: stall, gender: female, friends: [tom], acquaintances: [tom, guard]}
- {id: guard, count: 2, place: gate}
- {id: tom, place: [20, 22], cycle: [{entries: [{at: "01:00"}]}, {entries: [{at: "01:00"}], neg: [odile]}]})",
                "== @hello\n- Morning.");
  const World& world = square.world;
  const auto listed = [&](const std::string& id, int day) {
    const burgh_ties ties = world.read_ties(world.find_resident(id), at(12, day));
    std::string ids;
    for (const auto each : std::span(ties.friends, ties.friend_count)) ids.append(world.describe(each).id) += "! ";
    for (const auto each : std::span(ties.acquaintances, ties.acquaintance_count))
      ids.append(world.describe(each).id) += " ";
    return ids;
  };
  EXPECT_EQ(listed("odile", 0), "tom! guard-1 guard-2 ");
  EXPECT_EQ(listed("odile", 1), "guard-1 guard-2 ");
  EXPECT_EQ(listed("tom", 0), "");
  EXPECT_STREQ(world.describe(world.find_resident("odile")).gender, "f");
  EXPECT_STREQ(world.describe(world.find_resident("tom")).gender, "n");
}

/// Tom passes the stall a little after noon.
std::string passing(const std::string& odile, const std::string& tom) {
  return "[{id: odile, place: stall, facing: west, do: work, " + odile + "}, {id: tom, place: [5, 22], " + tom +
         ", schedule: [{at: '01:00', place: [5, 22]}, {leave: '12:00', place: [100, 22]}]}]";
}

TEST(Friends, ThoseWhoListEachOtherSayHelloInPassing) {
  const auto heard = [](const std::string& odile, const std::string& tom) {
    Square square(passing(odile, tom), "== @greeting hi\n- Morning, {arg.other}.\n- My dear!\n  if: arg.friend");
    square.pass(kMinute);
    return square.ana.take();
  };
  const auto stock = ::testing::AllOf(::testing::StartsWith("tom: "), ::testing::EndsWith(", Odile."));
  EXPECT_THAT(heard("gender: f", "gender: m"), IsEmpty());
  EXPECT_THAT(heard("acquaintances: [tom]", "gender: m"), ElementsAre("odile: Morning, Tom."));
  EXPECT_THAT(heard("gender: f", "acquaintances: [odile]"), ElementsAre(stock));
  EXPECT_THAT(heard("friends: [tom]", "acquaintances: [odile]"), ElementsAre("odile: My dear!", stock));
}

TEST(Friends, AHelloIsAlwaysReturnedAndInOtherWords) {
  Square square(passing("friends: [tom]", "talk: odile, friends: [odile]"),
                "== @greeting hi\nchance: 30%\nrecheck: 1m\n- Morning.\n- My dear!\n  if: arg.friend");
  int greeted = 0;
  for (int day = 0; day < 16; ++day) {
    square.now_ms = at(12) + day * 24 * kMinute;
    square.pass(30 * kSecond, {}, 500);
    if (square.ana.heard.empty()) continue;
    ++greeted;
    EXPECT_THAT(square.ana.take(), ElementsAre(::testing::EndsWith("My dear!"), ::testing::EndsWith("Morning.")));
  }
  EXPECT_GT(greeted, 3);
  EXPECT_LT(greeted, 14);
}

TEST(Friends, AGreetingStopsBothBodiesWhichThenGoOn) {
  Square square(passing("friends: [tom]", "friends: [odile]"), "");
  square.world.add_observer({.spot = square.ana.spot});
  const auto body = [&](const char* id) {
    return *std::ranges::find(square.world.bodies(), square.world.find_resident(id).slot,
                              [](const burgh_body& one) { return one.resident.slot; });
  };
  const auto run = [&](std::int64_t span_ms) {
    for (; span_ms > 0; span_ms -= 250) {
      square.world.step(square.now_ms);
      square.pass(250);
    }
  };
  for (int step = 0; step < 100 && square.ana.heard.empty(); ++step) run(250);
  run(kSecond);
  const burgh_pose stopped = body("tom").pose;
  run(3 * kSecond);
  EXPECT_THAT(square.ana.heard, SizeIs(2));
  EXPECT_LT(metres(body("tom").pose.spot.position, stopped.spot.position), 0.1);
  const burgh_vec3 at = stopped.spot.position;
  EXPECT_NEAR(body("odile").pose.yaw, std::atan2(at.x - 20, at.z - 20), 0.15);

  run(30 * kSecond);
  for (const char* id : {"odile", "tom"}) {
    const burgh_pose planned = square.world.where(square.world.find_resident(id), square.now_ms - 250).pose;
    EXPECT_LT(metres(body(id).pose.spot.position, planned.spot.position), 0.5) << id;
    EXPECT_NEAR(body(id).pose.yaw, planned.yaw, 0.1) << id;
    EXPECT_EQ(body(id).pose.activity, planned.activity) << id;
  }
  EXPECT_THAT(square.world.take_changes(), IsEmpty());
}

}  // namespace
}  // namespace burgh::testing

#include <array>
#include <map>

#include <gmock/gmock.h>

#include "market.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/state/snapshot.hpp"

namespace burgh::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// A host's table, kept as docs/memory.md says.
class Table {
 public:
  void write(const std::vector<burgh_change>& changes) {
    for (const burgh_change& change : changes) {
      if (change.kind == BURGH_CHANGE_ERASE_ALL) {
        rows_.clear();
      } else if (change.kind == BURGH_CHANGE_ERASE_PLAYER) {
        std::erase_if(rows_, [&](const auto& row) { return row.first.first == change.player; });
      } else if (change.kind == BURGH_CHANGE_ERASE) {
        rows_.erase({change.player, change.key});
      } else {
        auto& [number, bytes] = rows_[{change.player, change.key}];
        number = change.number + (change.kind == BURGH_CHANGE_ADD ? number : 0);
        bytes.assign(static_cast<const char*>(change.bytes), change.size);
      }
    }
  }

  /// With no player, every row.
  [[nodiscard]] std::vector<burgh_change> read(const char* player = nullptr) const {
    std::vector<burgh_change> found;
    for (const auto& [key, value] : rows_) {
      if (player != nullptr && key.first != player) continue;
      found.push_back({BURGH_CHANGE_PUT, key.first.c_str(), key.second.c_str(), value.first, value.second.data(),
                       value.second.size()});
    }
    return found;
  }

 private:
  std::map<std::pair<std::string, std::string>, std::pair<double, std::string>> rows_;
};

/// Does one thing by chance, and describes all that can then be seen.
std::string step(World& world, Random random, std::int64_t time_ms) {
  const auto pick = [&](std::initializer_list<const char*> words) {
    return words.begin()[random.below(std::ssize(words))];
  };
  const char* player = pick({"ana", "bo", "cy"});
  burgh_turn turn = to(world, pick({"odile", "guard", "miller"}), player, time_ms);
  if (random.below(5) > 0) turn.resident = world.talking_to(player).value_or(turn.resident);
  burgh_spot spot = world.where(turn.resident, time_ms).pose.spot;
  spot.position.x += random.between(-3, 3);
  turn.position = &spot;
  turn.name = player;
  std::string seen;
  const auto note = [&](const burgh_reply& reply) { seen = reply.text + options_of(reply); };
  const burgh_result result = result_of([&] {
    const std::int64_t until_ms = random.below(2) == 0 ? BURGH_NEVER : time_ms + 90'000;
    switch (random.below(20)) {
      case 0:
        return note(world.greet(turn));
      case 1:
      case 2:
      case 3:
        return note(world.settle(turn, random.below(2) == 0));
      case 4:
        return world.leave(player, time_ms);
      case 5:
        return world.set_flag(player, "today", static_cast<double>(random.below(2)), time_ms, until_ms);
      case 6:
      case 7:
        return world.add_to_flag(player, "today", static_cast<double>(random.below(3) - 1), time_ms, until_ms);
      case 8:
        return random.below(4) == 0 ? world.forget_player(player, time_ms) : world.load(world.save(player));
      default:
        return note(world.say(turn, pick({"bread", "mill", "gift", "buy", "yes", "eggs", "ana", "storm", "bye"})));
    }
  });
  std::array<burgh_pose, 3> poses{};
  world.poses(time_ms + 5'000, poses);
  for (const burgh_pose& pose : poses) seen += ::testing::PrintToString(pose);
  return seen + std::to_string(result) + " " + std::to_string(world.read_flag(player, "today", time_ms));
}

/// Leaves Ana in the middle of a question with the guard, and Bo of an exchange with Odile.
void play(World& world) {
  burgh_turn turn = to(world, "odile");
  turn.name = "Ana";
  for (const char* line : {"ana", "gift", "buy", "yes", "bread", "mill", "storm", "bread"}) world.say(turn, line);
  world.say(from(world.where(world.find_resident("guard"), 10'000).pose.spot, to(world, "guard", "ana", 10'000)),
            "buy");
  world.say(to(world, "odile", "bo"), "eggs");
}

/// `baker` and `guard` are the ids, and `bread` the topic's name, in today's town.
void expect_played(World& world, const char* baker = "odile", const char* guard = "guard",
                   const std::string& bread = "bread") {
  EXPECT_TRUE(has_met(world, baker));
  EXPECT_FALSE(has_met(world, "miller"));
  EXPECT_EQ(world.read_flag("ana", "loaves", 0), 2);
  EXPECT_EQ(world.read_flag("ana", "today", 0), 1);
  EXPECT_EQ(world.read_flag("ana", "today", at(0, 1)), 0);
  world.settle({.player = "bo"}, true);
  EXPECT_EQ(world.read_flag("bo", "traded", 0), 1);
  EXPECT_NE(world.where(world.find_resident(guard), 20'000).pose.activity, BURGH_TRAVEL);
  EXPECT_STREQ(world.say({.player = "ana", .time_ms = 20'000}, "yes").text, "Here.");
  const burgh_turn turn = to(world, baker, "ana", 30'000);
  const burgh_reply& greeting = world.greet(turn);
  EXPECT_EQ(greeting.text, "Still thinking about " + bread + "?");
  EXPECT_THAT(options_of(greeting), HasSubstr(bread + "* "));
  EXPECT_EQ(world.where(world.find_resident(guard), 31'000).pose.activity, BURGH_TRAVEL);
  EXPECT_STREQ(world.say(turn, "gift").text, "You have had it.");
}

class Saves : public ::testing::Test {
 protected:
  static TownPack pack() {
    static const TownPack kPack = Market().pack();
    return kPack;
  }
  /// The played world's state, in the town as `patch` has it.
  World patched() {
    play(world);
    World after(patch.pack());
    after.load(world.save());
    return after;
  }

  World world{pack()};
  World other{pack()};
  Market patch;
  Table table;
};

TEST_F(Saves, SavingAndLoadingAtAnyMomentChangesNothingAfterwards) {
  std::int64_t time_ms = 0;
  for (int i = 0; i < 1500; ++i) {
    time_ms += Random(1, 0, "wait", i).below(i % 50 == 0 ? 900'000 : 20'000);
    const Random random(1, 0, "step", i);
    ASSERT_EQ(step(world, random, time_ms), step(other, random, time_ms)) << i;
    ASSERT_EQ(world.save(), other.save()) << i;
    World next(pack());
    next.load(other.save());
    other = std::move(next);
  }
}

TEST_F(Saves, ChangesKeepATableAndAnotherWorldInStep) {
  for (int i = 0; i < 1500; ++i) {
    step(world, Random(2, 0, "step", i), i * 9'000);
    if (i % 200 == 199) world.load(world.save());
    if (Random(2, 0, "take", i).below(3) > 0) continue;
    const std::vector<burgh_change> changes = world.take_changes();
    table.write(changes);
    other.apply_changes(changes);
    ASSERT_EQ(other.save(), world.save()) << i;
    ASSERT_TRUE(other.take_changes().empty());
    World restarted(pack());
    restarted.apply_changes(table.read());
    ASSERT_EQ(restarted.save(), world.save()) << i;
  }
}

TEST_F(Saves, AChangedFlagIsOneRowAndTwoWritersAdditionsBothCount) {
  play(world);
  table.write(world.take_changes());
  other.apply_changes(table.read());
  for (World* writer : {&world, &other}) {
    writer->add_to_flag("ana", "loaves", 5, 0);
    const std::vector<burgh_change> changes = writer->take_changes();
    ASSERT_EQ(changes.size(), 1);
    EXPECT_STREQ(changes[0].key, "flag/loaves");
    table.write(changes);
    writer->add_to_flag("ana", "today", 1, 0, at(0, 1));
    table.write(writer->take_changes());
  }
  world.apply_changes(table.read("ana"));
  EXPECT_EQ(world.read_flag("ana", "loaves", 0), 12);
  EXPECT_EQ(world.read_flag("ana", "today", 0), 3);
}

TEST_F(Saves, APlayerIsUnloadedAndLoadedAgain) {
  play(world);
  EXPECT_EQ(result_of([&] { world.unload_player("ana"); }), BURGH_ERROR_STATE);
  table.write(world.take_changes());
  world.unload_player("ana");
  EXPECT_FALSE(has_met(world, "odile"));
  EXPECT_TRUE(world.take_changes().empty());
  // She still waits for Ana when another player comes and goes.
  world.greet(from(world.where(world.find_resident("guard"), 11'000).pose.spot, to(world, "guard", "cy", 11'000)));
  world.leave("cy", 12'000);
  world.apply_changes(table.read("ana"));
  expect_played(world);
}

TEST_F(Saves, APlayersOwnOverridesAreUnloadedAndLoadedWithThePlayer) {
  const burgh_resident odile = world.find_resident("odile");
  world.set_override(odile, {.order = BURGH_ORDER_ABSENT, .player = "ana"}, 0);
  Table stored;
  stored.write(world.take_changes());
  world.view_as("ana");
  EXPECT_FALSE(world.where(odile, 5).pose.present);
  world.unload_player("ana");
  EXPECT_TRUE(world.where(odile, 5).pose.present);
  world.apply_changes(stored.read("ana"));
  EXPECT_FALSE(world.where(odile, 5).pose.present);
}

TEST_F(Saves, ErasingTheRowOfAFormerIdLeavesHerPresentOne) {
  Market renamed;
  renamed.people = replaced(renamed.people, "id: odile,", "id: baker, was: odile,");
  World patched(renamed.pack());
  world.set_override(world.find_resident("odile"), {.order = BURGH_ORDER_ABSENT}, 0);
  patched.apply_changes(world.take_changes());
  EXPECT_FALSE(patched.where(patched.find_resident("baker"), 5).pose.present);
  const burgh_change erasure{BURGH_CHANGE_ERASE, "", "resident/odile"};
  patched.apply_changes({&erasure, 1});
  EXPECT_FALSE(patched.where(patched.find_resident("baker"), 5).pose.present);
}

TEST_F(Saves, OnePlayersSaveReplacesThatPlayerAlone) {
  play(world);
  other.set_flag("ana", "stale", 1, 0);
  other.set_flag("cy", "kept", 1, 0);
  other.load(world.save("ana"));
  EXPECT_EQ(other.save("ana"), world.save("ana"));
  EXPECT_EQ(other.read_flag("cy", "kept", 0), 1);
  EXPECT_FALSE(has_met(other, "odile", "bo"));
}

TEST_F(Saves, AForgottenPlayerLeavesNoTrace) {
  world.say(from(on_ground(10, 12), to(world, "odile", "zuleika")), "bread");
  table.write(world.take_changes());
  world.unload_player("zuleika");
  world.forget_player("zuleika", 1'000);
  table.write(world.take_changes());
  other.apply_changes(table.read());
  const Bytes save = other.save();
  EXPECT_EQ(std::string_view(reinterpret_cast<const char*>(save.data()), save.size()).find("zuleika"),
            std::string::npos);
}

TEST_F(Saves, AnyDamageIsRefusedAndChangesNothing) {
  play(world);
  const Bytes save = world.save();
  for (std::size_t i = 0; i < save.size(); ++i) {
    Bytes flipped = save;
    flipped[i] ^= std::byte{2};
    const bool in_version = i >= 8 && i < 16;
    EXPECT_EQ(result_of([&] { world.load(flipped); }), in_version ? BURGH_ERROR_TOO_NEW : BURGH_ERROR_DAMAGED) << i;
    EXPECT_EQ(result_of([&] { world.load(std::span(save).first(i)); }), BURGH_ERROR_DAMAGED) << i;
  }
  EXPECT_EQ(world.save(), save);
}

TEST_F(Saves, RowsAreAppliedAllOrNone) {
  play(world);
  const std::vector<burgh_change> rows = world.take_changes();
  const Bytes empty = other.save();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t size = 0; size < rows[i].size; ++size) {
      std::vector<burgh_change> cut = rows;
      cut[i].size = size;
      EXPECT_EQ(result_of([&] { other.apply_changes(cut); }), BURGH_ERROR_DAMAGED) << rows[i].key;
    }
  }
  const std::uint8_t many_fields = 99;
  const burgh_change later{BURGH_CHANGE_PUT, "ana", "met/odile", 0, &many_fields, 1};
  EXPECT_EQ(result_of([&] { other.apply_changes({&later, 1}); }), BURGH_ERROR_TOO_NEW);
  EXPECT_EQ(other.save(), empty);
}

TEST_F(Saves, RowsOfOtherKindsAreKept) {
  const std::array<burgh_change, 2> rows{
      {{BURGH_CHANGE_PUT, "", "weather/3", 2, "ab", 2}, {BURGH_CHANGE_PUT, "ana", "bark/x"}}};
  world.apply_changes(rows);
  other.load(world.save());
  std::vector<std::string> seen;
  for (const Row& row : read_snapshot(other.save()).value_or(Snapshot()).rows)
    seen.push_back(row.player + " " + row.key);
  EXPECT_THAT(seen, ElementsAre(" weather/3", "ana bark/x"));
}

TEST_F(Saves, TheFirstVersionStillOpens) {
  world.load(read_file(source_folder() / "tests/fixtures/market-1.save").value());
  expect_played(world);
}

TEST_F(Saves, MemoryOutlivesAddedAndReorderedTopicsAndPeople) {
  const std::size_t middle = patch.talk.find("== gift");
  patch.talk = "== ale\nlisted: true\n- None.\n" + patch.talk.substr(middle) + patch.talk.substr(0, middle);
  patch.people = "- {id: abel, place: home}" + patch.people;
  World after = patched();
  expect_played(after);
  EXPECT_THAT(options_of(after.greet(to(after, "odile"))), HasSubstr("ale "));
}

TEST_F(Saves, MemoryOutlivesRewording) {
  patch.talk = replaced(replaced(patch.talk, "Take this.", "A present."), "Rye,", "Wheat,");
  World after = patched();
  expect_played(after);
}

TEST_F(Saves, AnAddedOnceAnswerIsStillGiven) {
  patch.talk = replaced(patch.talk, "== gift\n", "== gift\n- And this.\n  once: true\n");
  World after = patched();
  EXPECT_STREQ(after.say(to(after, "odile"), "gift").text, "And this.");
  EXPECT_STREQ(after.say(to(after, "odile"), "gift").text, "You have had it.");
}

TEST_F(Saves, WhatThePackLacksIsKeptUntilItReturns) {
  patch.talk = "== ale\n- None.\n";
  patch.people = "- {id: odile, place: stall, talk: trader}";
  patch.town = replaced(patch.town, "rain", "snow");
  World after = patched();
  EXPECT_FALSE(after.talking_to("ana"));
  EXPECT_EQ(result_of([&] { after.settle({.player = "bo"}, true); }), BURGH_ERROR_STATE);
  other.load(after.save());
  expect_played(other);
  EXPECT_EQ(after.greet(to(after, "odile")).kind, BURGH_REPLY_GREETING);
}

TEST_F(Saves, RenamesKeepMemoryInSavesAndInRows) {
  patch.people =
      replaced(replaced(patch.people, "id: odile", "id: baker, was: odile"), "id: guard", "id: watch\n  was: guard");
  patch.talk = replaced(replaced(patch.talk, "== bread", "== rye\nwas: bread"), "== gift", "== boon, gift\nwas: gift");
  patch.talk = replaced(patch.talk, "add loaves", "add bought");
  patch.town += "flags: {bought: {was: loaves}}\n";
  play(world);
  table.write(world.take_changes());
  World after(patch.pack());
  after.apply_changes(table.read());
  EXPECT_EQ(after.read_flag("ana", "bought", 0), 2);
  table.write(after.take_changes());
  for (const burgh_change& row : table.read("ana")) {
    EXPECT_THAT(row.key, ::testing::Not(::testing::AnyOf(HasSubstr("odile"), HasSubstr("loaves"))));
  }
  for (const bool from_rows : {true, false}) {
    World again(patch.pack());
    from_rows ? again.apply_changes(table.read()) : again.load(world.save());
    EXPECT_EQ(again.save(), after.save());
    expect_played(again, "baker", "watch", "rye");
  }
}

TEST_F(Saves, AFlagsFormerNameMustBeOutOfUse) {
  const std::string town = "level: {size_m: [9, 9]}\nflags: {bought: {was: loaves}}\n";
  EXPECT_THAT(check_town(town, {{"talk/a.talk", "== a\n- A.\n  if: loaves > 1\n"}}).report(), HasSubstr("still"));
  EXPECT_THAT(check_town(town, {{"talk/a.talk", "== a\n- A.\n  do: add loaves 1\n"}}).report(), HasSubstr("still"));
}

}  // namespace
}  // namespace burgh::testing

#include "runtime/talk/talk.hpp"

#include <gtest/gtest.h>

#include "support/replies.hpp"
#include "support/small_town.hpp"
#include "village.hpp"

namespace burgh::testing {
namespace {

const std::string kTown = R"(maps: {main: {size_m: [60, 60]}, cellar: {size_m: [6, 6]}}
links: {hatch: {from: {map: main, at: [5, 30]}, to: {map: cellar, at: [1, 1]}}}
places:
  bakery: {at: [30, 30], name: the bakery}
  mill: {at: [30, 5], name: the mill}
  old_well: [50, 50]
  vats: {map: cellar, at: [4, 4], name: the vats}
)";

const std::string kPeople = R"(- {id: ann, name: Ann Lee, place: bakery, job: baker, health: Never better!}
- {id: tom, name: Tom Quill, place: mill, job: miller}
- {id: spy, name: Zed Grey, place: mill, hidden: true}
)";

/// One player in front of Ann, at the bakery. Whoever is sought is at the mill.
struct Asking {
  explicit Asking(const std::string& script = "", const std::string& more_town = "")
      : pack(make_town(kTown + more_town, {{"npcs/all.yaml", kPeople}, {"talk/ann.talk", script}})), talk(pack) {
    town.all_present = true;
    town.speaker_spot = named<Place>(pack, "bakery").spot;
    town.usual = pack.find<Place>("mill");
    town.sighting = at("mill");
  }
  [[nodiscard]] Sighting at(std::string_view place) const {
    return {named<Place>(pack, place).spot, pack.find<Place>(place)};
  }
  const Reply& say(std::string_view line) {
    talk.say({0, Speaker::of(pack, pack.find<Resident>("ann")), town, player, conversation}, line, reply);
    return reply;
  }

  Pack pack;
  Talk talk;
  FixedSurroundings town;
  PlayerMemory player;
  Conversation conversation;
  Reply reply;
};

TEST(Basics, ComeFromHerFieldsUnlessWritten) {
  Asking ann("== name\n- Guess.");
  EXPECT_EQ(told(ann.say("what is your job?")), "answer job: I am the baker.");
  EXPECT_EQ(told(ann.say("health")), "answer health: Never better!");
  EXPECT_EQ(ann.reply.beats.at(0).line_id, "ann.health");
  EXPECT_EQ(ann.say("name").text, "Guess.");
  EXPECT_EQ(options(ann.say("help")), "name*,job*,health*,@goodbye,");
  EXPECT_EQ(Asking().say("name").text, "I am Ann Lee.");
}

TEST(Whereabouts, TellWhereSheUsuallyIsAndWhereSheIsNow) {
  Asking ann;
  EXPECT_EQ(told(ann.say("where is the miller")), "answer tom: Tom Quill is at the mill as usual, to the north.");
  EXPECT_EQ(events(ann.reply), "position resident='tom' map='main' x=30 y=0 z=5 direction='north';");
  ann.town.sighting = ann.at("old_well");
  EXPECT_EQ(ann.say("tom").text, "Tom Quill is usually at the mill.\nJust now, try old well, to the southeast.");
  ann.town.sighting = {{ann.town.speaker_spot.map, {10, 0, 32}}, {}, true};
  EXPECT_EQ(ann.say("tom").text, "Tom Quill is usually at the mill.\nJust now, Tom Quill is out walking, to the west.");
  EXPECT_EQ(ann.say("where is the baker").text, "That is me.");
  EXPECT_EQ(told(ann.say("where is the bakery")), "answer bakery: You will find the bakery right here.");
}

TEST(Whereabouts, PointAtTheDoorToAnotherMap) {
  Asking ann;
  EXPECT_EQ(ann.say("where are the vats").text, "You will find the vats out of reach from here.");
  ann.town.door = Spot{ann.town.speaker_spot.map, {5, 0, 30}};
  EXPECT_EQ(ann.say("where are the vats").text, "You will find the vats through the door to the west.");
  EXPECT_EQ(events(ann.reply),
            "position place='vats' map='cellar' x=4 y=0 z=4 direction='west' door_x=5 door_y=0 door_z=30;");
}

TEST(Whereabouts, LeaveOutTheAbsentAndTheHidden) {
  Asking ann("== flour\n- Ask Tom.\n  do: directions tom\n== mill\n- Mine.");
  EXPECT_EQ(ann.say("flour").text, "Ask Tom.\nTom Quill is at the mill as usual, to the north.");
  EXPECT_EQ(ann.reply.events.at(0).type, "position");
  EXPECT_EQ(ann.say("where is the mill").text, "Mine.");
  EXPECT_EQ(ann.say("where is Zed Grey").kind, ReplyKind::kUnknown);
  ann.town.all_present = false;
  EXPECT_EQ(ann.say("where is tom").text, "Tom Quill is not in town just now.");
  EXPECT_EQ(events(ann.reply), "");
  EXPECT_EQ(events(ann.say("flour")), "");
  ann.town.places_exist = false;
  EXPECT_EQ(ann.say("where are the vats").kind, ReplyKind::kUnknown);
}

TEST(TalkKeys, ReachTheConversation) {
  Asking ann("== bread\n- Ale too.\n  do: give loaf, lead tom mill 2, shut, show map\n== ale\n- A.",
             R"(talk: {typos: 0, auto_links: yes}
verbs:
  give: {item: text, count: optional number}
  lead: {who: resident, to: place, pace: Number}
  shut:
  show: [what]
)");
  EXPECT_EQ(events(ann.say("bread")), "give item='loaf';lead who='tom' to='mill' pace=2;shut;show what='map';");
  EXPECT_EQ(linked(ann.reply), "[Ale|ale] too.");
  EXPECT_EQ(ann.say("braed").kind, ReplyKind::kUnknown);
}

TEST(TalkKeys, AreChecked) {
  for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           {"talk: {typos: 3}", "town.yaml:7:15 out-of-range"},
           {"language: PT_br", ""},
           {"language: English", "town.yaml:7:11 bad-value"},
           {"talk: {typo: 1}", "town.yaml:7:8 unknown-key"},
           {"verbs: {set: [a], miss: []}", "town.yaml:7:9 name-taken, town.yaml:7:19 name-taken"},
           {"verbs: {open shop: []}", "town.yaml:7:9 bad-id"},
           {"verbs: {give: [type, a, a]}", "town.yaml:7:16 name-taken, town.yaml:7:25 duplicate-id"},
           {"verbs: {give: {a: thing}}", "town.yaml:7:19 bad-value"},
           {"verbs: {give: {a: optional text, b: text}}", "town.yaml:7:34 bad-value"}}) {
    EXPECT_EQ(faults_of(check_town(kVillage + text)), expected) << text;
  }
  EXPECT_EQ(faults_of(check_town(kVillage + "verbs: {lead: {who: resident, to: place}}",
                                 {{"talk/a.talk", "== a\n- A.\n  do: lead bakery moon"}})),
            "talk/a.talk:3:12 unknown-resident, talk/a.talk:3:19 unknown-place");
}

}  // namespace
}  // namespace burgh::testing

#include "match_table.hpp"
#include "runtime/core/hash.hpp"

namespace burgh::testing {
namespace {

constexpr const char* kRain = "facts: {rain: 0}\n";

TEST(Keywords, TakesTheLongestAndThenTheLeftmost) {
  MatchTable({topics({"test", "rye", "rye flour", "ale", "bread"})})
      .expect({{"any RYE flour?", "rye flour"},
               {"ale or rye", "ale"},
               {"rye or ale", "rye"},
               {"ale and bread", "bread"},
               {"the greatest", "-"},
               {"", "-"}});
}

TEST(Keywords, NeverLetsALaterKindOverrideAnEarlier) {
  MatchTable({topics({"ale", "bak*", "room", "lighthouse"})})
      .expect({{"lighthuose rooms baking ale", "ale"},
               {"lighthuose rooms baking", "bak* (wildcard)"},
               {"lighthuose rooms", "room (stem)"},
               {"lighthuose", "lighthouse (lighthuose~lighthouse)"}});
}

TEST(Keywords, MatchesWildcards) {
  MatchTable({topics({"bak*", "bakeh*", "*smith", "give * to", "red wi*", "s*r*d"})})
      .expect({{"bak", "bak* (wildcard)"},
               {"the bakehouse", "bakeh* (wildcard)"},
               {"a blacksmith", "*smith (wildcard)"},
               {"smithy", "-"},
               {"give my old hat to her", "give * to (wildcard)"},
               {"to give", "-"},
               {"red hot, red wine", "red wi* (wildcard)"},
               {"red hot wine", "-"},
               {"sword", "s*r*d (wildcard)"},
               {"sd", "-"}});
}

TEST(Keywords, LeavesALoneStarToTheLast) {
  MatchTable({topics({"*", "room"})})
      .expect({{"rooms", "room (stem)"}, {"hello", "@hello"}, {"xyzzy", "* (wildcard)"}});
}

TEST(Keywords, MatchesStems) {
  MatchTable({topics({"room", "health", "ponies", "fishing boat", "bake", "go"})})
      .expect({{"any rooms?", "room (stem)"},
               {"healing", "-"},
               {"a pony", "ponies (stem)"},
               {"fishing boats", "fishing boat (stem)"},
               {"baking", "bake (stem)"},
               {"going", "go (stem)"}});
}

TEST(Keywords, FindsThemInsideScriptsWithoutSpaces) {
  MatchTable({topics({"パン", "パン屋", "ขนมปัง"})})
      .expect({{"ﾊﾟﾝをください", "パ ン"}, {"パン屋はある？", "パ ン 屋"}, {"ハン", "-"}, {"มีขนมปังไหม", "ข น ม ปั ง"}});
}

TEST(Keywords, AnswersTheKeywordAfterAGreeting) {
  MatchTable({topics({"hello, greetings", "ale", "morning", "night", "bread"})})
      .expect({{"greetings, any ale?", "ale"},
               {"hello, any braed?", "bread (braed~bread)"},
               {"greetings", "hello"},
               {"hi", "@hello"},
               {"good morning", "@hello"},
               {"this morning", "morning"},
               {"good night", "@goodbye"},
               {"thanks for the bread, bye", "@goodbye"},
               {"goodbye to you and your ale", "@goodbye"},
               {"nice to see you", "@hello"},
               {"did I see you drink ale", "ale"}});
}

TEST(Keywords, KnowsTheBasics) {
  MatchTable({topics({"job"})})
      .expect({{"who are you?", "+name"},
               {"what do you do", "job"},
               {"what do you do with eels", "-"},
               {"hi, how are you", "+health"},
               {"hlep", "+help (hlep~help)"},
               {"godbye", "@goodbye (godbye~goodbye)"}});
}

TEST(Typos, ForgivesOneEditFromFourLettersAndTwoFromEight) {
  MatchTable table({topics({"test", "ale", "harbour", "festival", "rye flour", "1234"})});
  for (const std::string typo : {"est", "tets", "tesrt", "teswt", "tes", "tet"}) {
    EXPECT_EQ(table.match("a " + typo + "?"), "test (" + typo + "~test)");
  }
  table.expect({{"ael", "-"},
                {"hrabuor", "-"},
                {"fsetivla", "festival (fsetivla~festival)"},
                {"fsetvla", "-"},
                {"rye fluor", "rye flour (fluor~flour)"},
                {"rey fluor", "rye flour (rey~rye)"},
                {"ryeflour", "rye flour (ryeflour~rye flour)"},
                {"fluor", "-"},
                {"1235", "-"},
                {"fest", "test (fest~test)"},
                {"festi", "-"}});
}

TEST(Typos, LeavesRealWordsAlone) {
  MatchTable({.talk = topics({"test", "marsh"}),
              .people = "- {id: b, name: Marsk, place: p1, hidden: true}\n",
              .other = "== tesk\n- Mind the tost.\n"})
      .expect(
          {{"best", "-"}, {"text", "-"}, {"tost", "-"}, {"tesk", "-"}, {"marsk", "-"}, {"tast", "test (tast~test)"}});
}

TEST(Typos, GivesATieToTheWordThatTheTownUsesMore) {
  for (const std::string used : {"bread", "broad"}) {
    MatchTable table({.talk = topics({"bread", "broad"}), .other = "== x\n- So " + used + ".\n"});
    table.match("brxad");
    EXPECT_EQ(table.last.keyword, used);
  }
}

TEST(Typos, NeverReachesASecretOrALockedTopic) {
  MatchTable table({"== crypt\nsecret: true\nif: rain\n- Mm.\n== vault\n- Mm.\n  if: rain\n== fault\n- Mm.\n", kRain});
  table.expect({{"crypt", "-"},
                {"crypts", "-"},
                {"crpyt", "-"},
                {"vault", "vault"},
                {"vualt", "-"},
                {"xault", "fault (xault~fault)"}});
  table.surroundings.rain = 1;
  table.expect({{"crypt", "crypt"}, {"crpyt", "-"}, {"vualt", "vault (vualt~vault)"}});
}

TEST(Typos, KeepsToTheTownsLimit) {
  MatchTable({topics({"festival"}), "talk: {typos: 1}\n"})
      .expect({{"fsetivla", "-"}, {"festivla", "festival (festivla~festival)"}});
  MatchTable({topics({"festival"}), "talk: {typos: 0}\n"})
      .expect({{"festivla", "-"}, {"festivals", "festival (stem)"}});
}

TEST(Typos, ReachesIncludedTopicsAndTheirReplacements) {
  MatchTable({.talk = "include: other\n== rumour\nif: rain\n- Mm.\n",
              .town = kRain,
              .other = topics({"rumour, gossip", "weather"})})
      .expect({{"waether", "weather (waether~weather)"}, {"gossip", "rumour"}, {"gosisp", "-"}});
}

TEST(Hints, OffersOnlyWhatIsListedAndOpen) {
  MatchTable table(
      {"== test\nlisted: true\n- Mm.\n== rye flour\nlisted: true\n- Mm.\n== nest\n- Mm.\n"
       "== vault\nlisted: true\n- Mm.\n  if: rain\n== crypt\nlisted: rain\n- Mm.\n",
       kRain});
  EXPECT_EQ(table.hint("the best"), "test");
  EXPECT_EQ(table.hint("flower"), "rye flour");
  for (const char* line : {"fault", "crept", "xylophone", ""}) EXPECT_EQ(table.hint(line), "") << line;
}

TEST(Mentions, FallOnWholeWordsOfTheTextAsWritten) {
  const MatchTable table({topics({"rye", "rye flour", "strasse", "cafe", "パン"})});
  const std::string text = "Ryes, RYE  flour, Straße, cafe\u0301! 黒ﾊﾟﾝです rye";
  CleanLine scratch;
  std::vector<Mention> mentions;
  find_mentions(table.pack, {table.pack, table.pack.find<Script>("ann")}, text, scratch, mentions);
  std::string found;
  for (const Mention& mention : mentions) found += text.substr(mention.start, mention.end - mention.start) + "|";
  EXPECT_EQ(found, "RYE  flour|Straße|cafe\u0301|ﾊﾟﾝ|rye|");
}

TEST(AnyBytes, HarmNothing) {
  MatchTable table({topics({"test", "a * b*c", "rye flour", "хлебушек", "q? *"})});
  const std::array<std::string_view, 16> parts{"\xFF", "\xC3", "\xE2\x82", "\u0301", " ",    "tets ",
                                               "rye ", "ﷺ",    "½",        "パ",     "i'm ", "where ",
                                               "a ",   "хлеб", "\u202E",   {"\0", 1}};
  Random random(1, 0, "bytes");
  for (int round = 0; round < 2000; ++round) {
    std::string line;
    for (auto count = random.below(round % 20 == 0 ? 1000 : 8); count > 0; --count) line += parts[random.below(16)];
    table.conversation.question = round % 2 == 0 ? "q" : "";
    table.match(line);
    EXPECT_EQ(table.last.kept.find_first_of(std::string_view("\xFF\0", 2)), std::string_view::npos);
    EXPECT_EQ(table.last.kept.find("\u202E"), std::string_view::npos);
  }
  table.expect({{"\xFFtest\xC3", "test"}, {std::string(1000, 'a'), "-"}});
}

}  // namespace
}  // namespace burgh::testing

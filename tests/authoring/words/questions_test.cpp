#include "match_table.hpp"

namespace burgh::testing {
namespace {

TEST(Questions, TakeYesAndNoInEverydayForms) {
  MatchTable table({topics({"q? yes", "q? no", "q? rye", "bread"})});
  table.conversation.question = "q";
  for (const char* line : {"Yes!", "y", "sure, why not", "oh, go on then", "no problem", "yes, bread"}) {
    EXPECT_EQ(table.match(line), "q? yes") << line;
  }
  for (const char* line : {"NO", "n", "nope", "no thanks", "of course not", "I'd rather not"}) {
    EXPECT_EQ(table.match(line), "q? no") << line;
  }
  table.expect({{"no idea", "-"},
                {"I'm not sure", "-"},
                {"x y z", "-"},
                {"no, the rye", "q? rye"},
                {"bread", "bread"},
                {"bye", "@goodbye"}});
}

TEST(Questions, CorrectNothingButAnAnswerThatForgives) {
  MatchTable table({topics({"q? wheat", "bread"}) + "== q? barley\nforgive: true\n- Mm.\n"});
  table.conversation.question = "q";
  table.expect(
      {{"whaet", "-"}, {"braed", "-"}, {"hlep", "-"}, {"barely", "-"}, {"balrey", "q? barley (balrey~barley)"}});
}

TEST(Questions, KeepThePlayersOwnSpelling) {
  MatchTable table({topics({"q? *", "bread"})});
  table.conversation.question = "q";
  table.expect({{"I'm Ana", "q? * <Ana>"},
                {"I’m Ana.", "q? * <Ana>"},
                {"Hello, my name is  Zoë O'Neil-McCoy!", "q? * <Zoë O'Neil-McCoy>"},
                {"call me Dr. Who, if you like", "q? * <Dr. Who>"},
                {"Ana, nice to meet you", "q? * <Ana>"},
                {" ana ", "q? * <ana>"},
                {"The Doctor", "q? * <The Doctor>"},
                {"bread", "q? * <bread>"},
                {"I am [x] {player}", "q? * <[x] {player}>"},
                {"A\xFFn\na", "q? * <An a>"},
                {"...", "-"},
                {"bye", "@goodbye"}});
}

TEST(Questions, NoticeABareYesOrNoWhenNoneIsOpen) {
  MatchTable table({topics({"bread"})});
  for (const auto& [line, is_bare] : std::initializer_list<std::pair<const char*, bool>>{{"yes", true},
                                                                                         {"no, thank you", true},
                                                                                         {"y", true},
                                                                                         {"yes, bread", false},
                                                                                         {"please sir", false},
                                                                                         {"no idea", false}}) {
    table.match(line);
    EXPECT_EQ(table.last.is_bare_yes_or_no, is_bare) << line;
  }
}

}  // namespace
}  // namespace burgh::testing

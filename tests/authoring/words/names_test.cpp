#include "match_table.hpp"

namespace burgh::testing {
namespace {

MatchTown harbour(std::string talk = "") {
  return {std::move(talk), "  inn: {at: [2, 2], name: the Anchor Inn}\n  market: {at: [6, 2], name: Fish Market}\n",
          "- {id: odile, name: Odile Garrow, job: baker, place: p1}\n"
          "- {id: wick, name: Old Wick, job: keeper of the light, place: p1}\n"
          "- {id: watch, name: Watchman, job: guard, count: 2, place: p1}\n"
          "- {id: silas, name: Silas Crane, job: smuggler, hidden: true, place: p1}\n"};
}

TEST(Names, FindsPeopleAndPlaces) {
  MatchTable(harbour()).expect({{"where is the baker", ">odile"},
                                {"Excuse me, where can I find Odile Garrow today?", ">odile"},
                                {"I'm looking for Garrow, she owes me", ">odile"},
                                {"Odile", ">odile"},
                                {"hi, the baker?", ">odile"},
                                {"where's the keeper", ">wick"},
                                {"where are the guards", ">watch-1>watch-2 (stem)"},
                                {"how do I get to the inn", ">inn"},
                                {"anchor inn", ">inn"},
                                {"can you help me find the fish market", ">market"}});
}

TEST(Names, ForgivesTypos) {
  MatchTable(harbour()).expect({{"where is the bakr", ">odile (bakr~baker)"},
                                {"Odlie", ">odile (odlie~odile)"},
                                {"Odile Garow", ">odile (garow~garrow)"},
                                {"where is the fish markte", ">market (markte~market)"},
                                {"where is the maker", "-"}});
}

TEST(Names, DoesNotBluff) {
  MatchTable(harbour()).expect({{"the baker cheated me", "-"},
                                {"my name is Odile", "-"},
                                {"where is the old mine", "-"},
                                {"where is it", "-"},
                                {"where is Silas", "-"},
                                {"where is the smuggler", "-"},
                                {"Silsa", "-"}});
}

TEST(Names, YieldsToAWrittenTopic) {
  MatchTable(harbour(topics({"baker"})))
      .expect({{"where is the baker", "baker"}, {"where is the bakr", "baker (bakr~baker)"}, {"Odile", ">odile"}});
}

}  // namespace
}  // namespace burgh::testing

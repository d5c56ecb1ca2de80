#include <gtest/gtest.h>

#include "support/allocations.hpp"
#include "support/talk_table.hpp"

namespace burgh::testing {
namespace {

TEST(Talk, AllocatesNothingOnceItHasMetEachKindOfLine) {
  TalkTable table(R"(include: shopkeeper
auto_links: true
== the bread of the morning, bread
listed: true
- Rye today, {player}. You have had {loaves_bought_so_far|# loaf|# loaves}. Ask about the [harvest] or the harbour.
  do: add loaves_bought_so_far, give "a rather long name for a loaf"
- Still thinking about {last_topic}?
== harvest
- Shall I tell you?
  ask: about_the_last_harvest
== about_the_last_harvest? yes
- It was wet.
  goto: harbour
== harbour
- Eggs?
  daily: true
  do: exchange 3 egg for loaf
)",
                  {}, {.verbs = {{"give", {{"item"}}}}});
  ASSERT_EQ(brief(table.diagnostics), "");
  const auto converse = [&] {
    for (const char* line : {"is there any bread", "braed", "harvest", "yes", "what is your job", "where is the miller",
                             "a long line about nothing that she knows", "haggle", "hello"}) {
      table.say(line);
    }
    table.choose("the bread of the morning");
  };
  const std::size_t at_first = allocations;
  for (int round = 0; round < 3; ++round) converse();
  const std::size_t when_warm = allocations;
  converse();
  EXPECT_EQ(allocations, when_warm);
  EXPECT_GT(when_warm, at_first);
}

}  // namespace
}  // namespace burgh::testing

#pragma once

#include <initializer_list>
#include <string>
#include <utility>

#include <gtest/gtest.h>

#include "runtime/talk/workspace.hpp"
#include "support/small_town.hpp"
#include "support/towns.hpp"

namespace burgh::testing {

struct MatchTown {
  std::string talk;    ///< Ann's.
  std::string town;    ///< More of `town.yaml`, starting inside `places`.
  std::string people;  ///< More characters.
  std::string other;   ///< `talk/other.talk`.
};

/// A compiled town, and a matcher in front of Ann.
class MatchTable {
 public:
  explicit MatchTable(const MatchTown& text)
      : pack(make_town("level: {size_m: [8, 8]}\nplaces:\n  p1: {at: [4, 4]}\n" + text.town,
                       {{"npcs/all.yaml", "- {id: ann, place: p1}\n" + text.people},
                        {"talk/ann.talk", text.talk},
                        {"talk/other.talk", text.other}})) {}

  /// The topic's key, `@hello`, `@goodbye`, `+basic`, `>ids` or `-`; then how it matched, unless exactly.
  std::string match(std::string_view line) {
    last = matcher_.match(turn(), line);
    std::string text = what(last);
    if (last.kind == MatchKind::kFuzzy)
      return text + " (" + std::string(last.typed) + "~" + std::string(last.keyword) + ")";
    if (!last.kept.empty()) return text + " <" + std::string(last.kept) + ">";
    return text + (last.kind == MatchKind::kStem ? " (stem)" : last.kind == MatchKind::kWildcard ? " (wildcard)" : "");
  }

  std::string hint(std::string_view line) {
    match(line);
    return std::string(pack[pack[matcher_.nearest_topic(turn())].key]);
  }

  void expect(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
    for (const auto& [line, expected] : cases) EXPECT_EQ(match(line), expected) << line;
  }

  Pack pack;
  FixedSurroundings surroundings;
  Conversation conversation;
  Match last;

 private:
  Turn turn() {
    const Speaker ann = Speaker::of(pack, pack.find<Resident>("ann"));
    return {{pack, clock_, gates_, workspace_}, {0, ann, surroundings, player_, conversation}, reply_};
  }

  [[nodiscard]] std::string what(const Match& found) const {
    using Intent = Match::Intent;
    if (found.intent == Intent::kTopic) return std::string(pack[pack[found.topic].key]);
    if (found.intent == Intent::kBasic) return "+" + std::string(found.basic);
    if (found.intent == Intent::kHello) return "@hello";
    if (found.intent == Intent::kGoodbye) return "@goodbye";
    std::string ids;
    for (const Namesake who : found.namesakes) {
      ids += ">" + std::string(who.resident ? pack[pack[who.resident].id] : pack[pack[who.place].id]);
    }
    return ids.empty() ? "-" : ids;
  }

  Clock clock_{pack};
  Gates gates_{pack};
  Workspace workspace_;
  PlayerMemory player_;
  Reply reply_;
  Matcher matcher_;
};

/// A `.talk` file with a plain topic for each heading.
inline std::string topics(std::initializer_list<std::string_view> headings) {
  std::string text;
  for (const std::string_view heading : headings) text.append("== ").append(heading).append("\n- Mm.\n");
  return text;
}

}  // namespace burgh::testing

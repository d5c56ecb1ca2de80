#include "authoring/town/free_time_reader.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "authoring/town/keys.hpp"

namespace burgh {
namespace {

constexpr double kHighestScore = 100;

leisure::Rules read_rules(Draft& draft, const yaml::Value& value) {
  leisure::Rules rules;
  bool settled = false;
  for (const yaml::Value& item : value.items()) {
    leisure::Appeal rule;
    if (item.is_scalar()) {
      rule.score = item.real(0, kHighestScore).value_or(0);
    } else if (item.expect_map(keys::kAppeal)) {
      rule = {.hours = item["hours"].window().value_or(Window{}),
              .when = draft.gate(item["if"]),
              .score = item.required("score").real(0, kHighestScore).value_or(0)};
    }
    if (settled) {
      draft.diagnostics.warning(
          "appeal-never-kept", item.where(),
          "a rule above this one always applies, and the first that applies is kept; move this one up");
    }
    settled = settled || (!item["hours"] && !item["if"]);
    rules.push_back(rule);
  }
  return rules;
}

std::vector<std::string> tags_of_places(Draft& draft) {
  const Pack pack = Pack::open(draft.builder.finish()).value();
  std::set<std::string> tags;
  for (const Place& place : pack.all<Place>()) {
    for (const Word& word : pack[place.tags]) tags.emplace(pack[word.text]);
  }
  return {tags.begin(), tags.end()};
}

}  // namespace

leisure::Tastes read_free_time(Draft& draft, const yaml::Value& value) {
  if (!value || !value.expect_map(keys::kFreeTime)) return {};
  leisure::Tastes tastes{.home = read_rules(draft, value["home"]),
                         .stroll = read_rules(draft, value["stroll"]),
                         .company = read_rules(draft, value["company"])};
  const bool places_are_sound = !draft.diagnostics.has_errors();
  const std::vector<std::string> tags = tags_of_places(draft);
  for (const yaml::Value& rules : value["appeal"].members()) {
    const std::optional<std::string> tag = rules.key().id();
    if (!tag) continue;
    if (!rules) rules.expected("a score, or rules such as [{hours: 12:00-18:00, score: 1}]");
    if (places_are_sound && !std::ranges::binary_search(tags, *tag)) {
      draft.diagnostics.warning("unknown-tag", rules.key().where(),
                                fmt::format("no place has the tag \"{}\"{}", *tag, did_you_mean(*tag, tags)));
    }
    tastes.tags[*tag] = read_rules(draft, rules);
  }
  return tastes;
}

std::array<float, 5> read_traits(const Character& character) {
  std::array<float, keys::kTraits.size()> traits{};
  for (const Character* next = &character; next != nullptr; next = next->like) {
    const yaml::Value given = next->value["traits"];
    if (!given || !given.expect_map(keys::kTraits)) continue;
    for (std::size_t index = 0; index < traits.size(); ++index) {
      const std::optional<float> trait = given[keys::kTraits.at(index)].real(0, 1);
      if (trait && traits.at(index) == 0) traits.at(index) = 1 + *trait;
    }
  }
  return traits;
}

}  // namespace burgh

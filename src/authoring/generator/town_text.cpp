#include "authoring/generator/town_text.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "authoring/generator/yaml_text.hpp"

namespace burgh::generator {
namespace {

/// A metre of paving is worth this much of grass, so people keep to the streets unless that is far round.
constexpr std::string_view kPavingCost = "0.6";
constexpr std::size_t kMostStops = 24;

template <class... Value>
void put(std::string& text, fmt::format_string<Value...> pattern, Value&&... values) {
  text += fmt::format(pattern, std::forward<Value>(values)...);
}

void put_place(std::string& text, const Locale& locale) {
  put(text, "  {}: {{at: {}, name: {}", locale.named.id, point_text(locale.site.at), locale.named.name);
  if (!locale.tag.empty()) put(text, ", tags: [{}]", locale.tag);
  if (locale.slots != kNone) put(text, ", slots: {}", locale.slots);
  if (locale.facing != Point{}) put(text, ", facing: {}", compass_word(locale.facing));
  text += "}\n";
}

void put_shapes(std::string& text, const Layout& layout, std::string_view heading,
                std::initializer_list<Feature::Ground> grounds) {
  std::map<std::string_view, std::string> by_kind;
  for (const Feature& feature : layout.features) {
    if (std::ranges::count(grounds, feature.ground) == 0) continue;
    const std::string outline = outline_text(feature.outline);
    if (outline.empty()) continue;
    std::string& lines = by_kind[feature.kind];
    put(lines, "    - {{kind: {}, ", feature.kind);
    if (feature.ground == Feature::Ground::kPaved) put(lines, "cost: {}, ", kPavingCost);
    // People see over these.
    const bool is_low = feature.kind == "garden" || feature.kind == "well" || feature.kind == "stall";
    if (feature.ground == Feature::Ground::kSolid && is_low) lines += "top_m: 1, ";
    lines.append(outline).append("}\n");
  }
  if (!by_kind.empty()) put(text, "  {}\n", heading);
  for (const auto& [kind, lines] : by_kind) text += lines;
}

void put_ids(std::string& text, std::string_view key, const std::vector<int>& who, const Neighbourhood& hood) {
  for (std::size_t i = 0; i < who.size(); ++i) {
    text += i == 0 ? fmt::format("  {}: [", key) : ", ";
    text += hood.people[who[i]].named.id;
  }
  if (!who.empty()) text += "]\n";
}

/// Leaves out the slightest bends, for the paving keeps her on the road between the rest.
std::vector<Point> stops_of(std::vector<Point> bends) {
  constexpr double kSlightM = 5;
  while (bends.size() > 2) {
    const auto turn_m = [&](std::size_t i) { return span(nearest_on(bends[i - 1], bends[i + 1], bends[i]), bends[i]); };
    std::size_t slightest = 1;
    for (std::size_t i = 2; i + 1 < bends.size(); ++i) slightest = turn_m(i) < turn_m(slightest) ? i : slightest;
    if (turn_m(slightest) > kSlightM && bends.size() <= kMostStops) break;
    bends.erase(bends.begin() + static_cast<std::ptrdiff_t>(slightest));
  }
  return bends;
}

}  // namespace

int day_length_s(const Country& country) {
  constexpr int kUsualS = 1440;
  constexpr int kStepS = 240;
  return std::max(kUsualS, kStepS * static_cast<int>(std::ceil(country.longest_walk_s / kLongestWalkH * 24 / kStepS)));
}

std::string town_text(const Country& country, std::string_view command) {
  std::string text = fmt::format(
      R"(# yaml-language-server: $schema=schemas/town.schema.json
# Made by `{}`. It is an ordinary town, and yours to edit.
format: 1
name: {}{}
seed: {}

# A day lasts {} minutes. With a much shorter one, the longest walks to work would make people late.
clock: {{day_length_s: {}}}

facts: {{rain: 0}}

# Metres: x runs east and z south. A building's place is at its door.
places:
)",
      command, country.neighbourhoods[0].named.name, country.towns.size() > 1 ? " and its neighbours" : "",
      static_cast<std::int64_t>(country.seed), day_length_s(country) / 60, day_length_s(country));
  for (int town = 0; town < count_of(country.towns); ++town) {
    for (const Neighbourhood& hood : country.neighbourhoods) {
      if (hood.square.town != town) continue;
      const Neighbourhood& market = country.neighbourhoods[town];
      put(text, "  # {}, {}\n", market.named.name, &hood == &market ? "round the market" : hood.named.name);
      for (const Locale& locale : hood.locales) put_place(text, locale);
      for (const Premises& premises : hood.premises) put_place(text, premises.locale);
      for (const Household& household : hood.households) put_place(text, household.home);
      text += '\n';
    }
  }
  put(text, "# A shape's `kind` says what to draw.\nlevel:\n  size_m: {}\n", point_text(country.layout.size_m));
  put_shapes(text, country.layout, "boxes:    # solid", {Feature::Ground::kSolid});
  put_shapes(text, country.layout, "water:    # with a gap under each bridge", {Feature::Ground::kWater});
  put_shapes(text, country.layout, "areas:    # people prefer those with a cost below 1, and the rest are scenery",
             {Feature::Ground::kPaved, Feature::Ground::kScenery});
  return text;
}

std::string people_text(const Neighbourhood& neighbourhood) {
  std::string text = fmt::format(
      "# yaml-language-server: $schema=../../schemas/npc.schema.json\n"
      "# The households of {}. A schedule is written out where it is first kept (&name), and shared after that "
      "(*name).\n",
      neighbourhood.named.name);
  std::map<Routine, std::string> anchors;
  std::map<std::string, int> namesakes;
  int household = kNone;
  for (const Person& person : neighbourhood.people) {
    const Household& hers = neighbourhood.households[person.household];
    if (std::exchange(household, person.household) != person.household)
      put(text, "\n# The {} household\n", hers.surname);
    put(text, "- id: {}\n  name: {}\n  like: {}\n", person.named.id, person.named.name, person.archetype);
    if (person.age != Person::Age::kAnimal) put(text, "  gender: {}\n", person.is_female ? 'f' : 'm');
    // Sheep live in their pasture.
    if (person.archetype != "sheep") put(text, "  home: {}\n", hers.home.named.id);
    if (!person.place.empty()) put(text, "  place: {}\n", person.place);
    put_ids(text, "friends", person.friends, neighbourhood);
    put_ids(text, "acquaintances", person.acquaintances, neighbourhood);
    if (person.routine.day == Routine::Day::kOwn) continue;
    std::string& anchor = anchors[person.routine];
    if (!anchor.empty()) {
      put(text, "  schedule: *{}\n", anchor);
      continue;
    }
    anchor = name_of(person.routine);
    if (const int use = ++namesakes[anchor]; use > 1) put(anchor, "_{}", use);
    put(text, "  schedule: &{}\n", anchor);
    for (const std::string& entry : entries_of(person.routine, neighbourhood.venues)) put(text, "    - {}\n", entry);
  }
  return text;
}

std::string trails_text(const Country& country) {
  std::string text =
      "# The footpaths between the towns, and who walks them. wayfarers.yaml says what those people are like.\n"
      "format: 1\ntrails:\n";
  for (const Trail& trail : country.trails) {
    const std::string& from = country.neighbourhoods[trail.path.from].named.id;
    const std::string& to = country.neighbourhoods[trail.path.to].named.id;
    put(text, "  {0}-{1}:\n    stops: [{0}, ", from, to);
    const std::vector<Point> stops = stops_of(trail.path.bends);
    for (std::size_t i = 1; i + 1 < stops.size(); ++i) put(text, "{}, ", point_text(stops[i]));
    put(text, "{}]\n    wayfarers:\n", to);
    for (const Wayfarer& wayfarer : trail.wayfarers) {
      put(text, "      - {{id: {}, name: {}, like: {}, gender: {}}}\n", wayfarer.named.id, wayfarer.named.name,
          wayfarer.archetype, wayfarer.is_female ? 'f' : 'm');
    }
  }
  return text;
}

int trail_limit_m(const Country& country) {
  constexpr int kStepM = 500;
  int limit_m = 3000;
  for (const Trail& trail : country.trails) {
    double length_m = 0;
    for (std::size_t i = 1; i < trail.path.bends.size(); ++i)
      length_m += span(trail.path.bends[i - 1], trail.path.bends[i]);
    limit_m = std::max(limit_m, kStepM * static_cast<int>(std::ceil(1.2 * length_m / kStepM)));
  }
  return limit_m;
}

}  // namespace burgh::generator

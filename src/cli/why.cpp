#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "cli/facts.hpp"
#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

constexpr std::array<std::string_view, 4> kWishKinds{"place", "home", "stroll", "company"};
constexpr std::array<std::string_view, 5> kBars{"", "shut", "taken", "no_time", "rested"};
constexpr std::array<std::string_view, 5> kBarWords{"", "shut", "someone else's turn", "does not fit her time",
                                                    "had it just now"};

std::array<std::pair<std::string_view, float>, 5> traits_in(const burgh_reasons& reasons) {
  return {{{"haste", reasons.haste},
           {"patience", reasons.patience},
           {"sociability", reasons.sociability},
           {"curiosity", reasons.curiosity},
           {"homebody", reasons.homebody}}};
}

/// The chosen one, and then by score.
std::vector<const burgh_wish*> ranked(const burgh_reasons& reasons) {
  std::vector<const burgh_wish*> wishes;
  for (const burgh_wish& wish : std::span(reasons.wishes, reasons.wish_count)) wishes.push_back(&wish);
  std::ranges::stable_sort(wishes, {}, [&](const burgh_wish* wish) {
    return std::pair(wish != reasons.wishes + reasons.chosen, -wish->score);
  });
  return wishes;
}

void print_why_json(const char* id, const burgh_reasons& reasons, std::int64_t time_ms) {
  Json json;
  json.open_object().key("id").string(id).key("time_ms").integer(time_ms).key("free").boolean(reasons.wish_count > 0);
  json.key("traits").open_object();
  for (const auto& [name, value] : traits_in(reasons)) json.key(name).number(value);
  json.close_object();
  for (const auto& [name, value] : {std::pair("from_ms", reasons.from_ms), std::pair("until_ms", reasons.until_ms)}) {
    reasons.wish_count > 0 ? json.key(name).integer(value) : json.key(name).null();
  }
  json.key("options").open_array();
  for (const burgh_wish* wish : ranked(reasons)) {
    json.open_object().key("kind").string(kWishKinds.at(wish->kind)).key("id").string_or_null(text_of(wish->id));
    json.key("chosen").boolean(wish == reasons.wishes + reasons.chosen).key("score").number(wish->score);
    json.key("appeal").number(wish->appeal).key("nearness").number(wish->nearness).key("novelty").number(wish->novelty);
    json.key("chance").number(wish->chance).key("bar").string_or_null(kBars.at(wish->bar)).close_object();
  }
  json.close_array().close_object().print();
}

void print_why(const World& world, const char* id, const burgh_reasons& reasons, std::int64_t time_ms) {
  fmt::print("{}, day {}, {}\n", printable(id), world.read_clock(time_ms).day, clock_text(world, time_ms));
  std::string traits;
  for (const auto& [name, value] : traits_in(reasons))
    traits += fmt::format("{}{} {:.2f}", traits.empty() ? "" : ", ", name, value);
  fmt::print("{}\n", traits);
  if (reasons.wish_count == 0) return fmt::print("This is not free time, so there is no choice to explain.\n");

  fmt::print("The present choice holds from {} until {}:\n", clock_text(world, reasons.from_ms),
             clock_text(world, reasons.until_ms));
  const auto figure = [](float value) { return fmt::format("{:.2f}", value); };
  std::vector<std::vector<std::string>> rows{{"option", "", "score", "appeal", "nearness", "novelty", "chance", ""}};
  for (const burgh_wish* wish : ranked(reasons)) {
    rows.push_back({std::string(kWishKinds.at(wish->kind)), text_of(wish->id), figure(wish->score),
                    figure(wish->appeal), figure(wish->nearness), figure(wish->novelty), figure(wish->chance),
                    std::string(wish == reasons.wishes + reasons.chosen ? "chosen" : kBarWords.at(wish->bar))});
  }
  print_table(rows);
}

int run_why(const Arguments& arguments) {
  World world = open_town(arguments);
  const std::int64_t time_ms = chosen_time(arguments, world);
  set_facts(arguments, world, time_ms, time_ms);
  const burgh_resident resident = chosen_residents(arguments, world).at(0);
  const char* id = world.describe(resident).id;
  const burgh_reasons reasons = world.why(resident, time_ms);
  if (arguments.has("--json")) {
    print_why_json(id, reasons, time_ms);
  } else {
    print_why(world, id, reasons, time_ms);
  }
  return kDone;
}

}  // namespace

Command why_command() {
  return {"why", "Show the scores behind a free person's present choice",
          with_time_options({town_option(), {"NPC", "", "A resident's id", Option::kRequired}, json_option()}),
          run_why};
}

}  // namespace burgh::cli

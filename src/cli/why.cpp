#include <array>

#include <fmt/core.h>

#include "cli/facts.hpp"
#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

constexpr std::array kWishFigures{"score", "appeal", "nearness", "novelty", "chance"};

/// The events of burgh_why, by their part.
struct Weighing {
  explicit Weighing(std::span<const burgh_event> reasons)
      : traits(reasons.front().fields, reasons.front().field_count) {
    if (reasons.size() == 1) return;
    from_ms = static_cast<std::int64_t>(field_number(reasons[1], "from_ms"));
    until_ms = static_cast<std::int64_t>(field_number(reasons[1], "until_ms"));
    wishes = reasons.subspan(2);
  }

  std::span<const burgh_field> traits;
  std::int64_t from_ms = 0;
  std::int64_t until_ms = 0;
  std::span<const burgh_event> wishes;  ///< The chosen one, and then by score.
};

std::string bar_words(const std::string& bar) {
  if (bar == "taken") return "someone else's turn";
  if (bar == "no_time") return "does not fit her time";
  return bar == "rested" ? "had it just now" : bar;
}

void print_why_json(const char* id, const Weighing& reasons, std::int64_t time_ms) {
  Json json;
  json.open_object().key("id").string(id).key("time_ms").integer(time_ms).key("free").boolean(!reasons.wishes.empty());
  json.key("traits").open_object();
  for (const burgh_field& trait : reasons.traits) json.key(trait.name).number(static_cast<float>(trait.number));
  json.close_object();
  for (const auto& [name, value] : {std::pair("from_ms", reasons.from_ms), std::pair("until_ms", reasons.until_ms)}) {
    reasons.wishes.empty() ? json.key(name).null() : json.key(name).integer(value);
  }
  json.key("options").open_array();
  for (const burgh_event& wish : reasons.wishes) {
    json.open_object().key("kind").string(field_text(wish, "kind"));
    json.key("id")
        .string_or_null(text_of(field_text(wish, "id")))
        .key("chosen")
        .boolean(&wish == reasons.wishes.data());
    for (const char* name : kWishFigures) json.key(name).number(static_cast<float>(field_number(wish, name)));
    json.key("bar").string_or_null(text_of(field_text(wish, "bar"))).close_object();
  }
  json.close_array().close_object().print();
}

void print_why(const World& world, const char* id, const Weighing& reasons, std::int64_t time_ms) {
  fmt::print("{}, day {}, {}\n", printable(id), world.read_clock(time_ms).day, clock_text(world, time_ms));
  std::string traits;
  for (const burgh_field& trait : reasons.traits)
    traits += fmt::format("{}{} {:.2f}", traits.empty() ? "" : ", ", trait.name, trait.number);
  fmt::print("{}\n", traits);
  if (reasons.wishes.empty()) return fmt::print("This is not free time, so there is no choice to explain.\n");

  fmt::print("The present choice holds from {} until {}:\n", clock_text(world, reasons.from_ms),
             clock_text(world, reasons.until_ms));
  std::vector<std::vector<std::string>> rows{{"option", "", "score", "appeal", "nearness", "novelty", "chance", ""}};
  for (const burgh_event& wish : reasons.wishes) {
    std::vector<std::string> row{text_of(field_text(wish, "kind")), text_of(field_text(wish, "id"))};
    for (const char* name : kWishFigures) row.push_back(fmt::format("{:.2f}", field_number(wish, name)));
    row.push_back(&wish == reasons.wishes.data() ? "chosen" : bar_words(text_of(field_text(wish, "bar"))));
    rows.push_back(std::move(row));
  }
  print_table(rows);
}

int run_why(const Arguments& arguments) {
  World world = open_town(arguments);
  const std::int64_t time_ms = chosen_time(arguments, world);
  set_facts(arguments, world, time_ms, time_ms);
  const burgh_resident resident = chosen_residents(arguments, world).at(0);
  const char* id = world.describe(resident).id;
  const Weighing reasons(world.why(resident, time_ms));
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

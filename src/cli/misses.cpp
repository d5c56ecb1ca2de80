#include <fmt/format.h>

#include "authoring/source/date_text.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"
#include "server/ledger/report.hpp"

namespace burgh::cli {
namespace {

using server::MissKind;
using TextRows = std::vector<std::vector<std::string>>;

server::MissQuery chosen_query(const Arguments& arguments) {
  server::MissQuery query{.npc = arguments.text("NPC")};
  if (arguments.has("--days")) query.days = arguments.integer("--days", 1, server::kLongestPeriodDays);
  if (arguments.has("--top")) query.top = arguments.integer("--top", 1, server::kLongestList);
  if (arguments.has("--until")) {
    const std::optional<std::int64_t> day = parse_date(arguments.text("--until"));
    if (!day)
      wrong_usage(fmt::format("--until takes a date such as 2026-03-31, not \"{}\"", arguments.text("--until")));
    query.last_day = *day;
  }
  if (arguments.has("--kind")) {
    query.kind = server::miss_kind_named(arguments.text("--kind"));
    if (query.kind.value_or(MissKind::kLine) == MissKind::kLine) {
      wrong_usage(fmt::format("--kind takes {}", server::kMissKindList));
    }
  }
  return query;
}

std::string percent(const server::MissTally& tally) {
  return tally.rate() ? fmt::format("{:.1f}%", 100 * *tally.rate()) : "-";
}

std::string word_or_none(const std::string& word) {
  return word.empty() ? "(no words)" : shortened(word, 24);
}

void print_missed_at(const char* title, const std::vector<server::MissedAt>& groups) {
  TextRows rows{{title, "Misses", "Lines", "Rate", "Before", "Words", "What to do about the first"}};
  for (const server::MissedAt& group : groups) {
    std::vector<std::string> words;
    for (const auto& [word, count] : group.words) words.push_back(word_or_none(word));
    rows.push_back({group.id.empty() ? "(elsewhere)" : group.id, std::to_string(group.now.misses()),
                    std::to_string(group.now.lines()), percent(group.now), percent(group.before),
                    fmt::format("{}", fmt::join(words, ", ")), group.advice.message});
  }
  if (groups.empty()) return;
  fmt::print("\n");
  print_table(rows);
}

void print_report(const server::MissReport& report) {
  fmt::print("{} to {}: ", format_date(report.first_day), format_date(report.last_day()));
  if (report.now.lines() == 0) {
    fmt::print("{}\n", report.keep_days == 0 ? "nothing is recorded, since the town's miss_days is 0"
                                             : "no lines. `burgh talk` and `burgh serve` record them.");
    return;
  }
  fmt::print("{} of {} missed, {}. The {} before: {}.\n", report.now.misses(), counted(report.now.lines(), "line"),
             percent(report.now), counted(report.days.size(), "day"),
             report.before.rate() ? percent(report.before) : "no lines");
  std::vector<std::string> kinds;
  for (std::size_t i = 0; i + 1 < report.now.counts.size(); ++i) {
    kinds.push_back(fmt::format("{} {}", server::kMissKindNames.at(i), report.now.counts.at(i)));
  }
  fmt::print("{}\n", fmt::join(kinds, ", "));
  if (report.words.empty()) return;

  TextRows rows{{"Word", "Kind", "Times", "Before", "Mostly to", "What to do"}};
  for (const server::MissedWord& word : report.words) {
    rows.push_back({word_or_none(word.word), std::string(name_of(word.kind)), std::to_string(word.count),
                    std::to_string(word.before), word.npcs.front().first, word.advice.message});
  }
  fmt::print("\n");
  print_table(rows);
  print_missed_at("Character", report.npcs);
  print_missed_at("Place", report.places);
}

int run_misses(const Arguments& given) {
  Arguments arguments = given;
  if (!arguments.has("TOWN")) arguments.set("TOWN", {"."});
  if (arguments.has("--json") && arguments.has("--csv")) wrong_usage("give --json or --csv, but not both");
  const server::MissQuery query = chosen_query(arguments);
  const Pack pack = read_pack_of_town(arguments);
  server::LedgerStore store(chosen_database(arguments));
  const server::MissReport report = server::make_report(store, pack, query);
  // The game may have added her, so an id is doubted only when the ledger has nothing of it.
  if (!query.npc.empty() && report.now.lines() == 0) chosen_residents(arguments, World(TownPack(pack.bytes())));
  if (arguments.has("--json")) {
    fmt::print("{}\n", report_json(report));
  } else if (arguments.has("--csv")) {
    fmt::print("{}", report_csv(report));
  } else {
    print_report(report);
  }
  return kDone;
}

}  // namespace

Command misses_command() {
  return {"misses",
          "Report what players said that was not answered, and what to do about it",
          {{"TOWN", "", "A town's folder, or a built pack (default: this folder)"},
           {"NPC", "", "Only what was said to this resident"},
           {"--days", "N", "The length of the period (default: 7)"},
           {"--until", "YYYY-MM-DD", "Its last day, in UTC (default: today)"},
           {"--top", "N", "The length of each list (default: 50)"},
           {"--kind", "KIND", fmt::format("List only {}", server::kMissKindList)},
           database_option(),
           {"--csv", "", "Print CSV"},
           json_option()},
          run_misses};
}

}  // namespace burgh::cli

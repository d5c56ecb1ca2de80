#include "authoring/generator/routines.hpp"

#include <array>

#include <fmt/core.h>

#include "authoring/generator/yaml_text.hpp"

namespace burgh::generator {

std::string name_of(const Routine& routine) {
  constexpr std::array<std::string_view, 10> kDays{"own",   "shop",    "early", "late",      "labour",
                                                   "house", "retired", "play",  "day_watch", "night_watch"};
  constexpr std::array<std::string_view, 3> kLeisures{"", "_and_square", "_and_inn"};
  return fmt::format("{}{}", kDays[static_cast<int>(routine.day)], kLeisures[static_cast<int>(routine.leisure)]);
}

std::vector<std::string> entries_of(const Routine& routine, const Venues& venues) {
  const auto entry = [&](std::string_view key, double hour, std::string_view rest) {
    const int minute = (static_cast<int>(hour * 60) + routine.late_min) % (24 * 60);
    return fmt::format("{{{}: \"{:02}:{:02}\", {}}}", key, minute / 60, minute % 60, rest);
  };
  const auto at = [&](double hour, std::string_view rest) { return entry("at", hour, rest); };
  const auto leave = [&](double hour, std::string_view rest) { return entry("leave", hour, rest); };
  constexpr std::string_view kWork = "do: work";
  constexpr std::string_view kSleep = "do: sleep";
  constexpr std::string_view kSit = "place: home, do: sit";
  std::string free(kSit);
  if (routine.leisure == Routine::Leisure::kSquare) free = fmt::format("place: {}, movement: free", venues.square);
  if (routine.leisure == Routine::Leisure::kTaproom) {
    free = fmt::format("place: {}, do: drink, movement: {{kind: free, leash_m: 10}}", venues.inn);
  }
  const std::string patrol = fmt::format("place: {}, do: work, movement: {{kind: patrol, waypoints: {}, pause_s: 6}}",
                                         venues.square, points_text(venues.beat));
  switch (routine.day) {
    case Routine::Day::kOwn:
      break;
    case Routine::Day::kShop:
      return {at(7.5, kWork), leave(18, free), at(22.5, kSleep)};
    case Routine::Day::kEarly:
      return {at(4.5, kWork), leave(15, free), at(20.5, kSleep)};
    case Routine::Day::kLate:
      return {at(10, kWork), leave(23.75, kSleep)};
    case Routine::Day::kLabour:
      return {at(7, "do: work, days: [mon, tue, wed, thu, fri, sat]"), at(10, free + ", days: sun"), leave(17, free),
              at(22, kSleep)};
    case Routine::Day::kHouse:
      return {at(6, kWork), leave(8.5, free), at(14, kWork), at(19, kSit), at(22, kSleep)};
    case Routine::Day::kRetired:
      return {at(6.5, "do: eat"), at(11, free), at(20.5, kSleep)};
    case Routine::Day::kChild:
      return {at(7, "do: play"), leave(13, routine.leisure == Routine::Leisure::kHome ? "do: play" : free),
              at(19, "do: eat"), at(20, kSleep)};
    case Routine::Day::kDayWatch:
      return {at(6, patrol), leave(18, "do: sit"), at(23, kSleep)};
    case Routine::Day::kNightWatch:
      return {leave(6, kSleep), at(15, "do: sit"), at(18, patrol)};
  }
  return {};
}

}  // namespace burgh::generator

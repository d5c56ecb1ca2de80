#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/generator/plane.hpp"

namespace burgh::generator {

/// The shape of someone's day. Those of a neighbourhood who have the same one share a schedule.
struct Routine {
  enum class Day { kOwn, kShop, kEarly, kLate, kLabour, kHouse, kRetired, kChild, kDayWatch, kNightWatch };
  enum class Leisure { kHome, kSquare, kTaproom };
  Day day = Day::kOwn;  ///< By default she keeps her archetype's.
  Leisure leisure = Leisure::kHome;
  int late_min = 0;  ///< How far her hours run behind the usual ones.

  friend auto operator<=>(const Routine&, const Routine&) = default;
};

/// No walk takes longer than this on the town's clock. Every routine leaves half as much again for each.
inline constexpr double kLongestWalkH = 1.5;

/// The places that a neighbourhood's routines name.
struct Venues {
  std::string square;
  std::string inn;
  std::vector<Point> beat;  ///< From the square.
};

/// Such as `labour_and_inn`.
[[nodiscard]] std::string name_of(const Routine& routine);
/// The schedule's entries, each as a line of YAML.
[[nodiscard]] std::vector<std::string> entries_of(const Routine& routine, const Venues& venues);

}  // namespace burgh::generator

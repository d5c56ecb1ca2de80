#pragma once

// How `where` and `sim` show people.

#include <array>
#include <string_view>
#include <vector>

#include "burgh/burgh.hpp"
#include "cli/json.hpp"

namespace burgh::cli {

inline constexpr std::array<std::string_view, 4> kActivities{"idle", "travel", "dwell", "follow"};

struct Sighting {
  burgh_resident resident;
  burgh_status status;
};

/// Adds members to an open object.
void add_where(Json& json, const World& world, const std::vector<Sighting>& sightings, std::int64_t time_ms);
void print_where(const World& world, const std::vector<Sighting>& sightings, std::int64_t time_ms);

}  // namespace burgh::cli

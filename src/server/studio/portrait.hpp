#pragma once

// One resident, as a writer wants to see her.

#include <string>

#include "burgh/burgh.hpp"

namespace burgh::server {

/// What she does and where she walks, from midnight to midnight.
[[nodiscard]] std::string day_json(const World& world, const std::string& npc_id, std::int64_t day);
/// Her traits, where she is at a moment, and why.
[[nodiscard]] std::string why_json(const World& world, const std::string& npc_id, std::int64_t time_ms);

}  // namespace burgh::server

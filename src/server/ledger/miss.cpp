#include "server/ledger/miss.hpp"

#include <algorithm>
#include <chrono>

namespace burgh::server {

std::optional<MissKind> miss_kind_named(std::string_view name) {
  const auto* found = std::ranges::find(kMissKindNames, name);
  if (found == kMissKindNames.end()) return std::nullopt;
  return static_cast<MissKind>(found - kMissKindNames.begin());
}

std::int64_t ledger_today() {
  return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()).time_since_epoch().count();
}

}  // namespace burgh::server

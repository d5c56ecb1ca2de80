#pragma once

#include <filesystem>
#include <optional>

#include "opensim/convert/install.hpp"
#include "runtime/core/time.hpp"

namespace burgh::opensim {

/// Writes a town in a folder that is new or empty: a flat map for each region, and a resident for each actor. Its clock
/// agrees with the actors' at `now_ms`. What a town cannot say is reported.
[[nodiscard]] std::optional<Converted> import_town(const std::filesystem::path& source,
                                                   const std::filesystem::path& destination, TimeMs now_ms,
                                                   Diagnostics& diagnostics);

}  // namespace burgh::opensim

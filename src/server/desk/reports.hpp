#pragma once

// What the routes say of a town, as JSON.

#include <span>
#include <string>

#include "server/desk/points.hpp"
#include "server/desk/scholar.hpp"

namespace burgh::server::desk {

/// `texts` are those that were checked in place of the files.
[[nodiscard]] std::string diagnostics_json(const TownFolder& folder, std::span<const Diagnostic> diagnostics,
                                           const UnsavedFiles::Texts& texts);
[[nodiscard]] std::string outline_json(const TownFolder& folder, const Study& study);
[[nodiscard]] std::string points_json(std::span<const MovablePoint> points);
[[nodiscard]] std::string coverage_json(const TownFolder& folder, const Study& study);
/// Of the whole town, or around one character.
[[nodiscard]] std::string graph_json(const TownFolder& folder, const Study& study,
                                     const std::optional<std::string>& npc_id);

}  // namespace burgh::server::desk

#pragma once

// The roster: the characters whom the owner of a lot may place.

#include <memory>
#include <vector>

#include "authoring/town/cast.hpp"

namespace burgh {

/// The entries of Burgh's own personas that are on the roster, but for those whose ids the town's characters have.
[[nodiscard]] std::vector<yaml::Value> shipped_personas(Draft& draft, Cast& cast);

/// Reports whoever is on the roster and could not be placed.
void check_roster(Draft& draft, const Cast& cast);

}  // namespace burgh

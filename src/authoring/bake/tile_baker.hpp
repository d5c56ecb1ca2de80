#pragma once

#include <vector>

#include "authoring/bake/patch.hpp"
#include "authoring/bake/survey.hpp"

namespace burgh::bake {

/// Bakes one tile with Recast. Its patches are joined to each other, by their place in the list, and to no others.
[[nodiscard]] Result<std::vector<Patch>> bake_tile(const Survey& survey, std::size_t tile);

}  // namespace burgh::bake

#pragma once

#include <span>
#include <vector>

#include "authoring/bake/patch.hpp"
#include "authoring/bake/survey.hpp"

namespace burgh::bake {

/// Turns joined patches into records, with the islands and bends that searches need.
Baked make_faces(const Survey& survey, const std::vector<Patch>& patches, std::span<const Threshold> thresholds);

}  // namespace burgh::bake

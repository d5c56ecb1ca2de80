#pragma once

#include <vector>

#include "authoring/bake/patch.hpp"
#include "authoring/bake/survey.hpp"

namespace burgh::bake {

/// Adds the plain tiles, as a few large rectangles.
void add_plain_tiles(const Survey& survey, std::vector<Patch>& patches);

/// Joins patches that meet at the edge of a tile, splitting sides so that each has one patch across it.
void join_tiles(const Survey& survey, std::vector<Patch>& patches);

/// Merges level neighbours that are convex together, which leaves a search fewer faces to cross.
void merge_patches(std::vector<Patch>& patches);

}  // namespace burgh::bake

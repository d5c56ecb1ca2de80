#pragma once

#include <vector>

#include "authoring/generator/country.hpp"
#include "authoring/starter/starter.hpp"

namespace burgh::generator {

/// Those of the archetypes, talk files and templates under `files` that a country has a use for, with its names in.
[[nodiscard]] std::vector<NewFile> stock_files(const Country& country);

}  // namespace burgh::generator

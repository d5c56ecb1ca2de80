#pragma once

#include <filesystem>

#include "harness/harness.hpp"

namespace burgh::bench {

/// Turns Crossfire's conversations into a town, and asks everyone about each of her keywords and answers.
void measure_crossfire(const std::filesystem::path& data, Report& report);

}  // namespace burgh::bench

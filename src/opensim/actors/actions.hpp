#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "opensim/actors/lsl_values.hpp"

namespace burgh::opensim {

/// Why the controller would skip an action; empty if it would not.
[[nodiscard]] std::string action_fault(std::string_view action);
/// In lower case.
[[nodiscard]] std::string verb_of(std::string_view action);
/// What follows the verb, up to the next bar.
[[nodiscard]] std::string_view argument_of(std::string_view action);
/// Where an action takes her, if it is one that travels.
[[nodiscard]] std::optional<RegionPoint> destination_of(std::string_view action);

}  // namespace burgh::opensim

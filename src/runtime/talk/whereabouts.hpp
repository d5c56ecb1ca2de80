#pragma once

// Where people and places are, as a neighbour would tell it.

#include <span>
#include <string_view>

#include "runtime/pack/match_records.hpp"
#include "runtime/talk/turn.hpp"

namespace burgh {

/// The resident with this id, or else the place.
[[nodiscard]] Namesake find_namesake(const Pack& pack, std::string_view id);
[[nodiscard]] std::string_view id_of(const Pack& pack, Namesake sought);

/// The nearest that is in town, or else someone who is away. Neither is set when there is nobody to speak of.
[[nodiscard]] Namesake choose_namesake(const Turn& turn, std::span<const Namesake> namesakes);

/// Adds a `position` event, unless she is away or the place does not exist.
void report_position(Turn& turn, Namesake sought);
/// Adds beats that tell where she usually is and where she is now. Of a place that does not exist it says nothing.
void say_whereabouts(Turn& turn, Namesake sought);

}  // namespace burgh

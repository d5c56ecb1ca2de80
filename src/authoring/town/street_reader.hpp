#pragma once

#include "authoring/town/cast.hpp"

namespace burgh {

/// Reads the town's `street` key into `draft.street`. It follows the places and comes before the scripts.
void read_street(Draft& draft, const yaml::Value& street, const Cast& cast);
/// A day's `neg`.
[[nodiscard]] Range<Word> read_quarrels(Draft& draft, const yaml::Value& neg);
/// Reads each character's gender, category and ties, once all the residents are in.
void read_standings(Draft& draft, const Cast& cast);
/// Keeps what sight needs of the levels, and checks the playlets. It follows all else that a plan needs.
void finish_street(Draft& draft, bool has_plan);

}  // namespace burgh

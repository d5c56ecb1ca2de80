#pragma once

// Who can say each line of a greeting, a chat or a playlet, and to whom.

#include <functional>
#include <span>
#include <vector>

#include "runtime/talk/turn.hpp"

namespace burgh {

/// Keeps one of each run of people whom a `count` made alike.
[[nodiscard]] std::vector<Speaker> without_doubles(std::vector<Speaker> people);

using StreetLineVisitor = std::function<void(const Speaker&, const Beat&, std::span<const NamedPerson>)>;

/// Visits each line with each speaker and each set of names that it can have, perhaps more than once. A playlet's line
/// that could have too many comes with none.
void visit_street_lines(const Pack& pack, const std::vector<Speaker>& everyone, const StreetLineVisitor& visit);

}  // namespace burgh

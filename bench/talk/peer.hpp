#pragma once

#include <span>

#include "talk/workload.hpp"

namespace burgh::bench {

/// RiveScript's seconds for one line. It throws if a line that has a keyword does not get that topic's answer.
double run_rivescript(std::span<const Subject> subjects, std::span<const Line> lines, int passes);

}  // namespace burgh::bench

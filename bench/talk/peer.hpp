#pragma once

#include <span>

#include "talk/workload.hpp"

namespace burgh::bench {

enum class Triggers {
  kAnywhere,   ///< `[*] (a|b) [*]`, which finds keywords in sentences, as Burgh does.
  kWholeLine,  ///< `(a|b)`, which misses most of them, and is far quicker.
};

/// RiveScript's seconds for one line. It throws if a line that the triggers should find gets another answer.
double run_rivescript(std::span<const Subject> subjects, std::span<const Line> lines, Triggers triggers);

}  // namespace burgh::bench

#pragma once

#include "harness/harness.hpp"

namespace burgh::bench {

/// What changes of a fact cost those who read it and those who do not.
void measure_facts(int residents, int changes, Report& report);

}  // namespace burgh::bench

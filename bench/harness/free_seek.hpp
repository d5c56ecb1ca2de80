#pragma once

#include "harness/harness.hpp"

namespace burgh::bench {

/// Reports a cold seek of 2,400 free people, on a 24-minute day and a real-time one, in DetourCrowd ticks of that many.
/// `peer_seconds` is what DetourCrowd takes for one agent in one tick.
void measure_free_seek(const Flags& flags, double peer_seconds, Report& report);

}  // namespace burgh::bench

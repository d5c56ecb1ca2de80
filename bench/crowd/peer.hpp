#pragma once

#include <functional>

#include "crowd/judge.hpp"

namespace burgh::bench {

/// Takes the time and everyone's position after a tick.
using Watcher = std::function<void(std::int64_t time_ms, std::span<const Vec2> positions)>;

/// Walks the trips with DetourCrowd. Gives the seconds that each tick after the warm-up took.
std::vector<double> run_detour_crowd(const Pack& pack, const std::vector<Traveller>& travellers, std::int64_t start_ms,
                                     int ticks, bool avoids, const Watcher& watch);

}  // namespace burgh::bench

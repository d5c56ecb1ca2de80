#pragma once

#include <cstdint>
#include <vector>

#include "burgh/burgh.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh::bench {

inline constexpr int kFramesASecond = 60;

constexpr std::int64_t frame_ms(std::int64_t start_ms, int frame) {
  return start_ms + std::int64_t{frame} * 1000 / kFramesASecond;
}

struct PeerRun {
  std::vector<double> tick_seconds;
  double walking_share = 0;
  double median_lag_m = 0;  ///< How far the agents end from where Burgh has the same people.
};

/// Has DetourCrowd walk everyone in the world through her own trips, on the pack's navigation mesh.
PeerRun run_detour_crowd(const Pack& pack, const World& world, std::int64_t start_ms, int ticks);

}  // namespace burgh::bench

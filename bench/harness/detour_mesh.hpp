#pragma once

#include <memory>

#include <DetourCrowd.h>
#include <DetourNavMesh.h>

#include "runtime/pack/pack.hpp"

namespace burgh::bench {

/// The baked ground of a pack's first map, which must be level, as a peer needs it. Faces with more corners than
/// Detour allows are split as Recast would split them.
std::unique_ptr<dtNavMesh> detour_mesh(const Pack& pack);

/// As in Recast's demo, but for its optional separation.
dtCrowdAgentParams agent_params(const Pack& pack);

}  // namespace burgh::bench

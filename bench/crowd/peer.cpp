#include "crowd/peer.hpp"

#include <array>
#include <stdexcept>

#include <DetourCrowd.h>

#include "harness/detour_mesh.hpp"
#include "harness/harness.hpp"

namespace burgh::bench {
namespace {

// An agent has the allowances that a body has: she may hurry when she is late, and she finishes one trip before she
// starts the next, unless she is very late.
constexpr float kHurry = 1.3F;
constexpr float kThereM = 0.6F;
constexpr std::int64_t kMostLagMs = 10'000;

/// The length of the way that an agent has left, as far as she can see it.
float left_m(const dtCrowdAgent& agent, const dtCrowd& crowd) {
  constexpr int kMostCorners = 32;
  std::array<Vec3, kMostCorners> corners;
  int count = 0;
  crowd.getNavMeshQuery()->findStraightPath(agent.npos, agent.corridor.getTarget(), agent.corridor.getPath(),
                                            agent.corridor.getPathCount(), &corners[0].x, nullptr, nullptr, &count,
                                            kMostCorners);
  float metres = 0;
  for (int i = 1; i < count; ++i) metres += distance(corners[i - 1], corners[i]);
  return metres;
}

/// What a game would do each tick. It is not timed.
void direct(dtCrowd& crowd, int number, const std::vector<Trip>& trips, std::size_t& begun, std::int64_t now_ms) {
  dtCrowdAgent& agent = *crowd.getEditableAgent(number);
  if (agent.targetState == DT_CROWDAGENT_TARGET_FAILED ||
      (agent.targetState == DT_CROWDAGENT_TARGET_VALID && agent.partial)) {
    throw std::runtime_error("DetourCrowd found only part of a way, so its arrivals would not compare");
  }
  const Trip* trip = begun == 0 ? nullptr : &trips[begun - 1];
  const bool done = trip == nullptr || length(trip->to - Vec2{agent.npos[0], agent.npos[2]}) < kThereM;
  if (begun < trips.size() && now_ms >= trips[begun].leave_ms + (done ? 0 : kMostLagMs)) {
    trip = &trips[begun++];
    const Vec3 wanted = raised(trip->to, 0);
    Vec3 target;
    dtPolyRef polygon = 0;
    crowd.getNavMeshQuery()->findNearestPoly(&wanted.x, crowd.getQueryHalfExtents(), crowd.getFilter(0), &polygon,
                                             &target.x);
    if (polygon == 0) throw std::runtime_error("a trip ends off the navigation mesh");
    crowd.requestMoveTarget(number, polygon, &target.x);
    agent.params.maxSpeed = trip->speed_m_s;
  } else if (trip != nullptr && !done && (now_ms / (1000 / kTicksASecond) + number) % 8 == 0) {
    const bool late = left_m(agent, crowd) > trip->speed_m_s * static_cast<float>(trip->arrive_ms - now_ms) / 1000;
    agent.params.maxSpeed = trip->speed_m_s * (late ? kHurry : 1);
  }
}

}  // namespace

std::vector<double> run_detour_crowd(const Pack& pack, const std::vector<Traveller>& travellers, std::int64_t start_ms,
                                     int ticks, bool avoids, const Watcher& watch) {
  const auto agents = static_cast<int>(travellers.size());
  const auto mesh = detour_mesh(pack);
  dtCrowdAgentParams params = agent_params(pack);
  if (!avoids) params.updateFlags &= ~DT_CROWD_OBSTACLE_AVOIDANCE;
  dtCrowd crowd;
  if (!crowd.init(agents, params.radius, mesh.get())) throw std::runtime_error("DetourCrowd did not start");
  for (int i = 0; i < agents; ++i) {
    const Vec3 start = raised(travellers[i].start, 0);
    if (crowd.addAgent(&start.x, &params) != i || crowd.getAgent(i)->state != DT_CROWDAGENT_STATE_WALKING) {
      throw std::runtime_error("an agent starts off the navigation mesh");
    }
  }

  std::vector<double> seconds;
  std::vector<std::size_t> begun(agents);
  std::vector<Vec2> positions(agents);
  for (int tick = 1; tick <= kWarmUpTicks + ticks; ++tick) {
    for (int i = 0; i < agents; ++i) direct(crowd, i, travellers[i].trips, begun[i], tick_ms(start_ms, tick));
    const double spent = cpu_seconds_of([&] { crowd.update(1.0F / kTicksASecond, nullptr); });
    if (tick <= kWarmUpTicks) continue;
    seconds.push_back(spent);
    for (int i = 0; i < agents; ++i) positions[i] = {crowd.getAgent(i)->npos[0], crowd.getAgent(i)->npos[2]};
    watch(tick_ms(start_ms, tick), positions);
  }
  return seconds;
}

}  // namespace burgh::bench

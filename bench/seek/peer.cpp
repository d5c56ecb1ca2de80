#include "seek/peer.hpp"

#include <array>
#include <cmath>
#include <stdexcept>

#include <DetourCrowd.h>

#include "harness/detour_mesh.hpp"
#include "harness/harness.hpp"

namespace burgh::bench {
namespace {

using Floats = std::array<float, 3>;

/// Ticks in which the agents plan and get up to speed. They are not timed.
constexpr int kWarmUpTicks = kFramesASecond;

Floats floats(const burgh_waypoint& point) {
  return {point.spot.position.x, point.spot.position.y, point.spot.position.z};
}

float flat_gap(const float* a, const float* b) {
  return std::hypot(a[0] - b[0], a[2] - b[2]);
}

/// A new target for an agent: the next corner of her route. DetourCrowd plans only locally, and its manual asks for
/// such targets on long trips. So the peer is spared the long searches that Burgh pays for.
struct Order {
  int agent = 0;
  dtPolyRef polygon = 0;
  Floats target{};
  float speed_m_s = 0;
};

void add_orders(const dtCrowd& crowd, int agent, const std::vector<burgh_waypoint>& route,
                std::vector<std::vector<Order>>& orders) {
  for (std::size_t i = 1; i < route.size(); ++i) {
    const auto tick = static_cast<std::size_t>((route[i - 1].time_ms - route[0].time_ms) * kFramesASecond / 1000);
    if (tick >= orders.size()) return;
    const float length_m = flat_gap(floats(route[i - 1]).data(), floats(route[i]).data());
    if (length_m == 0) continue;
    Order order{agent, 0, {}, 1000 * length_m / static_cast<float>(route[i].time_ms - route[i - 1].time_ms)};
    crowd.getNavMeshQuery()->findNearestPoly(floats(route[i]).data(), crowd.getQueryHalfExtents(), crowd.getFilter(0),
                                             &order.polygon, order.target.data());
    if (order.polygon == 0) throw std::runtime_error("a route leaves the navigation mesh");
    orders[tick].push_back(order);
  }
}

void tick(dtCrowd& crowd, const std::vector<Order>& orders) {
  for (const Order& order : orders) {
    crowd.getEditableAgent(order.agent)->params.maxSpeed = order.speed_m_s;
    crowd.requestMoveTarget(order.agent, order.polygon, order.target.data());
  }
  crowd.update(1.0F / kFramesASecond, nullptr);
}

}  // namespace

PeerRun run_detour_crowd(const Pack& pack, const World& world, std::int64_t start_ms, int ticks) {
  const int agents = static_cast<int>(world.describe().resident_count);
  const auto mesh = detour_mesh(pack);
  const dtCrowdAgentParams params = agent_params(pack);
  dtCrowd crowd;
  if (!crowd.init(agents, params.radius, mesh.get())) throw std::runtime_error("DetourCrowd did not start");

  const std::int64_t first_ms = frame_ms(start_ms, -kWarmUpTicks);
  const std::int64_t last_ms = frame_ms(start_ms, ticks);
  std::vector<std::vector<Order>> orders(kWarmUpTicks + ticks);
  for (int i = 0; i < agents; ++i) {
    const auto route = world.route(world.resident_at(i), first_ms, last_ms - first_ms + 60'000);
    if (crowd.addAgent(floats(route.front()).data(), &params) != i ||
        crowd.getAgent(i)->state != DT_CROWDAGENT_STATE_WALKING) {
      throw std::runtime_error("an agent starts off the navigation mesh");
    }
    add_orders(crowd, i, route, orders);
  }

  PeerRun run;
  for (int i = 0; i < kWarmUpTicks; ++i) tick(crowd, orders[i]);
  for (int i = 0; i < ticks; ++i)
    run.tick_seconds.push_back(cpu_seconds_of([&] { tick(crowd, orders[kWarmUpTicks + i]); }));

  std::vector<double> lags_m;
  for (int i = 0; i < agents; ++i) {
    const dtCrowdAgent& agent = *crowd.getAgent(i);
    const burgh_waypoint planned{last_ms, world.where(world.resident_at(i), last_ms).pose.spot};
    lags_m.push_back(flat_gap(agent.npos, floats(planned).data()));
    if (std::hypot(agent.vel[0], agent.vel[2]) > 0.2F) run.walking_share += 1.0 / agents;
  }
  run.median_lag_m = percentile(lags_m, 0.5);
  return run;
}

}  // namespace burgh::bench

#include "runtime/plan/lookout/track.hpp"

#include <algorithm>

#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

void widen(Track& track, Vec3 at, float by_m) {
  track.min = {std::min(track.min.x, at.x - by_m), std::min(track.min.z, at.z - by_m)};
  track.max = {std::max(track.max.x, at.x + by_m), std::max(track.max.z, at.z + by_m)};
}

}  // namespace

TimeMs lay_tracks(Plan& plan, Ref<Resident> resident, TimeMs from_ms, TimeMs until_ms, std::vector<Track>& tracks) {
  tracks.clear();
  const auto id_hash = static_cast<std::uint32_t>(hash_text(plan.subject(resident).id));
  Leg leg = plan.leg(resident, from_ms);
  const TimeMs still_until_ms = leg.kind == Leg::Kind::kStand ? leg.end_ms : from_ms;
  Track* track = nullptr;
  for (TimeMs now_ms = from_ms; now_ms < until_ms;) {
    if (track == nullptr && leg.present) {
      const Spot start = leg.spot(now_ms);
      track = &tracks.emplace_back(Track{.resident = resident, .id_hash = id_hash, .from_ms = now_ms});
      track->points.push_back({now_ms, start});
      track->min = track->max = {start.at.x, start.at.z};
    }
    now_ms = std::min(leg.end_ms, until_ms);
    const Leg next = now_ms < until_ms ? plan.leg(resident, now_ms) : leg;
    if (track != nullptr) {
      if (const auto haunt = haunt_of(plan, plan.tools().pack, resident, leg)) {
        widen(*track, haunt->centre, haunt->radius_m);
      }
      track->leaves = !next.present || next.map != leg.map;
      if (track->leaves || now_ms == until_ms) {
        add_point(track->points, {now_ms, leg.spot(now_ms)});
        for (const RoutePoint& point : track->points) widen(*track, point.spot.at, 0);
        track->until_ms = now_ms;
        track = nullptr;
      } else {
        add_turn(track->points, leg, next);
      }
    }
    leg = next;
  }
  return still_until_ms;
}

void Track::tell(Plan& plan, TimeMs time_ms) {
  const TimeMs shown_ms = std::max(time_ms, from_ms);
  const Command command = plan.overlay().command(resident, shown_ms);
  const Leg leg = plan.leg(resident, shown_ms);
  const bool walks = leg.kind == Leg::Kind::kWalk;
  told.set_off_ms = leg.set_off_ms;
  told.arrive_ms = walks ? leg.arrive_ms : -kNever;
  told.from = leg.from;
  told.to = walks ? leg.to : leg.from;
  told.haunt = haunt_of(plan, plan.tools().pack, resident, leg).value_or(Haunt{});
  told.talking = command.hold != nullptr;

  const auto first = std::ranges::upper_bound(points, shown_ms, {}, &RoutePoint::time_ms) - 1;
  const auto furthest = first + std::min<std::ptrdiff_t>(points.end() - first, told.talking ? 2 : kMostToldPoints) - 1;
  const auto last = std::ranges::lower_bound(first + 1, furthest, time_ms + kLookAheadMs, {}, &RoutePoint::time_ms);
  told.first = &*first;
  told.count = static_cast<std::uint8_t>(last - first + 1);
  told.leaves = leaves && last + 1 == points.end();

  told.until_ms =
      time_ms < from_ms
          ? from_ms
          : std::min({first[1].time_ms, leg.end_ms, command.next_ms,
                      told.talking ? command.hold->held_until_ms : kNever, plan.next_clock_change(resident, time_ms)});
  if (last != furthest) told.until_ms = std::min(told.until_ms, last->time_ms - kLookAheadMs + 1);
}

bool Track::is_in(const Vicinity& vicinity, TimeMs time_ms) const {
  const auto is_within = [&](Vec3 at, float radius_m) {
    Vec3 way = at - vicinity.centre.at;
    if (vicinity.any_height) way.y = 0;
    return dot(way, way) <= radius_m * radius_m;
  };
  if (told.haunt.radius_m > 0 && is_within(told.haunt.centre, vicinity.radius_m + told.haunt.radius_m)) return true;
  return is_within(position(time_ms), vicinity.radius_m);
}

bool Track::enters(const Vicinity& vicinity, TimeMs time_ms) const {
  Vec3 from = position(time_ms);
  const std::span<const RoutePoint> ahead = told_points();
  for (std::size_t i = 1; i < ahead.size(); ++i) {
    const Vec3 to = ahead[i].spot.at;
    const bool jumps = ahead[i].time_ms - ahead[i - 1].time_ms == 1;
    if (passes_through(vicinity, jumps ? to : from, to)) return true;
    from = to;
  }
  return false;
}

}  // namespace burgh

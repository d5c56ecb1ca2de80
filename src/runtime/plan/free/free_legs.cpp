#include "runtime/plan/free/free_legs.hpp"

#include <algorithm>

#include "runtime/plan/free/outing.hpp"
#include "runtime/plan/leg_writer.hpp"

namespace burgh {
namespace {

using leisure::Idler;
using leisure::Visit;
using Kind = FreeOption::Kind;

/// It lasts until the next call.
const Path& path_of(const Idler& her, const Visit& visit) {
  const leisure::Grounds& grounds = her.grounds;
  const leisure::Passage* door = visit.through_door ? visit.bid.door : nullptr;
  PlanTools& tools = her.forecast.setting.tools;
  Path& path = tools.free_path;
  grounds.find_path(her.town, tools.navigator, leisure::unhindered(her.town, her.subject.persona),
                    door != nullptr ? grounds.berth(door->inside) : visit.from, visit.to, path);
  if (door != nullptr) {
    path.front().link = door->link;
    path.front().back = door->back != 0;
    path.insert(path.begin(), {grounds.spot(visit.from)});
  }
  return path;
}

/// The share by which each step must be slower, for her not to be early.
double dawdle(const Pack& pack, const Path& path, const Visit& visit) {
  if (visit.earliest_ms <= visit.set_off_ms) return 0;
  TimeMs early_ms = visit.earliest_ms - visit.set_off_ms;
  TimeMs walking_ms = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const TimeMs span_ms = step_ms(pack, path[i - 1], path[i], visit.bid.pace_m_s);
    early_ms -= span_ms;
    if (!is_jump(pack, path[i])) walking_ms += span_ms;
  }
  return early_ms > 0 && walking_ms > 0 ? static_cast<double>(early_ms) / static_cast<double>(walking_ms) : 0;
}

float standing_yaw(const Visit& visit) {
  const bool looks_ahead = visit.to_door || visit.bid.option.kind == Kind::kStroll;
  return looks_ahead && visit.from.at != visit.to.at ? yaw_towards(visit.from.at, visit.to.at) : visit.to.yaw;
}

Ref<Place> place_of(const Idler& her, const Visit& visit) {
  const Place& place = her.town[visit.bid.option.place];
  if (visit.to_door || place.id.empty()) return {};
  // Where the town has counted the room, only those in its slots are at the place.
  const bool has_slots = (place.flags & Place::kCounted) != 0 && place.slots > 0;
  return visit.bid.option.kind == Kind::kHome && has_slots ? Ref<Place>() : visit.bid.option.place;
}

void stand(const Idler& her, const Visit& visit, TimeMs from_ms, TimeMs until_ms, Legs& legs) {
  LegWriter writer(her.town, legs, her.grounds.spot(visit.to), from_ms, standing_yaw(visit));
  const std::size_t before = legs.size();
  writer.stand_until(std::min(visit.spoilt_ms, until_ms));
  if (legs.size() > before) {
    legs.back().place = place_of(her, visit);
    legs.back().follows = visit.bid.option.kind == Kind::kCompany;
  }
  writer.stand_until(until_ms);
}

}  // namespace

void free_legs(const Forecast& forecast, const Entry& entry, const Stay& stay, TimeMs time_ms, Legs& legs) {
  const Idler her(forecast, forecast.resident, entry, stay);
  const leisure::Outing outing(her, time_ms);
  const Visit& visit = outing.visit();
  if (time_ms >= visit.arrive_ms) return stand(her, visit, visit.arrive_ms, visit.leave_ms, legs);

  const Path& path = path_of(her, visit);
  LegWriter writer(her.town, legs, her.grounds.spot(visit.from), visit.set_off_ms, visit.from.yaw);
  writer.walk(path, visit.bid.pace_m_s, dawdle(her.town, path, visit));
  for (Leg& leg : legs) leg.follows = visit.alongside;
  stand(her, visit, writer.now_ms(), visit.arrive_ms, legs);
  // Only in a damaged pack does the walk take longer than the table says.
  if (writer.now_ms() > visit.arrive_ms) clip(legs, visit.set_off_ms, visit.arrive_ms);
}

}  // namespace burgh

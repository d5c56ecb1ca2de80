#include "runtime/plan/stride.hpp"

#include <algorithm>

#include "runtime/pack/leisure_records.hpp"
#include "runtime/plan/approach.hpp"
#include "runtime/plan/free/forecast.hpp"
#include "runtime/plan/leg_writer.hpp"

namespace burgh {
namespace {

/// How many spots of her bare plan she finds the way to, and how many she looks at, before she rests and tries again.
constexpr int kMostTries = 24;
constexpr int kMostLooks = 4096;

/// Her bare plan, perhaps running behind.
class Ghost {
 public:
  Ghost(const Routine& routine, const Forecast& forecast, TimeMs lag_ms)
      : routine_(routine), forecast_(forecast), lag_ms_(lag_ms != 0 && routine.keeps_own_time() ? lag_ms : 0) {}

  void legs_at(TimeMs time_ms, Legs& legs) const {
    routine_.legs_at(time_ms - lag_ms_, forecast_, legs);
    if (lag_ms_ == 0) return;
    for (Leg& leg : legs) leg.delay(lag_ms_);
  }
  /// Someone with a lag has one phase for all time.
  [[nodiscard]] Phase phase_at(TimeMs time_ms) const {
    Phase phase = routine_.phase_at(time_ms);
    phase.end_ms = std::max(phase.end_ms, time_ms + 1);
    return phase;
  }

 private:
  Routine routine_;
  Forecast forecast_;
  TimeMs lag_ms_;
};

bool stands_at(const Leg& leg, Spot spot) {
  return leg.kind == Leg::Kind::kStand && leg.map == spot.map && leg.from == spot.at;
}

void label_ordered(const Pack& pack, const Deviation& order, Legs& legs) {
  const Spot target = spot_of(pack, order.target);
  for (Leg& leg : legs) {
    leg.ordered = true;
    leg.follows = order.order == Deviation::Order::kFollow;
    leg.on_way = !leg.follows && !stands_at(leg, target);
    if (leg.on_way) continue;
    leg.place = pack.find_renamed<Place>(order.place);
    leg.present = !order.away;
    leg.working = order.doing == "work";
  }
}

}  // namespace

struct Stride::Decision {
  const Footing& footing;
  Command command;
  Conditions conditions;
  Ref<Schedule> schedule;

  [[nodiscard]] Ghost ghost(const Stride& stride, TimeMs known_ms = kNever) const {
    return {routine_of(stride.setting_.tools, stride.her_, schedule),
            {stride.setting_, stride.resident_, *stride.reads_, known_ms},
            command.lag_ms};
  }
  [[nodiscard]] LegWriter writer(const Pack& pack, Legs& legs) const {
    return {pack, legs, footing.spot, footing.now_ms, footing.yaw};
  }
};

Stride::Stride(const Setting& setting, Ref<Resident> resident, GateReads& reads)
    : setting_(setting),
      pack_(setting.tools.pack),
      resident_(resident),
      her_(setting.roster[resident]),
      persona_(pack_[her_.persona]),
      exposure_(pack_, her_.persona),
      reads_(&reads) {}

Footing Stride::on_plan(TimeMs time_ms) {
  const Ref<Schedule> schedule = Conditions(setting_, time_ms - 1, *reads_).schedule(persona_);
  Legs legs;
  Ghost(routine_of(setting_.tools, her_, schedule), {setting_, resident_, *reads_},
        setting_.overlay.command(resident_, time_ms).lag_ms)
      .legs_at(time_ms, legs);
  const Leg& leg = leg_at(legs, time_ms);
  return {time_ms, leg.spot(time_ms), leg.yaw, schedule};
}

Traveller Stride::traveller(Decision& decision) const {
  return {persona_.speed_m_s, [this, &decision](Ref<Link> link, bool back, TimeMs after_ms) {
            return decision.conditions.lets_through(her_, link, back, decision.footing.now_ms + after_ms);
          }};
}

void Stride::stand_held(const Decision& decision, Legs& legs) {
  const Deviation& hold = *decision.command.hold;
  const Footing& footing = decision.footing;
  // She goes on with what she was doing, even when her plan has moved on.
  const Ref<Schedule> schedule = Conditions(setting_, hold.from_ms, *reads_).schedule(persona_);
  Ghost(routine_of(setting_.tools, her_, schedule), {setting_, resident_, *reads_}, hold.lag_ms)
      .legs_at(hold.from_ms, legs);
  const Leg was = leg_at(legs, hold.from_ms);

  legs.clear();
  LegWriter(pack_, legs, footing.spot, footing.now_ms, hold.held_yaw).stand_until(hold.held_until_ms);
  if (decision.command.order != nullptr) return label_ordered(pack_, *decision.command.order, legs);
  Leg& leg = legs.back();
  leg.entry = was.entry;
  leg.on_way = was.on_way || was.spot(hold.from_ms) != footing.spot;
  if (was.spot(hold.from_ms) != footing.spot) return;
  leg.place = was.place;
  leg.present = was.present;
  leg.working = was.working;
}

bool Stride::obey(Decision& decision, Legs& legs) {
  const Deviation& order = *decision.command.order;
  const Spot target = spot_of(pack_, order.target);
  // Someone who follows a player makes for where he was last seen.
  const bool follows = order.order == Deviation::Order::kFollow;
  const bool walks = follows || order.order == Deviation::Order::kSend || order.order == Deviation::Order::kHold;
  const bool there = !walks || decision.footing.spot == target;
  if (there) {
    LegWriter(pack_, legs, target, decision.footing.now_ms, order.target_yaw.value_or(decision.footing.yaw))
        .stand_until(kNever);
  } else {
    const Approach way = approach(pack_, setting_.tools.navigator, decision.footing.spot, target, traveller(decision));
    LegWriter writer = decision.writer(pack_, legs);
    writer.walk(way.path, persona_.speed_m_s * (follows ? kEscortHurry : 1));
    if (!way.arrives) writer.stand_until(decision.conditions.retry_ms());
    if (legs.empty()) writer.stand_until(writer.now_ms() + 1);
  }
  label_ordered(pack_, order, legs);
  return there;
}

bool Stride::follow(Decision& decision, TimeMs asked_ms, Legs& legs) {
  const TimeMs now_ms = decision.footing.now_ms;
  const Ghost ghost = decision.ghost(*this);
  if (decision.footing.following != decision.schedule) {
    ghost.legs_at(now_ms, legs);
    const Leg& leg = leg_at(legs, now_ms);
    if (leg.spot(now_ms) != decision.footing.spot || (leg.link && leg.start_ms < now_ms)) return false;
  }
  TimeMs until_ms = decision.command.next_ms;
  if (exposure_.wary()) {
    const Phase phase = ghost.phase_at(now_ms);
    if (her_.station == nullptr && !decision.conditions.holds(pack_[pack_[phase.entry].place].exists)) return false;
    until_ms = std::min(until_ms, phase.end_ms);
  }
  until_ms = std::min(until_ms, decision.conditions.until_ms());
  ghost.legs_at(std::clamp(asked_ms, now_ms, until_ms - 1), legs);
  const bool shut_out = std::ranges::any_of(legs, [&](const Leg& leg) {
    // Free time minds doors by itself.
    return leg.link && !is_free(pack_, leg) && leg.start_ms >= now_ms &&
           !decision.conditions.lets_through(her_, leg.link, leg.back, leg.start_ms);
  });
  clip(legs, now_ms, kNever);
  return !shut_out;
}

bool Stride::can_reach_haunt(Decision& decision, Ref<Entry> entry) {
  if (pack_[pack_[entry].movement].kind != Movement::Kind::kFree) return false;
  const Spot centre = her_.station != nullptr ? her_.station->spot : pack_[pack_[pack_[entry].pastime].centre].spot;
  return approach(pack_, setting_.tools.navigator, decision.footing.spot, centre, traveller(decision)).arrives;
}

void Stride::rejoin(Decision& decision, Legs& legs) {
  const Footing& footing = decision.footing;
  const Ghost ghost = decision.ghost(*this, footing.now_ms);
  Legs plan;
  TimeMs look_ms = footing.now_ms;
  for (int looks = 0, tries = 0; looks < kMostLooks && tries < kMostTries; ++looks) {
    const Phase phase = ghost.phase_at(look_ms);
    if (phase.on_way) {
      look_ms = phase.end_ms;
      continue;
    }
    if (plan.empty() || look_ms >= plan.back().end_ms) ghost.legs_at(look_ms, plan);
    Leg meet = leg_at(plan, look_ms);
    if (her_.station == nullptr && !decision.conditions.holds(pack_[pack_[phase.entry].place].exists)) {
      // She spends at home the time that she would have spent at a place that is not there.
      const Place& home = pack_[persona_.home];
      meet = {.start_ms = phase.end_ms, .end_ms = phase.end_ms, .from = home.spot.at, .map = home.spot.map};
      if (!home.id.empty()) meet.place = persona_.home;
    }
    const Spot goal{meet.map, meet.from};
    const TimeMs spare_ms = (meet.kind == Leg::Kind::kStand ? meet.end_ms - 1 : meet.set_off_ms) - footing.now_ms;
    look_ms = std::max(meet.end_ms, look_ms + 1);
    const bool crow_flies = pack_.all<Link>().empty();
    if (spare_ms < (crow_flies ? walk_ms(flat_distance(footing.spot.at, goal.at), persona_.speed_m_s) : 0)) continue;

    ++tries;
    const Approach way = approach(pack_, setting_.tools.navigator, footing.spot, goal, traveller(decision));
    if (way.whole_ms > spare_ms) {
      look_ms = std::max(look_ms, std::min(footing.now_ms + way.whole_ms, phase.end_ms));
      continue;
    }
    // A free person does not wait outside a door that has shut on a mere visit.
    if (!way.arrives && can_reach_haunt(decision, phase.entry)) continue;
    LegWriter writer = decision.writer(pack_, legs);
    writer.walk(way.path, persona_.speed_m_s);
    writer.stand_until(way.arrives ? meet.start_ms : std::min(phase.end_ms, decision.conditions.retry_ms()));
    if (legs.empty()) continue;
    for (Leg& leg : legs) {
      leg.entry = phase.entry;
      leg.on_way = true;
      if (stands_at(leg, goal)) leg.place = meet.place;
    }
    return;
  }
  decision.writer(pack_, legs).stand_until(footing.now_ms + setting_.tools.clock.day_length_ms() / 24 + 1);
  legs.back().on_way = true;
}

void Stride::finish(Legs& legs, TimeMs until_ms, Footing& footing) const {
  if (until_ms < legs.back().end_ms) {
    const Leg& cut = leg_at(legs, until_ms);
    clip(legs, -kNever, cut.link && cut.start_ms < until_ms ? cut.end_ms : until_ms);
  }
  const Leg& last = legs.back();
  footing.now_ms = last.end_ms;
  footing.spot = last.reached(pack_, last.end_ms);
}

bool Stride::take(Footing& footing, TimeMs asked_ms, TimeMs horizon_ms, Legs& legs) {
  Decision decision{footing, setting_.overlay.command(resident_, footing.now_ms), {setting_, footing.now_ms, *reads_}};
  Ref<Schedule> following;
  bool settled = false;
  legs.clear();
  if (decision.command.hold != nullptr) {
    stand_held(decision, legs);
  } else if (decision.command.order != nullptr) {
    settled = obey(decision, legs);
  } else {
    decision.schedule = decision.conditions.lasting_schedule(persona_, horizon_ms);
    if (follow(decision, asked_ms, legs)) {
      following = decision.schedule;
      settled = !exposure_.changeable();
    } else {
      legs.clear();
      rejoin(decision, legs);
    }
  }
  // Only a pack that never passed its checks leaves a moment without a leg.
  if (legs.empty()) decision.writer(pack_, legs).stand_until(std::max(asked_ms, footing.now_ms) + 1);
  finish(legs, std::max(std::min(decision.command.next_ms, decision.conditions.until_ms()), legs.front().start_ms + 1),
         footing);
  // A turn towards a player is not remembered, so she turns back.
  if (decision.command.hold == nullptr) footing.yaw = legs.back().yaw;
  footing.following = following;
  return settled;
}

}  // namespace burgh

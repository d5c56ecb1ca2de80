// What one wayfarer does next: when she sees a pile, and where she goes from where she is.

#include <algorithm>
#include <cmath>

#include "runtime/core/hash.hpp"
#include "runtime/pack/trail_records.hpp"
#include "runtime/plan/loot/errands.hpp"

namespace burgh {
namespace {

// The `doing` of each step, which says what it is for. Saves store these words.
constexpr std::string_view kFetching = "fetch";
constexpr std::string_view kCarrying = "carry";
constexpr std::string_view kReturning = "return";
constexpr const char* kPickingUp = "pick_up";
constexpr const char* kDelivering = "deliver";

/// How long she stands to pick a pile up, or to hand it over.
constexpr TimeMs kHandlingMs = 2000;
/// How many of the town's settling times she is followed while a door keeps her from where she is going.
constexpr TimeMs kLongestWaitSettles = 8;
/// How often a pile is looked at again because a shop's keeper may have come back.
constexpr int kMostShopRetries = 64;

/// The first moment from `from_ms` on at which a leg is within sight of a point.
TimeMs first_sight(const Leg& leg, Vec3 at, double sight_m, TimeMs from_ms) {
  const Vec3 off = leg.from - at;
  if (leg.kind != Leg::Kind::kWalk) return dot(off, off) <= sight_m * sight_m ? from_ms : kNever;
  // In doubles, since a long leg would lose a pile at the edge of sight to rounding.
  const auto product = [](Vec3 a, Vec3 b) { return double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z; };
  const Vec3 along = leg.to - leg.from;
  const double middle = -product(off, along) / product(along, along);
  const double spread = middle * middle - (product(off, off) - sight_m * sight_m) / product(along, along);
  if (!(spread >= 0)) return kNever;
  const auto moment_ms = [&](double share) {
    const double into_ms = std::clamp(share, -1.0, 2.0) * static_cast<double>(leg.arrive_ms - leg.set_off_ms);
    return leg.set_off_ms + static_cast<TimeMs>(std::ceil(into_ms));
  };
  const TimeMs seen_ms = std::max(from_ms, moment_ms(middle - std::sqrt(spread)));
  return seen_ms <= moment_ms(middle + std::sqrt(spread)) ? seen_ms : kNever;
}

}  // namespace

class Errands::Watch {
 public:
  Watch(Errands& errands, const Runner& runner) : errands_(errands) {
    for (Task* task : runner.beside_trail) {
      if (task->delivery().finder.empty()) wanted_.push_back({task, task->open_from_ms});
    }
  }

  /// Of the moments from which a pile is there to be found, the last by a time and the first after it.
  [[nodiscard]] std::pair<TimeMs, TimeMs> openings(TimeMs time_ms) const {
    std::pair around(-kNever, kNever);
    for (const Wanted& wanted : wanted_) {
      if (wanted.from_ms <= time_ms) around.first = std::max(around.first, wanted.from_ms);
      if (wanted.from_ms > time_ms) around.second = std::min(around.second, wanted.from_ms);
    }
    return around;
  }

  /// The first pile that she sees in a part of a leg, and that a shop would take.
  [[nodiscard]] Event look(const Leg& leg, TimeMs from_ms, TimeMs until_ms) {
    const float sight_m = errands_.pack_.only<Wayfaring>().notice_m;
    for (;;) {
      Wanted* first = nullptr;
      TimeMs first_ms = until_ms;
      for (Wanted& wanted : wanted_) {
        if (wanted.task->spot.map != leg.map) continue;
        const TimeMs seen_ms = first_sight(leg, wanted.task->spot.at, sight_m, std::max(from_ms, wanted.from_ms));
        if (seen_ms >= first_ms) continue;
        first = &wanted;
        first_ms = seen_ms;
      }
      if (first == nullptr) return {};
      if (const auto counter = errands_.roads_.closest_shop(first->task->spot, first_ms, first->from_ms)) {
        return {first_ms, Event::Kind::kNotice, first->task, *counter};
      }
      if (first->from_ms > kTimeLimitMs || ++first->retries > kMostShopRetries) {
        wanted_.erase(wanted_.begin() + (first - wanted_.data()));
      }
    }
  }

 private:
  struct Wanted {
    Task* task = nullptr;
    TimeMs from_ms = 0;
    int retries = 0;
  };

  Errands& errands_;
  std::vector<Wanted> wanted_;
};

TimeMs Errands::step_due(const Runner& runner, const Command& command, const Leg& leg, TimeMs time_ms) const {
  const bool fetches = !runner.to_fetch.empty();
  const bool carries = !runner.carried.empty();
  const Deviation* order = command.order;
  if (order == nullptr) return fetches || carries ? time_ms : kNever;
  if (order->order == Deviation::Order::kHold) {
    return order->continues ? time_ms : std::max(time_ms, order->from_ms + kHandlingMs);
  }
  const bool still_wanted = fetches   ? order->doing == kFetching && order->target.at == runner.to_fetch[0]->spot.at
                            : carries ? order->doing == kCarrying
                                      : order->doing == kReturning;
  return still_wanted && leg.on_way ? kNever : time_ms;
}

Errands::Event Errands::next_event(Runner& runner) {
  Watch watch(*this, runner);
  const bool has_piles = !runner.to_fetch.empty() || !runner.carried.empty();
  TimeMs on_trail_ms = runner.now_ms;
  for (TimeMs time_ms = runner.now_ms; time_ms <= kTimeLimitMs;) {
    const Command command = plan_.overlay().command(runner.resident, time_ms);
    if (command.order != nullptr && !command.order->errand) {
      if (!runner.to_fetch.empty()) return {time_ms, Event::Kind::kGiveUp};
      time_ms = command.next_ms;
      continue;
    }
    if (command.hold != nullptr) {
      time_ms = std::min(command.hold->held_until_ms, command.next_ms);
      continue;
    }
    // A step at the very moment of another's deviation would replace it.
    if (command.since_ms == time_ms && !command.origin->is_errand_step()) {
      ++time_ms;
      continue;
    }
    const bool is_idle = command.order == nullptr && !has_piles;
    if (const auto [opened_ms, opens_ms] = watch.openings(time_ms); is_idle && opened_ms == -kNever) {
      time_ms = std::min(opens_ms, command.next_ms);
      continue;
    }

    const Leg leg = plan_.leg(runner.resident, time_ms);
    const TimeMs until_ms = std::min(leg.end_ms, command.next_ms);
    if (!leg.link) {
      const TimeMs due_ms = step_due(runner, command, leg, time_ms);
      const Event seen = watch.look(leg, time_ms, std::min(until_ms, due_ms + 1));
      if (seen.task != nullptr) return seen;
      if (due_ms < until_ms) return {due_ms, Event::Kind::kStep};
    }

    // A whole lap on her trail passes every pile that she will ever see.
    const TimeMs free_ms = command.origin == nullptr
                               ? runner.now_ms
                               : std::max({runner.now_ms, command.since_ms, command.origin->held_until_ms});
    if (leg.on_way) on_trail_ms = std::min(until_ms, free_ms + kLongestWaitSettles * plan_.settle_ms());
    const auto [opened_ms, opens_ms] = watch.openings(until_ms);
    const bool seen_all = until_ms > std::max({on_trail_ms, free_ms, opened_ms}) + runner.lap->lap_ms();
    time_ms = seen_all && !leg.link && (is_idle || leg.on_way) ? std::min(opens_ms, command.next_ms) : until_ms;
  }
  return {};
}

const char* Errands::handle_piles(Runner& runner, Spot here) {
  std::vector<Task*>& carried = runner.carried;
  const auto at_hand = std::ranges::stable_partition(runner.to_fetch, [&](const Task* it) { return it->spot != here; });
  if (!at_hand.empty()) {
    for (Task* task : at_hand) carried.emplace_back(task)->delivery().picked_ms = runner.now_ms;
    runner.to_fetch.erase(at_hand.begin(), at_hand.end());
    std::ranges::sort(carried, {}, [](const Task* it) { return std::pair(it->delivery().picked_ms, it->number); });
    return kPickingUp;
  }
  if (carried.empty() || spot_of(pack_, carried.front()->delivery().counter) != here) return nullptr;
  const Ref<Resident> keeper = plan_.find(carried.front()->delivery().shop);
  for (const Task* task : carried) {
    if (plan_.find(task->delivery().shop) == keeper) task->delivery().delivered_ms = runner.now_ms;
  }
  std::erase_if(carried, [](const Task* it) { return it->delivery().delivered_ms != kNever; });
  return kDelivering;
}

Vec3 Errands::on_map_of(const TrailLap& lap, Spot spot) {
  const Spot start = lap.stops().front();
  if (spot.map == start.map) return spot.at;
  const Path way = plan_.tools().navigator.path(start, spot).value_or(Path{{start}});
  return std::ranges::find(way.rbegin(), way.rend(), start.map, [](const PathPoint& it) { return it.spot.map; })
      ->spot.at;
}

Spot Errands::next_on_road(const Runner& runner, Spot here, Spot counter) {
  const TrailLap& lap = *runner.lap;
  const Vec3 from = on_map_of(lap, here);
  const Vec3 to = on_map_of(lap, counter);
  const TrailLap::Point turning = lap.nearest(to);
  const Spot turning_spot = plan_.tools().navigator.ground(turning.spot, 1).value_or(counter);
  if (here == turning_spot || distance(from, to) <= distance(turning_spot.at, to) + pack_.only<Wayfaring>().notice_m) {
    return counter;
  }

  // She is at a stop, which belongs to the stages on both sides, or else on one stage.
  std::size_t first = lap.nearest(from).stage;
  std::size_t last = first;
  const auto stages_off = [&](std::size_t stop) {
    return stop > turning.stage ? stop - turning.stage - 1 : turning.stage - stop;
  };
  std::optional<std::size_t> at_stop;
  for (std::size_t stop = 0; stop < lap.stops().size(); ++stop) {
    if (lap.stops()[stop] == here && (!at_stop || stages_off(stop) < stages_off(*at_stop))) at_stop = stop;
  }
  if (at_stop) {
    first = std::max<std::size_t>(*at_stop, 1) - 1;
    last = *at_stop;
  }
  if (turning.stage > last) return lap.stops()[last + 1];
  return turning.stage < first ? lap.stops()[first] : turning_spot;
}

void Errands::take_step(Runner& runner) {
  const TimeMs now_ms = runner.now_ms;
  const TrailLap& lap = *runner.lap;
  const std::uint64_t seed = pack_.only<Town>().seed;
  const std::uint64_t who = hash_text(plan_.subject(runner.resident).id);
  const Deviation before = edits_.anchor(runner.resident, {}, now_ms);
  const Spot here = spot_of(pack_, before.where);
  const bool on_errand = before.errand && before.order != Deviation::Order::kNone;
  Deviation step{.from_ms = now_ms,
                 .where = before.where,
                 .yaw = before.yaw,
                 .lag_ms = before.lag_ms,
                 .errand = true,
                 .trail_ms = on_errand ? before.trail_ms : lap.moment_ms(seed, who, now_ms - before.lag_ms)};
  const auto go = [&](Deviation::Order order, Spot target, std::string_view doing) {
    step.order = order;
    step.target = mark_of(plan_.tools(), target);
    step.doing = doing;
  };

  if (const char* handling = handle_piles(runner, here)) {
    go(Deviation::Order::kHold, here, handling);
  } else if (!runner.to_fetch.empty()) {
    go(Deviation::Order::kSend, runner.to_fetch.front()->spot, kFetching);
  } else if (!runner.carried.empty()) {
    const Spot counter = spot_of(pack_, runner.carried.front()->delivery().counter);
    go(Deviation::Order::kSend, next_on_road(runner, here, counter), kCarrying);
  } else if (on_errand && before.doing == kReturning && before.target.at == here.at) {
    // Her own clock falls behind by just so much that her lap has reached this spot.
    step.lag_ms = floor_mod(lap.moment_ms(seed, who, now_ms) - step.trail_ms, lap.lap_ms());
  } else {
    TrailLap::Point back = lap.nearest(on_map_of(lap, here), step.trail_ms);
    if (!plan_.tools().navigator.path(lap.stops().front(), back.spot)) back = lap.stop_before(back);
    go(Deviation::Order::kSend, back.spot, kReturning);
    step.trail_ms = back.moment_ms;
  }
  edits_.insert(runner.resident, {}, step);
  edits_.refresh_after(runner.resident, now_ms);
}

}  // namespace burgh

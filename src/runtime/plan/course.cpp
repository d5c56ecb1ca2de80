#include "runtime/plan/course.hpp"

#include <algorithm>

#include "runtime/core/hash.hpp"
#include "runtime/plan/approach.hpp"
#include "runtime/plan/leg_writer.hpp"

namespace burgh {
namespace {

/// From an old deviation she is replayed until she is back on her plan, but for no longer than this.
constexpr int kMostStrides = 64;
constexpr TimeMs kMostSettles = 2;
/// A door that the clock has opened in this many settling times has kept nobody out for good.
constexpr TimeMs kDoorMemory = 8;
constexpr int kMostDoorLooks = 64;
constexpr int kMostStopsBack = 256;

}  // namespace

bool is_checkpoint(const FactHistory& history, std::size_t position, TimeMs settle_ms) {
  return (history.folded + position) % kChangesToACheckpoint == 0 && position >= kChangesToACheckpoint &&
         history.changes[position].from_ms - history.changes[position - kChangesToACheckpoint].from_ms < 2 * settle_ms;
}

Course::Course(const Setting& setting, Ref<Resident> resident, TimeMs settle_ms, GateReads& reads)
    : setting_(setting), resident_(resident), settle_ms_(settle_ms), reads_(&reads), stride_(setting, resident, reads) {
  if (!stride_.exposure().changeable()) return;
  facts_ = facts_heeded(setting.tools.pack, stride_.her().persona);
  reads.facts.insert(reads.facts.end(), facts_.begin(), facts_.end());
}

Course::Window Course::window(TimeMs time_ms) const {
  // Each has windows of her own, so that a town does not replay everyone in one frame.
  const TimeMs phase_ms = Random(0, hash_text(stride_.her().id), "window").below(settle_ms_);
  const TimeMs from_ms = floor_div(time_ms - phase_ms, settle_ms_) * settle_ms_ + phase_ms;
  Window window{from_ms - settle_ms_, from_ms, from_ms + settle_ms_};
  for (const Ref<Fact> fact : facts_) {
    const FactHistory& history = setting_.overlay.history(fact);
    const std::size_t count = history.count_until(time_ms);
    const std::size_t next =
        count + (kChangesToACheckpoint - (history.folded + count) % kChangesToACheckpoint) % kChangesToACheckpoint;
    if (next < history.changes.size()) window.until_ms = std::min(window.until_ms, history.changes[next].from_ms);
    if (next < kChangesToACheckpoint) continue;
    const std::size_t last = next - kChangesToACheckpoint;
    window.from_ms = std::max(window.from_ms, history.changes[last].from_ms);
    if (is_checkpoint(history, last, settle_ms_)) {
      window.replay_ms = std::max(window.replay_ms, history.changes[last].from_ms);
    }
  }
  return window;
}

bool Course::opens(Ref<Link> link, bool back, TimeMs from_ms, TimeMs until_ms, TimeMs seen_ms) {
  for (int look = 0; look < kMostDoorLooks && from_ms < until_ms; ++look) {
    Conditions conditions(setting_, seen_ms, *reads_);
    if (conditions.lets_through(stride_.her(), link, back, from_ms)) return true;
    from_ms = conditions.retry_ms();
  }
  return false;
}

void Course::add_last_crossings(TimeMs time_ms, std::vector<TimeMs>& moments) {
  const Pack& pack = setting_.tools.pack;
  const Ref<Schedule> schedule = Conditions(setting_, time_ms - 1, *reads_).schedule(pack[stride_.her().persona]);
  const Routine routine = routine_of(setting_.tools, stride_.her(), schedule);
  Stop stop = routine.timetable().at(time_ms);
  if (stop.time_ms == -kNever) return;
  stop = routine.timetable().next(stop);
  for (int stops = 0, found = 0; stops < kMostStopsBack && found < 2; ++stops) {
    const Trip trip = routine.trip(routine.timetable().previous(stop), stop);
    const auto has_gate = [&](const PathPoint& point) { return !pack[point.link].open.empty(); };
    if (trip.leave_ms < time_ms && std::ranges::any_of(trip.way->path, has_gate)) {
      moments.push_back(trip.leave_ms);
      ++found;
    }
    stop = trip.from;
  }
}

Footing Course::hop(const std::optional<Footing>& from, TimeMs time_ms) {
  const Pack& pack = setting_.tools.pack;
  Footing goal = stride_.on_plan(time_ms);
  if (const Deviation* order = setting_.overlay.command(resident_, time_ms).order) {
    goal.spot = spot_of(pack, order->target);
    goal.following = {};
  }
  if (!from || (from->following && stride_.exposure().doors.empty())) return goal;

  const auto has_opened = [&](Ref<Link> link, bool back, TimeMs /*after_ms*/) {
    return opens(link, back, std::max(from->now_ms, time_ms - kDoorMemory * settle_ms_), time_ms, time_ms - 1);
  };
  const Approach way = approach(pack, setting_.tools.navigator, from->spot, goal.spot,
                                {pack[stride_.her().persona].speed_m_s, has_opened});
  return way.arrives ? goal : Footing{time_ms, way.path.back().spot, final_yaw(pack, way.path, from->yaw)};
}

Footing Course::leap(std::optional<Footing> footing, TimeMs time_ms) {
  const bool barred = std::ranges::any_of(stride_.exposure().doors, [&](const DoorUse& door) {
    return !opens(door.link, false, time_ms, time_ms + settle_ms_, time_ms - 1);
  });
  if (!barred && (!footing || footing->following)) return hop(std::nullopt, time_ms);

  // Which side of a door she is on was settled when it or her schedule last changed, or when she last came to it.
  std::vector<TimeMs> moments{time_ms};
  std::vector<Ref<Fact>> facts;
  if (barred) {
    add_last_crossings(time_ms, moments);
    // Any other door may be her way round.
    facts = facts_of_doors(setting_.tools.pack);
    facts.insert(facts.end(), facts_.begin(), facts_.end());
    reads_->facts.insert(reads_->facts.end(), facts.begin(), facts.end());
  }
  for (const Ref<Fact> fact : facts) {
    const FactHistory& history = setting_.overlay.history(fact);
    if (const std::size_t count = history.count_until(time_ms)) moments.push_back(history.changes[count - 1].from_ms);
  }
  std::ranges::sort(moments);
  for (const TimeMs moment_ms : moments) {
    if (moment_ms > (footing ? footing->now_ms : -kNever)) footing = hop(footing, moment_ms);
  }
  return footing.value_or(Footing{});
}

void Course::legs_at(TimeMs time_ms, Bookmark& bookmark, Legs& legs) {
  const Command command = setting_.overlay.command(resident_, time_ms);
  const Window around = window(time_ms);
  Footing& footing = bookmark.footing;
  const auto stride = [&] {
    return stride_.take(footing, time_ms, std::min(around.until_ms, footing.now_ms + 2 * settle_ms_), legs);
  };

  if (time_ms < footing.now_ms || time_ms >= bookmark.until_ms) {
    bookmark.until_ms = std::min(around.until_ms, command.next_ms);
    if (const Deviation* origin = command.origin) {
      footing = {origin->from_ms, spot_of(setting_.tools.pack, origin->where), origin->yaw};
      for (int strides = 0; footing.now_ms < around.replay_ms; ++strides) {
        const bool back_on_plan = footing.following && stride_.exposure().changeable();
        if (back_on_plan || strides == kMostStrides || footing.now_ms > origin->from_ms + kMostSettles * settle_ms_) {
          footing = leap(footing, around.replay_ms);
        } else if (stride() && footing.now_ms > time_ms) {
          bookmark.until_ms = command.next_ms;
        }
      }
    } else if (stride_.exposure().changeable()) {
      footing = leap(std::nullopt, around.replay_ms);
    } else {
      footing = stride_.on_plan(time_ms);
      bookmark.until_ms = command.next_ms;
    }
  }
  while (footing.now_ms <= time_ms) stride();
  clip(legs, std::max(around.from_ms, command.since_ms), bookmark.until_ms);
}

}  // namespace burgh

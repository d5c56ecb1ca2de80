#include "runtime/pack/soundness.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "runtime/pack/clock_records.hpp"
#include "runtime/pack/language_records.hpp"
#include "runtime/pack/leisure_records.hpp"
#include "runtime/pack/lot_records.hpp"
#include "runtime/pack/match_records.hpp"
#include "runtime/pack/street_records.hpp"
#include "runtime/pack/trail_records.hpp"

namespace burgh {
namespace {

constexpr float kAbsurdM = 4e6F;

/// What is not a number is within nothing.
template <class T>
bool is_within(T value, std::type_identity_t<T> least, std::type_identity_t<T> most) {
  return value >= least && value <= most;
}

bool is_length(float length_m) {
  return is_within(length_m, 0, kAbsurdM);
}

bool is_coordinate(float at_m) {
  return std::abs(at_m) <= kAbsurdM;
}

bool is_point(Vec2 at) {
  return is_coordinate(at.x) && is_coordinate(at.z);
}

bool is_point(Vec3 at) {
  return is_coordinate(at.x) && is_coordinate(at.y) && is_coordinate(at.z);
}

bool is_yaw(float yaw) {
  return std::abs(yaw) <= 3 * kPi;
}

bool is_speed(float speed_m_s) {
  return is_within(speed_m_s, kSlowestMS / 2, 2 * kFastestMS);
}

bool is_span(TimeMs span_ms) {
  return is_within(span_ms, 0, kLongestDayMs);
}

bool is_window(Window hours) {
  return is_within(hours.from_ms, 0, kTownDayMs) && is_within(hours.to_ms, 0, kTownDayMs);
}

class Inspector {
 public:
  explicit Inspector(const Pack& pack) : pack_(pack) {}

  /// The first record of these tables that is not sound, in words; empty if there is none.
  template <class T, class... Others>
  [[nodiscard]] std::string find_fault() const {
    for (const T& record : pack_.all<T>()) {
      if (!is_sound(record)) {
        return "record " + std::to_string(pack_.ref(record).number) + " of table " + std::to_string(T::kTable);
      }
    }
    if constexpr (sizeof...(Others) > 0) return find_fault<Others...>();
    return {};
  }

 private:
  template <class T>
  [[nodiscard]] bool has(Ref<T> ref) const {
    return ref.index() < pack_.all<T>().size();
  }
  template <class T>
  [[nodiscard]] bool has(Range<T> range, std::uint32_t least = 0) const {
    return range.count >= least && pack_[range].size() == range.count;
  }
  template <class T>
  [[nodiscard]] bool may_have(Ref<T> ref) const {
    return !ref || has(ref);
  }
  [[nodiscard]] bool may_have(const Spot& spot) const { return may_have(spot.map) && is_point(spot.at); }

  static bool is_sound(const Period& it) { return is_window(it.hours); }
  static bool is_sound(const Fact& it) { return std::isfinite(it.start); }
  [[nodiscard]] bool is_sound(const GateTerm& it) const {
    return is_window(it.hours) && std::isfinite(it.number) &&
           (it.kind != GateTerm::Kind::kFact || has(Ref<Fact>{it.record})) &&
           (it.kind != GateTerm::Kind::kPresent || may_have(Ref<Resident>{it.record}));
  }

  static bool is_sound(const Walker& it) {
    return is_within(it.radius_m, 0.04F, 10) && is_within(it.height_m, 0.1F, 100) && is_within(it.step_m, 0, 100) &&
           is_within(it.jump_m, 0, 100);
  }
  static bool is_sound(const Corner& it) { return is_point(it.at); }
  static bool is_sound(const Shape& it) { return is_length(it.height_m) && std::isfinite(it.cost); }
  /// `nav::Mesh` looks at its ground, when that is first needed.
  static bool is_sound(const Map& it) {
    return is_point(it.min) && is_point(it.max) && is_length(it.cell_m) &&
           (it.grid_m == 0 || is_within(it.grid_m, 1e-3F, kAbsurdM));
  }
  [[nodiscard]] bool is_sound(const Link& it) const {
    return may_have(it.from) && may_have(it.to) && is_within(it.cross_ms, 1, kTownDayMs) && is_length(it.width_m);
  }
  [[nodiscard]] bool is_sound(const Lot& it) const {
    return has(it.map) && has(it.outline, 3) && is_coordinate(it.bottom_m) && is_coordinate(it.top_m);
  }
  [[nodiscard]] bool is_sound(const Trail& it) const { return has(it.map) && has(it.stops, 2); }
  static bool is_sound(const Wayfaring& it) { return is_within(it.notice_m, 0, 1000) && is_length(it.shop_within_m); }

  [[nodiscard]] bool is_sound(const Place& it) const { return may_have(it.spot) && is_yaw(it.yaw); }
  static bool is_sound(const Waypoint& it) { return is_point(it.offset); }
  [[nodiscard]] bool is_sound(const Movement& it) const {
    return is_length(it.radius_m) && is_speed(it.speed_m_s) && is_within(it.pause_ms, 0, kTownDayMs) &&
           (it.kind != Movement::Kind::kTravel || has(it.trail));
  }
  [[nodiscard]] bool is_sound(const Entry& it) const {
    return is_within(it.time_ms, 0, kTownDayMs) && has(it.place) && may_have(it.movement) && is_yaw(it.yaw) &&
           may_have(it.pastime);
  }
  [[nodiscard]] bool is_sound(const Day& it) const {
    return has(it.entries) && std::ranges::is_sorted(pack_[it.entries], {}, &Entry::time_ms);
  }
  [[nodiscard]] bool is_sound(const Schedule& it) const {
    return std::ranges::any_of(pack_[it.days], [](const Day& day) { return !day.entries.empty(); });
  }
  static bool is_sound(const DutyHours& it) { return is_window(it.hours); }
  [[nodiscard]] bool is_sound(const Persona& it) const {
    return is_speed(it.speed_m_s) && may_have(it.place) && may_have(it.home) && has(it.schedules) && may_have(it.talk);
  }
  [[nodiscard]] bool is_sound(const Resident& it) const {
    return has(it.persona) && (&it == pack_.all<Resident>().data() || (&it - 1)->persona <= it.persona);
  }
  [[nodiscard]] bool is_sound(const Reach& it) const {
    return has(it.persona) && may_have(it.map) && is_point(it.min) && is_point(it.max);
  }
  [[nodiscard]] bool is_sound(const DoorUse& it) const { return has(it.persona) && has(it.link); }

  static bool is_sound(const leisure::Perch& it) {
    return is_point(it.at) && is_yaw(it.yaw) && is_length(it.out_m) && is_point(it.beside) && is_length(it.beside_m);
  }
  static bool is_sound(const leisure::Appeal& it) { return is_window(it.hours) && is_within(it.score, 0, 1e6F); }
  [[nodiscard]] bool is_sound(const leisure::Site& it) const {
    return has(it.spot.map) && is_point(it.spot.at) && may_have(it.place) && has(it.perches) && has(it.shifts);
  }
  [[nodiscard]] bool is_sound(const leisure::Landmark& it) const { return has(it.site); }
  [[nodiscard]] bool is_sound(const leisure::Neighbour& it) const { return has(it.residents); }
  [[nodiscard]] bool is_sound(const leisure::Haunt& it) const {
    const std::uint64_t marks = it.landmarks.count;
    const auto is_door = [&](const leisure::Passage& door) {
      return has(door.link) && door.outside < marks && door.inside < marks;
    };
    return has(it.landmarks) && std::uint64_t{it.places} + it.strolls < marks &&
           pack_[it.distances].size() == marks * marks && std::ranges::all_of(pack_[it.passages], is_door) &&
           is_length(it.longest_m) && it.longest_cross_ms >= 0;
  }
  [[nodiscard]] bool is_sound(const leisure::Pastime& it) const {
    return has(it.haunt) && may_have(it.centre) && has(it.residents);
  }
  static bool is_sound(const leisure::Customs& it) { return is_span(it.memory_ms); }

  static bool is_sound(const Action& it) { return std::isfinite(it.amount); }
  [[nodiscard]] bool is_sound(const Namesake& it) const { return may_have(it.resident) && may_have(it.place); }
  static bool is_sound(const TalkSettings& it) { return it.most_edits <= 3; }
  static bool is_sound(const Clip& it) { return is_span(it.length_ms); }

  [[nodiscard]] bool is_sound(const Patter& it) const {
    const bool has_cadence = it.trigger == Patter::Trigger::kCadence;
    return is_within(it.every_ms, has_cadence ? 1 : 0, kLongestDayMs) && is_span(it.recheck_ms) &&
           is_span(it.rest_ms) && has(it.roles) && is_within(it.within_m, 0, 1000);
  }
  static bool is_sound(const SceneLine& it) { return it.delay_ms >= 0; }
  [[nodiscard]] bool is_sound(const Tie& it) const { return has(it.whom); }
  [[nodiscard]] bool is_sound(const Precinct& it) const {
    return has(it.outline, 3) && is_coordinate(it.bottom_m) && is_coordinate(it.top_m);
  }
  static bool is_sound(const Wall& it) { return is_point(it.a) && is_point(it.b) && is_point(it.c); }
  static bool is_sound(const EmoteLength& it) { return it.length_ms >= 0; }
  static bool is_sound(const StreetSettings& it) { return is_within(it.earshot_m, 0, 1000); }

  const Pack& pack_;
};

}  // namespace

Result<Pack> if_sound(Pack pack, std::string_view file) {
  using namespace leisure;
  const std::string fault =
      Inspector(pack)
          .find_fault<Period, Fact, GateTerm, Walker, Corner, Shape, Map, Link, Lot, Trail, Wayfaring, Place, Waypoint,
                      Movement, Entry, Day, Schedule, DutyHours, Persona, Resident, Reach, DoorUse, Perch, Appeal, Site,
                      Landmark, Neighbour, Haunt, Pastime, Customs, Action, Namesake, TalkSettings, Clip, Patter,
                      SceneLine, Tie, Precinct, Wall, EmoteLength, StreetSettings>();
  if (fault.empty()) return pack;
  return fail(Fault::kDamaged, std::string(file) + (file.empty() ? "" : ": ") + "the pack is damaged (" + fault +
                                   " makes no sense); build it again with `burgh build`");
}

}  // namespace burgh

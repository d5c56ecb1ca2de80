#pragma once

// Places, residents and their schedules.

#include <array>

#include "runtime/core/time.hpp"
#include "runtime/pack/gate_records.hpp"
#include "runtime/pack/record.hpp"

namespace burgh {
namespace leisure {
struct Pastime;
}
BURGH_BEGIN_RECORDS

inline constexpr float kSlowestMS = 0.2F;
inline constexpr float kUsualSpeedMS = 1.4F;
inline constexpr float kFastestMS = 8.0F;

struct Town {
  static constexpr std::uint32_t kTable = 8;
  Str name;
  Str language;
  std::uint64_t seed = 0;
};

/// A named place, or, with no id, a point that a character's file gives in place of one.
struct Place {
  static constexpr std::uint32_t kTable = 9;
  static constexpr std::uint32_t kFaces = 1;    ///< `yaw` is set.
  static constexpr std::uint32_t kCounted = 2;  ///< `slots` is set.
  Str id;
  Str name;
  Spot spot;  ///< On the walkable ground.
  float yaw = 0;
  std::uint32_t flags = 0;
  Range<Word> tags;
  std::uint32_t slots = 0;
  Gate exists;
};

/// A corner of a patrol, in metres east and south of the place.
struct Waypoint {
  static constexpr std::uint32_t kTable = 10;
  Vec2 offset;
};

struct Trail;

/// What someone does about a place instead of standing at it. Equal movements share one record.
struct Movement {
  static constexpr std::uint32_t kTable = 11;
  enum class Kind : std::uint32_t { kStand, kWander, kPatrol, kFree, kTravel };
  Kind kind = Kind::kStand;
  float radius_m = 0;  ///< A wanderer's radius, or the leash of someone free.
  float speed_m_s = kUsualSpeedMS;
  std::int32_t pause_ms = 0;
  Range<Waypoint> waypoints;
  Ref<Trail> trail;  ///< Of a wayfarer.
};

/// One line of a schedule.
struct Entry {
  static constexpr std::uint32_t kTable = 12;
  static constexpr std::uint32_t kLeaves = 1;  ///< `time_ms` is when she sets off, not when she is there.
  static constexpr std::uint32_t kFaces = 2;   ///< `yaw` is set.
  static constexpr std::uint32_t kAway = 4;    ///< `present: false`.
  static constexpr std::uint32_t kWork = 8;    ///< She is on duty for it.
  TownMs time_ms = 0;  ///< Since the day's start (`day_starts`), from 0 to a whole day inclusive.
  std::uint32_t flags = 0;
  std::uint32_t weekdays = 0;  ///< A bit for each weekday that it is limited to; 0 for all.
  Ref<Place> place;            ///< Always set.
  Ref<Movement> movement;      ///< None to stand. The character's own movement is already filled in.
  float yaw = 0;
  Str doing;
  Str outfit;
  Str profile;
  Ref<leisure::Pastime> pastime;  ///< If the movement is free, and the place is on a map.
};

/// One day of a cycle.
struct Day {
  static constexpr std::uint32_t kTable = 13;
  static constexpr std::uint32_t kOff = 1;
  Range<Entry> entries;  ///< In order of time. A day off with none written has one: home from the day's start.
  std::uint32_t flags = 0;
  Str outfit;
  Str profile;
  Range<Word> quarrels;  ///< `neg`: the ids of those with whom her ties are suspended.
};

/// A cycle of days. Day 0 of the town is its first.
struct Schedule {
  static constexpr std::uint32_t kTable = 14;
  Gate when;
  Range<Day> days;  ///< At least one, with at least one entry among them.
};

struct DutyHours {
  static constexpr std::uint32_t kTable = 15;
  Window hours;
};

struct Link;
struct Script;

/// Everything that one entry of a characters file says. The residents made by its `count` share it.
struct Persona {
  static constexpr std::uint32_t kTable = 16;
  static constexpr std::uint32_t kEssential = 1;
  static constexpr std::uint32_t kKeepalive = 2;
  static constexpr std::uint32_t kHidden = 4;     ///< Nobody gives directions to her.
  static constexpr std::uint32_t kArchetype = 8;  ///< She is nobody, until the game adds a resident like her.
  static constexpr std::uint32_t kOnRoster = 16;  ///< The owner of a lot may place her.
  Str id;
  std::uint32_t flags = 0;
  float speed_m_s = kUsualSpeedMS;
  Ref<Place> place;
  Ref<Place> home;
  /// The first whose gate holds is kept, and the last has no gate. Someone with no schedule written has one of a
  /// single entry, with her place and her movement.
  Range<Schedule> schedules;
  Range<DutyHours> hours;
  Range<Word> tags;
  Range<Word> zones;
  Str outfit;
  Str profile;
  Str job;
  Str health;
  Gate exists;
  Ref<Script> talk;
  /// Haste, patience, sociability, curiosity and homebody, each plus one; 0 for one that comes from her id.
  std::array<float, 5> traits{};
  Str walk_animation;  ///< Empty for the usual.
  Str idle_animation;
  Str name;  ///< Of an archetype, for the residents whom the game adds from her.
  Str voice;
};

/// One person. The residents of a persona are consecutive, in the order of their personas.
struct Resident {
  static constexpr std::uint32_t kTable = 17;
  Str id;
  Str name;
  Ref<Persona> persona;
};

/// A box, seen from above, that a persona's schedules can bring her into. Together they hold everywhere she can be.
struct Reach {
  static constexpr std::uint32_t kTable = 18;
  Ref<Persona> persona;
  Ref<Map> map;
  Vec2 min;
  Vec2 max;
};

/// A link with a gate that a persona's schedules lead through. They are in order of persona, then of link.
struct DoorUse {
  static constexpr std::uint32_t kTable = 19;
  Ref<Persona> persona;
  Ref<Link> link;
};

using TownTables =
    Tables<Town, Place, Waypoint, Movement, Entry, Day, Schedule, DutyHours, Persona, Resident, Reach, DoorUse>;

BURGH_END_RECORDS
}  // namespace burgh

#pragma once

#include <vector>

#include "authoring/town/draft.hpp"

namespace burgh {

/// What a character's entries take from her.
struct Habits {
  Ref<Place> place;
  Ref<Place> home;
  float speed_m_s = kUsualSpeedMS;
  Ref<Movement> movement;
  yaml::Value movement_source;
  std::optional<float> yaw;  ///< At her place.
  std::string doing;         ///< At her place.
  bool keeps_shop = false;
  bool is_essential = false;
  Location where;
};

struct WrittenEntry {
  Entry entry;
  Location where;
  Location movement_where;
  bool is_implied = false;  ///< Nobody wrote it.
};

struct WrittenDay {
  Day day;
  std::vector<WrittenEntry> entries;
};

struct WrittenSchedule {
  Gate when;
  std::vector<WrittenDay> days;
};

/// Reads a `do`. The words that mean something to Burgh count in any case; the game's own are kept as written.
[[nodiscard]] std::string read_doing(const yaml::Value& value);

/// Reads the `schedule`, `cycle` or `schedules` of a character's map. The last has no gate, and each has an entry.
[[nodiscard]] std::vector<WrittenSchedule> read_schedules(Draft& draft, const yaml::Value& character,
                                                          const Habits& habits);

/// The first `place` among those schedules' entries, for a character who has none of her own.
[[nodiscard]] yaml::Value first_scheduled_place(const yaml::Value& character);

/// Adds them to the draft.
[[nodiscard]] Range<Schedule> add_schedules(Draft& draft, const std::vector<WrittenSchedule>& schedules);

}  // namespace burgh

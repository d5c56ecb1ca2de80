#pragma once

// What every listener must agree on and the plan does not give: the scenes that have begun, and the game's events.
// They are rows of the town, so replicas share them.

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "runtime/state/deviations.hpp"
#include "runtime/state/row.hpp"
#include "runtime/talk/scene.hpp"

namespace burgh::street {

/// The kinds of its rows. Stores keep these words.
inline constexpr std::string_view kSceneRow = "scene";
inline constexpr std::string_view kAnnouncementRow = "announcement";

/// One playing of a chat or a playlet. It is kept afterwards, for its cooldown.
struct Performance {
  std::uint64_t patter = 0;       ///< Its `Patter::id`.
  std::vector<std::string> cast;  ///< Residents' ids, by role.
  Mark where;
  TimeMs from_ms = 0;
  std::vector<TimeMs> said_ms;  ///< When each line so far began; `-kNever` for one that was left out.
  TimeMs free_ms = 0;           ///< When the last of them ended, or the pause did.
  bool paused = false;
  bool over = false;
  TimeMs until_ms = 0;  ///< When it is forgotten.
};

struct Announcement {
  std::string event;
  TimeMs from_ms = 0;
  Mark where;  ///< It has no map if it is for the whole town.
  float radius_m = 0;
  std::uint64_t player = 0;  ///< The hash of the only player who hears of it, or 0.
  std::vector<CueArgument> arguments;
  TimeMs until_ms = 0;
};

/// Items in numbered places, with a note of which have changed. A place is used again, so neither grows with time.
template <class T>
class Pinned {
 public:
  static constexpr std::size_t kMost = 1024;
  using Items = std::map<std::string, T, std::less<>>;

  [[nodiscard]] const Items& items() const { return items_; }
  [[nodiscard]] T& edit(const std::string& name) {
    touched_.insert(name);
    return items_.at(name);
  }
  /// It drops those that are over or that a clock set back has left in the future, and if it is still full, the one
  /// that would end soonest.
  void add(T item, TimeMs now_ms);

  [[nodiscard]] Result<void> apply_row(const Row& row);
  void write_rows(std::string_view kind, Which which, RowSink& sink) const;
  void clear_changes() { touched_.clear(); }

 private:
  Items items_;
  std::set<std::string> touched_;
};

struct Board {
  Pinned<Performance> scenes;
  Pinned<Announcement> announcements;

  [[nodiscard]] static bool owns(const Row& row) {
    return row.player.empty() && (row.kind() == kSceneRow || row.kind() == kAnnouncementRow);
  }
  [[nodiscard]] Result<void> apply_row(const Row& row);
  void write_rows(Which which, RowSink& sink) const;
  void clear_changes();
};

/// How far one clock may be behind another before time counts as having been set back.
inline constexpr TimeMs kClockSlackMs = 5'000;

}  // namespace burgh::street

#pragma once

#include "runtime/plan/stride.hpp"

namespace burgh {

/// A seek replays no more than about this many changes of one fact. Where they crowd closer than that into the time
/// that it looks back, it starts at the last whose number is a multiple of this, and `Edits` stores who was off her
/// plan at that moment.
inline constexpr std::uint64_t kChangesToACheckpoint = 16;

/// Whether a seek may start at the change in this position of a history.
[[nodiscard]] bool is_checkpoint(const FactHistory& history, std::size_t position, TimeMs settle_ms);

/// Where a seek ended, for the next to go on from.
struct Bookmark {
  Footing footing;
  TimeMs until_ms = -kNever;  ///< A seek to this moment or later starts elsewhere.
};

/// The plan of someone whom facts, doors or deviations can take off her bare one.
///
/// Where she is depends on where she was, yet a seek must not replay history. It need not: whatever happened to her,
/// she is back on her bare plan, or stuck outside a door, within the town's settling time. So time is cut into windows
/// of that length, and a seek replays from the start of the window before, or from her latest deviation.
class Course {
 public:
  Course(const Setting& setting, Ref<Resident> resident, TimeMs settle_ms, GateReads& reads);

  /// Replaces `legs` with a stretch that holds `time_ms`.
  void legs_at(TimeMs time_ms, Bookmark& bookmark, Legs& legs);

 private:
  /// The times whose seeks replay from one moment.
  struct Window {
    TimeMs replay_ms = 0;
    TimeMs from_ms = 0;
    TimeMs until_ms = 0;
  };

  [[nodiscard]] Window window(TimeMs time_ms) const;
  /// Her footing at a much later moment, judged by which doors have been shut and not by her every step.
  [[nodiscard]] Footing leap(std::optional<Footing> footing, TimeMs time_ms);
  /// Whether the clock lets her through at some time between two moments, with the facts as they are at `seen_ms`.
  [[nodiscard]] bool opens(Ref<Link> link, bool back, TimeMs from_ms, TimeMs until_ms, TimeMs seen_ms);
  /// When her bare plan last set off through a door with a gate, and the time before that.
  void add_last_crossings(TimeMs time_ms, std::vector<TimeMs>& moments);
  [[nodiscard]] Footing hop(const std::optional<Footing>& from, TimeMs time_ms);

  Setting setting_;
  Ref<Resident> resident_;
  TimeMs settle_ms_;
  GateReads* reads_;
  Stride stride_;
  std::vector<Ref<Fact>> facts_;
};

}  // namespace burgh

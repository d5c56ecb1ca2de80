#pragma once

// What one player has said and been told, and its stored form.

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "runtime/core/files.hpp"
#include "runtime/core/time.hpp"

namespace burgh {

inline constexpr std::int64_t kJournalDays = 30;
inline constexpr std::size_t kMostJournalTurns = 20'000;

struct JournalMark {
  std::uint32_t start = 0;  ///< In bytes of the line's text.
  std::uint32_t end = 0;
  std::string topic;   ///< Of a keyword.
  bool found = false;  ///< By a search. It is not stored.
};

struct JournalLine {
  std::string speaker;  ///< Her name. Empty for the player.
  std::string text;
  std::vector<JournalMark> marks;
};

/// What the player said, if anything, and the beats of the reply.
struct JournalTurn {
  TimeMs time_ms = 0;  ///< On the journal's clock.
  std::uint32_t conversation = 0;
  std::uint8_t kind = 0;  ///< A ReplyKind.
  std::string resident;
  std::string name;
  std::vector<JournalLine> lines;
};

struct Journal {
  TimeMs offset_ms = 0;
  TimeMs day_ms = kTownDayMs;
  std::deque<JournalTurn> turns;  ///< In the order in which they were taken, even if the clock went back.

  [[nodiscard]] std::int64_t day_of(const JournalTurn& turn) const { return floor_div(turn.time_ms, day_ms); }
  /// The oldest day that is kept, at a time on the caller's clock.
  [[nodiscard]] std::int64_t first_day(TimeMs now_ms) const {
    return floor_div(now_ms + offset_ms, day_ms) - kJournalDays + 1;
  }

  /// Dates and numbers the turn, and erases those that are too old or too many.
  void add(JournalTurn turn, TimeMs now_ms, bool goes_on);

  [[nodiscard]] Bytes save() const;
  /// A failure changes nothing.
  [[nodiscard]] Result<void> load(std::span<const std::byte> bytes);
};

}  // namespace burgh

#pragma once

// What `burgh misses` and its route both give.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "runtime/pack/pack.hpp"
#include "server/ledger/ledger_store.hpp"

namespace burgh::server {

inline constexpr std::int64_t kLongestPeriodDays = 3650;
inline constexpr std::int64_t kLongestList = 1000;

struct MissQuery {
  std::int64_t days = 7;
  std::int64_t last_day = ledger_today();
  std::size_t top = 50;
  std::optional<MissKind> kind;  ///< Of the words that are listed.
  std::string npc;               ///< Empty for everyone.
};

struct MissTally {
  std::array<std::int64_t, kMissKindNames.size()> counts{};

  [[nodiscard]] std::int64_t& operator[](MissKind kind) { return counts.at(static_cast<std::size_t>(kind)); }
  [[nodiscard]] std::int64_t lines() const { return counts.back(); }
  /// Of every kind but typos, which were understood.
  [[nodiscard]] std::int64_t misses() const;
  /// Misses for each line. None without lines.
  [[nodiscard]] std::optional<double> rate() const;
};

struct Advice {
  std::string code;
  std::string message;
};

/// Names and how often each came, the commonest first.
using Ranking = std::vector<std::pair<std::string, std::int64_t>>;

struct MissedWord {
  std::string word;  ///< Or the topic that was locked, refused or asked again.
  MissKind kind = MissKind::kUnknown;
  std::string keyword;  ///< What a typo was taken for.
  std::int64_t count = 0;
  std::int64_t before = 0;
  Ranking npcs;
  Ranking examples;
  Advice advice;
};

/// A resident or a place.
struct MissedAt {
  std::string id;  ///< Empty for no place.
  MissTally now;
  MissTally before;
  Ranking words;
  Advice advice;  ///< For the first of the words.
};

struct MissReport {
  std::int64_t first_day = 0;
  std::int64_t keep_days = 0;
  MissTally now;
  MissTally before;             ///< As many days again.
  std::vector<MissTally> days;  ///< Each of the period's.
  std::vector<MissedWord> words;
  std::vector<MissedAt> npcs;
  std::vector<MissedAt> places;

  [[nodiscard]] std::int64_t last_day() const { return first_day + std::ssize(days) - 1; }
};

/// The first day that the town still keeps.
[[nodiscard]] std::int64_t first_kept_day(const Pack& pack, std::int64_t today);

/// The advice is for the town as it is now.
[[nodiscard]] MissReport make_report(LedgerStore& store, const Pack& pack, const MissQuery& query);

[[nodiscard]] std::string report_json(const MissReport& report);
/// UTF-8 with a byte order mark. No cell can be taken for a formula.
[[nodiscard]] std::string report_csv(const MissReport& report);

}  // namespace burgh::server

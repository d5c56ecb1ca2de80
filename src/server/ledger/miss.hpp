#pragma once

// What the miss ledger counts. It knows days, residents and places, and nothing of players.

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace burgh::server {

/// The misses come first. `kLine` counts every line, whatever became of it.
enum class MissKind : std::uint8_t { kUnknown, kRefused, kNotYet, kChatter, kGenerated, kAskedAgain, kFuzzy, kLine };

/// As the database and JSON spell them.
inline constexpr std::array<std::string_view, 8> kMissKindNames{"unknown",   "refused",     "not_yet", "chatter",
                                                                "generated", "asked_again", "fuzzy",   "line"};

/// For a message.
inline constexpr const char* kMissKindList = "unknown, refused, not_yet, chatter, generated, asked_again or fuzzy";

constexpr std::string_view name_of(MissKind kind) {
  return kMissKindNames.at(static_cast<std::size_t>(kind));
}

[[nodiscard]] std::optional<MissKind> miss_kind_named(std::string_view name);

/// Whether no topic was found, so that only the player's words tell what was wanted.
constexpr bool is_not_understood(MissKind kind) {
  return kind == MissKind::kUnknown || kind == MissKind::kChatter || kind == MissKind::kGenerated;
}

struct Miss {
  std::int64_t day = 0;  ///< Since 1970, in UTC.
  MissKind kind = MissKind::kLine;
  std::string npc;
  std::string place;  ///< Empty for none.
  std::string words;  ///< What was not understood, or the typo.
  std::string topic;  ///< What was locked, refused or asked again, or what a typo was taken for.

  friend auto operator<=>(const Miss&, const Miss&) = default;  // NOLINT(modernize-use-nullptr): the compiler's 0
};

using MissCounts = std::map<Miss, std::int64_t>;

/// By the machine's clock, whatever time the town has been set to.
[[nodiscard]] std::int64_t ledger_today();

}  // namespace burgh::server

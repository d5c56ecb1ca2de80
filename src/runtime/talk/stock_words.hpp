#pragma once

// What the everyday words mean that every speaker understands. The words themselves are in the pack.

#include <array>
#include <cstdint>
#include <string_view>

namespace burgh {

/// Bits: one phrase can have several, as "ciao" has. Packs store them.
struct Stock {
  static constexpr std::uint32_t kYes = 1U << 0U;
  static constexpr std::uint32_t kNo = 1U << 1U;
  static constexpr std::uint32_t kUnsure = 1U << 2U;  ///< "no idea"
  static constexpr std::uint32_t kHello = 1U << 3U;
  static constexpr std::uint32_t kGoodbye = 1U << 4U;
  static constexpr std::uint32_t kWhere = 1U << 5U;
  static constexpr std::uint32_t kLead = 1U << 6U;    ///< Comes before a name: "I am".
  static constexpr std::uint32_t kTail = 1U << 7U;    ///< Comes after one: "です".
  static constexpr std::uint32_t kFiller = 1U << 8U;  ///< "the", "please"
  static constexpr std::uint32_t kName = 1U << 9U;
  static constexpr std::uint32_t kJob = 1U << 10U;
  static constexpr std::uint32_t kHealth = 1U << 11U;
  static constexpr std::uint32_t kHelp = 1U << 12U;

  static constexpr std::uint32_t kCourtesy = kHello | kGoodbye;
  static constexpr std::uint32_t kBasic = kName | kJob | kHealth | kHelp;
  /// A meaning is shifted up by this when the phrase has it only as all that is said, as "y" has.
  static constexpr std::uint32_t kAloneShift = 16;
};

/// In the order of their meanings' bits.
inline constexpr std::array<std::string_view, 4> kBasicKeys{"name", "job", "health", "help"};

}  // namespace burgh

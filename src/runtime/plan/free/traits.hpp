#pragma once

#include <cstdint>

#include "runtime/pack/town_records.hpp"

namespace burgh {

/// What sets one free person apart from the next. Each trait runs from 0 to 1.
struct Traits {
  float haste = 0;
  float patience = 0;
  float sociability = 0;
  float curiosity = 0;
  float homebody = 0;
  TownMs shift_ms = 0;  ///< How far her day runs ahead of the town's.

  /// How fast she walks in her free time, which is never faster than `speed_m_s`.
  [[nodiscard]] float pace_m_s(float speed_m_s) const { return speed_m_s * (0.7F + 0.3F * haste); }
  [[nodiscard]] bool sociable() const { return sociability > 0.55F; }
};

/// `who` is the hash of her id.
[[nodiscard]] Traits traits_of(std::uint64_t seed, const Persona& persona, std::uint64_t who);

}  // namespace burgh

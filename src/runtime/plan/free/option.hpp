#pragma once

#include <cstdint>

#include "runtime/pack/town_records.hpp"

namespace burgh {

/// One thing that a free person could do, and its score.
struct FreeOption {
  enum class Kind : std::uint8_t { kPlace, kHome, kStroll, kCompany };
  /// Why she cannot.
  enum class Bar : std::uint8_t {
    kNone,
    kShut,
    kTaken,   ///< It is others' turn at every slot.
    kNoTime,  ///< She is due elsewhere.
    kRested,  ///< She has just been there, or has just had company.
  };

  Kind kind = Kind::kStroll;
  Bar bar = Bar::kNone;
  Spot goal;
  Ref<Place> place;
  Ref<Resident> companion;
  float appeal = 0;
  float nearness = 1;
  float novelty = 1;
  float chance = 1;

  [[nodiscard]] float score() const { return bar == Bar::kNone ? appeal * nearness * novelty * chance : 0; }
};

}  // namespace burgh

#pragma once

// Who may be answered for by a language model, and within what bounds. No endpoint is ever named here.

#include "runtime/pack/talk_records.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

inline constexpr std::size_t kLongestDescriptionLetters = 2000;

/// One thing that a generated reply may do.
struct ModelVerb {
  static constexpr std::uint32_t kTable = 91;
  Action::Verb verb = Action::Verb::kEmote;
  Str name;     ///< Of the emote, resident or place.
  Str written;  ///< What the model gives to choose it, such as `emote nod`.
};

/// The `model` key of `town.yaml`. A town that has neither it nor a companion has no record.
struct ModelSettings {
  static constexpr std::uint32_t kTable = 90;
  static constexpr std::uint32_t kPlaced = 1;  ///< Those whom owners place on lots may be companions.
  Str setting;
  Range<ModelVerb> verbs;
  Range<Word> blocked;  ///< Cleaned. A wildcard keeps its `*`.
  std::uint32_t daily_per_player = 0;
  std::uint32_t daily_total = 0;
  std::uint32_t flags = 0;
};

/// A character with the `model` key. They are in order of persona.
struct Companion {
  static constexpr std::uint32_t kTable = 92;
  Ref<Persona> persona;
  Str description;
};

using ModelTables = Tables<ModelSettings, ModelVerb, Companion>;

BURGH_END_RECORDS
}  // namespace burgh

#pragma once

// Translations and voice clips. Falling back is settled when the pack is built: `de-AT` holds what it takes from `de`.

#include "runtime/pack/record.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

struct Lexicon;
struct Piece;

/// A beat in another language. With no pieces, it is said as it was written.
struct Rendering {
  static constexpr std::uint32_t kTable = 79;
  Range<Piece> pieces;
  Str language;
};

/// Plain text in another language. With no text, the source stands.
struct Gloss {
  static constexpr std::uint32_t kTable = 80;
  Str text;
  Str language;
};

/// One of Burgh's own phrases in another language than English.
struct PhraseGloss {
  static constexpr std::uint32_t kTable = 81;
  std::uint64_t id = 0;  ///< The hash of its line id.
  Gloss gloss;
};

/// What a player of one language reads and types. The town's own comes first. Each list of glosses or renderings is in
/// the order of the table that it translates, and may end early.
struct Language {
  static constexpr std::uint32_t kTable = 78;
  static constexpr std::uint32_t kBuiltInOnly = 1;  ///< The town has no file for it.
  Str tag;                                          ///< As `canonical_tag` spells it.
  std::uint32_t flags = 0;
  Ref<Lexicon> lexicon;
  Range<PhraseGloss> phrases;  ///< In order of id.
  Range<Rendering> beats;
  Range<Gloss> topics;  ///< The word for each.
  Range<Gloss> labels;
  Range<Gloss> strangers;  ///< By script.
  Range<Gloss> names;      ///< By persona, as are the next two.
  Range<Gloss> jobs;
  Range<Gloss> healths;
  Range<Gloss> places;
  Str yes;  ///< Its plain words, for the options of a question.
  Str no;
};

/// A line as one voice speaks it. The table is in order of `hash`.
struct Clip {
  static constexpr std::uint32_t kTable = 82;
  std::uint64_t hash = 0;  ///< By `hash_clip`.
  Str key;
  std::int64_t length_ms = 0;
};

using LanguageTables = Tables<Language, Rendering, Gloss, PhraseGloss, Clip>;

BURGH_END_RECORDS
}  // namespace burgh

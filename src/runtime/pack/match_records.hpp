#pragma once

// The tables that matching reads. They are made last, from the keywords, the dialogue and the names.

#include <array>

#include "runtime/pack/record.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

struct KeywordSet;
struct Place;
struct Resident;
struct Topic;

/// One of the residents or places that a name can mean.
struct Namesake {
  static constexpr std::uint32_t kTable = 96;
  Ref<Resident> resident;
  Ref<Place> place;  ///< Set when `resident` is not.
};

/// A name that means several.
struct SharedName {
  static constexpr std::uint32_t kTable = 97;
  Range<Namesake> namesakes;
};

/// A place in a hash table of phrases. One phrase may have several.
struct PhraseSlot {
  static constexpr std::uint32_t kTable = 98;
  static constexpr std::uint32_t kEmpty = 0;
  static constexpr std::uint32_t kGoesOn = 0xFFFF'FFFF;  ///< These words begin a longer phrase.
  std::uint32_t hash_low = 0;
  std::uint32_t hash_high = 0;
  std::uint32_t value = kEmpty;
};

/// A word's length, above a bit for each letter in it. Words whose shapes differ much cannot be alike.
struct WordShape {
  static constexpr std::uint32_t kTable = 99;
  std::uint32_t bits = 0;
};

struct SpeltWord {
  static constexpr std::uint32_t kTable = 100;
  Str text;
  std::uint32_t value = 0;
};

/// Words that are searched by their spelling. Both lists are in the order of the shapes.
struct Spellings {
  Range<WordShape> shapes;
  Range<SpeltWord> words;
};

/// Phrases that can be found as they stand, by their stems, or through a typo.
struct Vocabulary {
  Range<PhraseSlot> phrases;
  Spellings typos;  ///< A value is how often the town's dialogue uses the word.
};

/// What listens for one `KeywordSet`.
struct Listener {
  static constexpr std::uint32_t kTable = 101;
  Vocabulary keywords;  ///< A phrase's value is the number of its topic.
  Spellings hints;      ///< The words of listed topics. A value is the number of the topic.
  Ref<Topic> yes;       ///< Of a question.
  Ref<Topic> no;
  Ref<Topic> anything;         ///< The topic of the keyword `*`.
  Ref<KeywordSet> translated;  ///< The keywords that the language adds. `keywords` has the plain ones of both.
};

/// Part of a set of bits: one for the first letters of each stem, so that most words need no stemming.
struct StemBits {
  static constexpr std::uint32_t kTable = 102;
  std::uint64_t bits = 0;
};

/// All that matching knows of one language. The town's own comes first.
struct Lexicon {
  static constexpr std::uint32_t kTable = 103;
  // What the value of a name holds, beside a number.
  static constexpr std::uint32_t kNamesPlace = 1U << 28U;    ///< The number is a `Place`'s, not a `Resident`'s,
  static constexpr std::uint32_t kNamesSeveral = 1U << 29U;  ///< or a `SharedName`'s.
  static constexpr std::uint32_t kWeakName = 1U << 30U;      ///< A common word that is only part of a name.
  Str language;                                              ///< Without its region, such as `de`.
  Range<Listener> listeners;                                 ///< In the order of the pack's keyword sets.
  Vocabulary stock;                                          ///< A phrase's value is its `Stock` meanings.
  Vocabulary names;                                          ///< Of residents and places.
  Range<PhraseSlot> real_words;                              ///< Those that would otherwise pass for typos.
  Range<StemBits> stem_bits;                                 ///< A power of two of them.
  std::array<Str, 4> basics;                                 ///< The source's keywords for name, job, health and help.
};

using MatchTables = Tables<Namesake, SharedName, PhraseSlot, WordShape, SpeltWord, Listener, StemBits, Lexicon>;

BURGH_END_RECORDS
}  // namespace burgh

#pragma once

// Bakes the vocabularies of one language, and remembers what they need in common.

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/pack/match_records.hpp"
#include "runtime/pack/pack_builder.hpp"
#include "runtime/talk/stems.hpp"

namespace burgh {

/// The words of cleaned text.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text);

struct NewPhrase {
  std::string_view words;  ///< Cleaned.
  std::uint32_t value = 0;
  bool has_stems = false;
  bool has_typos = false;
  bool runs_together = false;  ///< "Rye flour" forgives "ryeflour".
};

struct NewSpelling {
  std::string_view word;
  std::uint32_t value = 0;
};

class WordBaker {
 public:
  WordBaker(PackBuilder& builder, std::string_view language);

  /// Counts the words of something that is said in town. Do it before adding vocabularies.
  void hear(std::string_view cleaned);
  /// Keeps the words from being taken for typos.
  void know(std::string_view cleaned);

  [[nodiscard]] Vocabulary add(std::span<const NewPhrase> phrases);
  [[nodiscard]] Spellings add(std::vector<NewSpelling> words);
  /// Sets the lexicon's real words and stem bits, for the vocabularies that were added.
  void finish(Lexicon& lexicon);

 private:
  struct Entry {
    std::uint64_t hash = 0;
    std::uint32_t value = 0;
  };
  [[nodiscard]] Range<PhraseSlot> add_table(std::vector<Entry> entries);
  [[nodiscard]] Range<PhraseSlot> add_real_words();

  PackBuilder* builder_;
  std::string language_;
  Stemmer stemmer_;
  std::unordered_map<std::string, std::uint32_t> uses_;  ///< Of each real word of the town's own.
  std::set<std::string, std::less<>> intended_;          ///< Every word that a typo can reach.
  std::set<std::string, std::less<>> stems_;
};

}  // namespace burgh

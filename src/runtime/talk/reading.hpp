#pragma once

// One line as the kinds of matching see it. Its stems and typos are worked out only when they are asked for.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/pack/pack.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/phrases.hpp"
#include "runtime/talk/spelling.hpp"
#include "runtime/talk/stems.hpp"
#include "runtime/talk/stock_words.hpp"

namespace burgh {

/// The stock phrase that a word is part of. Where there is none, it has no words and no meanings.
struct StockPhrase {
  Stretch words;
  std::uint32_t meanings = 0;
};

/// A phrase of a vocabulary that the line has but for typos.
struct TypoHit {
  Stretch words;
  std::uint32_t value = 0;
  std::uint32_t edits = 0;
  std::uint32_t uses = 0;  ///< Of `intended`, in the town's dialogue.
  std::size_t typed = 0;   ///< The first word that was corrected.
  std::string_view intended;

  /// The fewest edits, then the most words, then the word that the town uses more, then the leftmost.
  [[nodiscard]] bool beats(const TypoHit& other) const;
};

class Reading {
 public:
  /// The pack, its lexicon and the line must outlast the reading of it.
  void assign(const Pack& pack, const Lexicon& lexicon, std::string_view typed);

  [[nodiscard]] std::string_view typed() const { return typed_; }
  [[nodiscard]] const CleanLine& line() const { return line_; }
  [[nodiscard]] const Lexicon& lexicon() const { return *lexicon_; }
  [[nodiscard]] std::size_t size() const { return words_.size(); }
  [[nodiscard]] std::string_view word(std::size_t at) const { return line_.phrase(at, 1); }
  [[nodiscard]] std::size_t letters(Stretch words) const {
    return count_letters(line_.phrase(words.first, words.count));
  }

  /// A hash for each word.
  [[nodiscard]] std::span<const std::uint64_t> words() const { return words_; }
  /// A hash for each word's stem, or zero where no keyword can have it.
  [[nodiscard]] std::span<const std::uint64_t> stems();

  /// Stock phrases do not overlap: the leftmost is taken, and the longest of those.
  [[nodiscard]] const StockPhrase& stock(std::size_t at) const { return stock_[at]; }
  /// Whether the line has a stock phrase with one of the meanings.
  [[nodiscard]] bool has(std::uint32_t meanings) const { return (meanings_ & meanings) != 0; }
  [[nodiscard]] StockPhrase first_stock(std::uint32_t meanings) const;
  /// Whether each of these words is in a stock phrase with one of the meanings.
  [[nodiscard]] bool is_all(Stretch words, std::uint32_t meanings) const;

  /// They last until the next call.
  [[nodiscard]] std::span<const TypoHit> find_typos(const Vocabulary& vocabulary, std::uint32_t most_edits);

 private:
  struct Correction {
    std::size_t at = 0;
    std::uint64_t hash = 0;
    std::uint32_t edits = 0;
    const SpeltWord* word = nullptr;
  };
  /// A phrase so far.
  struct Trail {
    TypoHit hit;
    std::uint64_t hash = 0;
    std::size_t letters = 0;
  };

  void find_stock();
  void find_suspects();
  void follow(PhraseTable table, const Trail& trail, std::uint32_t most_edits);

  const Pack* pack_ = nullptr;
  const Lexicon* lexicon_ = nullptr;
  std::string_view typed_;
  CleanLine line_;
  std::vector<std::uint64_t> words_;
  std::vector<StockPhrase> stock_;
  std::uint32_t meanings_ = 0;

  Stemmer stemmer_;
  std::vector<std::uint64_t> stems_;

  struct Suspect {
    std::size_t at = 0;
    Spelling spelling;
  };
  bool has_suspects_ = false;
  std::size_t suspect_count_ = 0;
  std::vector<Suspect> suspects_;  ///< The words that may be typos. Those past the count are kept for their memory.
  std::vector<Correction> corrections_;
  std::vector<TypoHit> typo_hits_;
};

}  // namespace burgh

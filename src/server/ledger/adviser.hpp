#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "runtime/talk/script_view.hpp"
#include "server/ledger/everyday_words.hpp"
#include "server/ledger/report.hpp"

namespace burgh::server {

/// Says what a writer can do about a miss.
class Adviser {
 public:
  explicit Adviser(const Pack& pack);

  /// Whether a word says nothing of what its line is about.
  [[nodiscard]] bool is_small(std::string_view word, std::string_view line) const;
  [[nodiscard]] Advice advise(const MissedWord& missed);

 private:
  /// A word that was not understood, and she who was asked it most.
  struct Asked {
    const MissedWord& missed;
    std::string word;  ///< Cleaned.
    std::string_view npc;
    ScriptView script;
    std::string file;
  };

  [[nodiscard]] std::optional<Advice> if_written(const Asked& asked) const;
  [[nodiscard]] std::optional<Advice> if_name(const Asked& asked);
  [[nodiscard]] std::optional<Advice> if_foreign(const Asked& asked);
  [[nodiscard]] std::optional<Advice> if_elsewhere(const Asked& asked) const;
  [[nodiscard]] std::optional<Advice> if_alike(const Asked& asked) const;
  [[nodiscard]] std::optional<Advice> if_mentioned(const Asked& asked) const;
  [[nodiscard]] unsigned languages_of(std::string_view word);
  void index_names();

  const Pack& pack_;
  std::string language_;
  Writing writing_ = Writing::kLatin;
  std::vector<WordSet> small_;  ///< For each of `everyday_languages`.
  WordSet own_small_;
  WordSet basics_;
  /// These two are filled when first needed.
  std::unordered_map<std::string, unsigned> languages_;  ///< A bit for each language that has the word.
  std::map<std::string, Advice> names_;                  ///< Each message is the whole name.
};

}  // namespace burgh::server

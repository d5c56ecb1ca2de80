#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "runtime/talk/script_view.hpp"
#include "runtime/talk/tongue.hpp"
#include "server/ledger/everyday_words.hpp"
#include "server/ledger/report.hpp"

namespace burgh::server {

/// A word that was not understood, and she who was asked it most.
struct Asked {
  const MissedWord& missed;
  std::string word;  ///< Cleaned.
  std::string_view npc;
  ScriptView script;
  std::string file;
};

/// The first of her topics with an answer that has the word, or null. A translation is searched without its source.
[[nodiscard]] const Topic* topic_that_says(const Pack& pack, const Asked& asked, const Tongue& tongue);

/// Tells a word of another language by lists of common words, and by the town's own translations.
class LanguageAdviser {
 public:
  explicit LanguageAdviser(const Pack& pack);

  /// For a keyword of hers in one of the town's PO files.
  [[nodiscard]] std::optional<Advice> if_translated(const Asked& asked) const;
  [[nodiscard]] std::optional<Advice> if_foreign(const Asked& asked);

 private:
  struct Known {
    std::string code;       ///< Without its region.
    std::string_view name;  ///< Empty for a language that has no list.
    std::optional<Tongue> translation;
    std::unordered_set<std::uint64_t> words;
  };

  void learn_languages();
  Known& known(std::string_view tag);
  [[nodiscard]] const Known* guess(const Asked& asked);

  const Pack& pack_;
  Writing writing_;
  std::vector<Tongue> translations_;  ///< Those that the town has a file for.
  std::vector<Known> known_;          ///< Filled when first needed. The town's own comes first.
};

}  // namespace burgh::server

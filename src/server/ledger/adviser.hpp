#pragma once

#include <map>
#include <optional>
#include <string>

#include "runtime/talk/script_view.hpp"
#include "server/ledger/everyday_words.hpp"
#include "server/ledger/language_adviser.hpp"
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
  [[nodiscard]] std::optional<Advice> if_written(const Asked& asked) const;
  [[nodiscard]] std::optional<Advice> if_name(const Asked& asked);
  [[nodiscard]] std::optional<Advice> if_elsewhere(const Asked& asked) const;
  [[nodiscard]] std::optional<Advice> if_alike(const Asked& asked) const;
  [[nodiscard]] std::optional<Advice> if_mentioned(const Asked& asked) const;
  void index_names();

  const Pack& pack_;
  std::string language_;
  LanguageAdviser foreign_;
  std::vector<WordSet> small_;  ///< For each of `everyday_languages`.
  WordSet own_small_;
  WordSet basics_;
  std::vector<bool> is_used_;            ///< For each script.
  std::map<std::string, Advice> names_;  ///< Filled when first needed. Each message is the whole name.
};

}  // namespace burgh::server

#pragma once

// How much of a town each language has, and the baseline that keeps it from falling behind.

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "authoring/lang/translation.hpp"

namespace burgh {

struct Coverage {
  std::string language;
  std::size_t texts = 0;  ///< That need translating: not names, nor what Burgh or the source has in this language.
  std::vector<const Message*> untranslated;  ///< These fall back to the source.
  std::vector<const Message*> to_review;     ///< These are in use, but their source has been reworded.

  [[nodiscard]] std::size_t translated() const { return texts - untranslated.size(); }
};

/// One for each translation. A region counts what it takes from its parent.
[[nodiscard]] std::vector<Coverage> measure_coverage(const Catalog& catalog, std::span<const Translation> translations);

/// Reports each language that has more untranslated texts than the file allows.
void check_baseline(const std::filesystem::path& file, std::span<const Coverage> languages, Diagnostics& diagnostics);
bool write_baseline(const std::filesystem::path& file, std::span<const Coverage> languages, Diagnostics& diagnostics);

}  // namespace burgh

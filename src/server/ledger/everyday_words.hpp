#pragma once

// What the report knows of languages. The lists are model-written.

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace burgh::server {

using WordSet = std::set<std::string, std::less<>>;

struct EverydayWords {
  std::string_view code;
  std::string_view name;
  std::string_view small;   ///< Words that say nothing of what a line is about, with spaces between them.
  std::string_view basics;  ///< What players ask of anyone.
};

[[nodiscard]] std::span<const EverydayWords> everyday_languages();
/// Cleaned. Both are empty for a language that has no list.
[[nodiscard]] WordSet small_words(std::string_view language);
[[nodiscard]] WordSet basic_words(std::string_view language);

enum class Writing { kLatin, kGreek, kCyrillic, kHiragana, kKatakana, kHan, kOther };

/// Of the first letter.
[[nodiscard]] Writing writing_of(std::string_view text);

/// The words of a ledger's line, each once. It is parted at apostrophes too, and Japanese where its script changes.
[[nodiscard]] std::vector<std::string_view> words_in(std::string_view line);

}  // namespace burgh::server

#pragma once

// Yes, no, hello, goodbye and the other words that every speaker understands.

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace burgh {

/// The `Stock` meanings of each phrase, by its cleaned words.
using StockPhrases = std::map<std::string, std::uint32_t, std::less<>>;

/// For each of `Stock`'s meanings in turn, its phrases with commas between them. `=` marks one that counts only as the
/// whole line.
using StockLists = std::array<std::string, 13>;

/// Empty for a language that Burgh does not know.
[[nodiscard]] StockLists stock_lists(std::string_view language);

/// A language such as `de` has its own and a few English ones. One that Burgh does not know has all the English ones.
/// Each list of `instead` that is not empty replaces the language's own.
[[nodiscard]] StockPhrases stock_phrases(std::string_view language, const StockLists& instead = {});

/// The language's plain word for a meaning, cleaned: "ja" for `Stock::kYes`.
[[nodiscard]] std::string plain_word(std::string_view language, std::uint32_t meaning);

}  // namespace burgh

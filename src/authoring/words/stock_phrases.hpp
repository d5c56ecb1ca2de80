#pragma once

// Yes, no, hello, goodbye and the other words that every speaker understands.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace burgh {

/// The `Stock` meanings of each phrase, by its cleaned words.
using StockPhrases = std::map<std::string, std::uint32_t, std::less<>>;

/// A language such as `de` has its own and a few English ones. One that Burgh does not know has all the English ones.
[[nodiscard]] StockPhrases stock_phrases(std::string_view language);

/// The language's plain word for a meaning, cleaned: "ja" for `Stock::kYes`.
[[nodiscard]] std::string plain_word(std::string_view language, std::uint32_t meaning);

}  // namespace burgh

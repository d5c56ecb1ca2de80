#include "runtime/talk/spelling.hpp"

#include <gtest/gtest.h>

#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

using Letters = std::vector<std::string_view>;

/// The textbook table.
std::uint32_t count_edits(const Letters& a, const Letters& b) {
  std::vector<std::vector<std::uint32_t>> table(a.size() + 1, std::vector<std::uint32_t>(b.size() + 1));
  for (std::uint32_t i = 0; i <= a.size(); ++i) {
    for (std::uint32_t j = 0; j <= b.size(); ++j) {
      std::uint32_t& cell = table[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      cell = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cell = std::min(cell, table[i - 2][j - 2] + 1);
    }
  }
  return table.back().back();
}

TEST(Spelling, AgreesWithTheTextbookAndPassesOverNoNearWord) {
  const Letters alphabet{"a", "b", "c", "d", "я", "빵"};
  Random random(1, 0, "spelling");
  std::vector<std::pair<std::string, Letters>> words(200);
  for (auto& [text, letters] : words) {
    letters.resize(3 + random.below(random.below(20) == 0 ? 46 : 4));
    for (std::string_view& letter : letters) text += letter = alphabet[random.below(6)];
  }
  std::ranges::sort(words, {}, [](const auto& word) { return shape_of(word.first).bits; });
  std::vector<WordShape> shapes;
  shapes.reserve(words.size());
  for (const auto& word : words) shapes.push_back(shape_of(word.first));

  Spelling spelling;
  for (const auto& [text, letters] : words) {
    ASSERT_TRUE(spelling.assign(text));
    const auto limit = static_cast<std::uint32_t>(1 + random.below(3));
    const auto alike = spelling.alike(shapes, limit, kLeastSpeltLetters, kMostSpeltLetters);
    for (std::uint32_t other = 0; other < words.size(); ++other) {
      const std::uint32_t edits = count_edits(letters, words[other].second);
      ASSERT_EQ(spelling.edits_to(words[other].first), edits) << text << " " << words[other].first;
      ASSERT_TRUE(edits > limit || std::ranges::binary_search(alike, other)) << text << " " << words[other].first;
    }
  }
}

}  // namespace
}  // namespace burgh

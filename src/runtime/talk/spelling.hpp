#pragma once

// How far one word is from others, in edits: a letter added, dropped or changed, or two swapped.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/pack/match_records.hpp"

namespace burgh {

/// Longer words are never compared.
inline constexpr std::uint32_t kMostSpeltLetters = 48;
/// Shorter words are not taken for typos, nor corrected to.
inline constexpr std::uint32_t kLeastSpeltLetters = 3;

/// The edits that a keyword of this length forgives.
constexpr std::uint32_t edits_forgiven(std::size_t letters) {
  return letters >= 8 ? 2 : letters >= 4 ? 1 : 0;
}

[[nodiscard]] WordShape shape_of(std::string_view word);

constexpr std::uint32_t letters_of(WordShape shape) {
  return shape.bits >> 26U;
}

/// One cleaned word, ready to be compared with many.
class Spelling {
 public:
  /// False when the word is too short or too long to compare.
  [[nodiscard]] bool assign(std::string_view word);
  [[nodiscard]] std::uint32_t letters() const { return letters_of(shape_); }
  [[nodiscard]] std::uint32_t edits_to(std::string_view other);

  /// The positions, among sorted shapes, of the words of `least` to `most` letters that may be within one, two or three
  /// `edits`. They last until the next call.
  [[nodiscard]] std::span<const std::uint32_t> alike(std::span<const WordShape> shapes, std::uint32_t edits,
                                                     std::uint32_t least, std::uint32_t most);

  /// Calls `found(position, edits)` for each word that this one could be a typo of. `text_at(position)` gives a word.
  template <class TextAt, class Found>
  void find_intended(std::span<const WordShape> shapes, std::uint32_t most_edits, const TextAt& text_at,
                     const Found& found) {
    const auto search = [&](std::uint32_t limit, std::uint32_t least, std::uint32_t most) {
      for (const std::uint32_t position : alike(shapes, limit, least, most)) {
        const std::uint32_t edits = edits_to(text_at(position));
        if (edits <= limit) found(position, edits);
      }
    };
    if (most_edits == 0 || shapes.empty()) return;
    search(1, kLeastSpeltLetters, 7);
    search(std::min(most_edits, 2U), 8, kMostSpeltLetters);
  }

 private:
  void prepare();
  [[nodiscard]] std::uint64_t places_of(char32_t letter) const;

  std::string_view word_;
  WordShape shape_;
  bool is_prepared_ = false;
  std::vector<char32_t> letters_;
  std::array<std::uint64_t, 128> ascii_places_{};  ///< A bit for each place in the word that has the letter.
  std::vector<std::uint32_t> alike_;
};

}  // namespace burgh

#pragma once

// The first stage: a line becomes plain words. The compiler cleans keywords with the same code, and packs store the
// result, so a change here is a change of the pack's format.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace burgh {

/// A line with its case, accents and width folded, as words with one space between them and no punctuation.
/// In a script without spaces each letter is a word, so that a phrase is found anywhere. One object serves many lines.
class CleanLine {
 public:
  enum class Stars { kDrop, kKeep };

  struct WordSpan {
    std::uint64_t hash = 0;
    std::uint32_t start = 0;  ///< In bytes of `text()`.
    std::uint32_t end = 0;
    std::uint32_t typed_start = 0;  ///< In bytes of the line as it was given.
    std::uint32_t typed_end = 0;
  };

  /// Bytes that are not UTF-8 part words, as punctuation does.
  void assign(std::string_view line, Stars stars = Stars::kDrop);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::span<const WordSpan> words() const { return words_; }
  /// One or more words from the `first`.
  [[nodiscard]] std::string_view phrase(std::size_t first, std::size_t count) const {
    return text().substr(words_[first].start, words_[first + count - 1].end - words_[first].start);
  }

 private:
  void write_ascii(std::string_view line, Stars stars);
  void fold(std::string_view line, Stars stars);
  void keep_folded(std::int32_t letter);
  void write_cluster(std::uint32_t typed_start, std::uint32_t typed_end, Stars stars);
  void end_word();

  std::string text_;
  std::vector<WordSpan> words_;
  std::vector<std::int32_t> cluster_;  ///< A letter and its marks.
  WordSpan word_;                      ///< The one being written.
  bool stands_alone_ = false;          ///< The last letter is a word in itself.
};

[[nodiscard]] std::string clean(std::string_view line, CleanLine::Stars stars = CleanLine::Stars::kDrop);

/// The letters, not the bytes, of UTF-8 text.
[[nodiscard]] std::size_t count_letters(std::string_view text);

}  // namespace burgh

#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "authoring/levels/level_spec.hpp"
#include "authoring/levels/limits.hpp"

namespace burgh::levels {

using FileName = Written<std::filesystem::path>;

/// Ends the reading of a file. `load_level` turns it into a diagnostic.
struct Refusal {
  std::string_view code;
  Location where;
  std::string message;
};

inline constexpr std::string_view kBadKey = "bad-level";
inline constexpr std::string_view kBadFile = "bad-level-file";
inline constexpr std::string_view kBadShape = "bad-shape";
inline constexpr std::string_view kOutOfRange = "out-of-range";
inline constexpr std::string_view kTooLarge = "level-too-large";
inline constexpr std::string_view kUnreadable = "unreadable-file";
inline constexpr std::string_view kUnsupported = "unsupported-level";

template <class... Args>
[[noreturn]] void refuse(std::string_view code, const Location& where, fmt::format_string<Args...> message,
                         Args&&... args) {
  throw Refusal{code, where, fmt::format(message, std::forward<Args>(args)...)};
}

/// Refuses a level that has more than `most` of something.
void limit(double count, std::size_t most, std::string_view things, const Location& where);

/// The value of `key`, which must lie in a range.
float in_range(const Written<float>& number, std::string_view key, float least, float most);

/// A text and the lines that it has.
class TextFile {
 public:
  TextFile(std::string name, std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] Location at(std::size_t offset) const;
  /// Where a view of `text()` begins.
  [[nodiscard]] Location at(std::string_view part) const { return at(part.data() - text_.data()); }

 private:
  std::string name_;
  std::string text_;
  std::vector<std::uint32_t> line_starts_{0};
};

inline constexpr std::string_view kSpaces = " \t\r\n";

/// Takes the next word off the front of `text`; empty when there is none.
std::string_view next_word(std::string_view& text, std::string_view separators = kSpaces);

std::string_view trimmed(std::string_view text);

/// The start of a text, short enough for a message.
std::string excerpt(std::string_view text);

/// Trimmed, in lower case, and with its accents composed.
std::string folded(std::string_view name);

/// A finite number that fills the word.
std::optional<double> to_number(std::string_view word);

/// An unsigned number of up to four bytes.
std::uint32_t little_endian(std::string_view bytes);
std::uint32_t big_endian(std::string_view bytes);

}  // namespace burgh::levels

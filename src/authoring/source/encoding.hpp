#pragma once

// Between the bytes of a file and UTF-8 with `\n`.

#include <optional>
#include <string>
#include <string_view>

namespace burgh {

enum class Encoding { kUtf8, kUtf16Little, kUtf16Big };

/// By the byte order mark, or else by the zero that UTF-16 has beside a plain letter.
[[nodiscard]] Encoding find_encoding(std::string_view bytes);

/// The bytes before the first that is not UTF-8, or is zero.
[[nodiscard]] std::size_t sound_utf8_size(std::string_view text);

struct Recoded {
  std::string text;  ///< As far as it could be converted.
  bool is_whole = true;
};

/// Charsets go by iconv's names. Nothing if it lacks one of them.
[[nodiscard]] std::optional<Recoded> recode(std::string_view bytes, const std::string& from, const std::string& to);

/// From UTF-8 or UTF-16, without a byte order mark. UTF-8 is not checked.
[[nodiscard]] Recoded decode_unicode(std::string_view bytes);

/// UTF-8 with `\n` from any bytes, for a file whose text is not shown to players. What is not Unicode is taken for
/// Windows-1252.
[[nodiscard]] std::string decode_text(std::string_view bytes);

[[nodiscard]] std::string with_line_ends(std::string_view text, std::string_view line_end);
/// The first that the text has, or `\n`.
[[nodiscard]] std::string_view line_end_of(std::string_view text);

/// UTF-8 text, in the encoding of a file's old bytes, and with their byte order mark and line ends.
[[nodiscard]] std::string saved_like(std::string_view old_bytes, std::string_view text);

}  // namespace burgh

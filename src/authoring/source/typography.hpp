#pragma once

// What word processors, web pages and East Asian keyboards put in place of plain spaces, quotes and signs.

#include <cstddef>
#include <string>
#include <string_view>

namespace burgh {

/// The bytes of the space that the text starts with, or 0. It may be a tab, or have any width or none.
[[nodiscard]] std::size_t space_size(std::string_view text);
/// The same for a space of no width.
[[nodiscard]] std::size_t unseen_size(std::string_view text);
/// The bytes of the dash or bullet that the text starts with, or 0. A plain `-` is neither.
[[nodiscard]] std::size_t bullet_size(std::string_view text);

/// Without the spaces at its ends.
[[nodiscard]] std::string_view without_spaces(std::string_view text);
/// With a plain space for each other that has a width.
[[nodiscard]] std::string with_plain_spaces(std::string_view text);
/// For a number, a time or a fixed word: with ASCII for spaces, dashes and full-width letters, and nothing unseen.
[[nodiscard]] std::string with_plain_signs(std::string_view text);

struct Quotation {
  std::string_view inside;
  std::size_t size = 0;  ///< In bytes, with its quotes; 0 for none.
};

/// The one that the text starts with. Its quotes may be straight or curly. A single quote closes only at a word's end.
[[nodiscard]] Quotation quotation_at(std::string_view text);

/// A message in which what cannot be seen, or told from a plain sign, is named.
[[nodiscard]] std::string with_lookalikes_named(std::string_view message);

}  // namespace burgh

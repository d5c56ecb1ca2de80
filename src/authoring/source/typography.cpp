#include "authoring/source/typography.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/core.h>
#include <utf8proc.h>

namespace burgh {
namespace {

struct Glyph {
  utf8proc_int32_t code = -1;  ///< Less than 0 for a byte that is not UTF-8, and at the end.
  std::size_t size = 0;

  [[nodiscard]] bool is_unseen() const { return code == 0x200B || code == 0x2060 || code == 0xFEFF; }
  [[nodiscard]] bool is_odd_space() const { return code >= 0xA0 && utf8proc_category(code) == UTF8PROC_CATEGORY_ZS; }
  [[nodiscard]] bool is_dash() const { return (code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0xFF0D; }
  [[nodiscard]] bool is_full_width() const { return code >= 0xFF01 && code <= 0xFF5E; }
};

Glyph glyph_at(std::string_view text) {
  if (text.empty()) return {};
  utf8proc_int32_t code = static_cast<unsigned char>(text.front());
  if (code < 0x80) return {code, 1};
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  return size > 0 ? Glyph{code, static_cast<std::size_t>(size)} : Glyph{-1, 1};
}

/// `respell` is given each letter that is not ASCII, and its bytes.
template <class Respell>
std::string respelt(std::string_view text, const Respell& respell) {
  std::string out;
  while (!text.empty()) {
    const Glyph glyph = glyph_at(text);
    glyph.size == 1 ? out += text.front() : out += respell(glyph, std::string(text.substr(0, glyph.size)));
    text.remove_prefix(glyph.size);
  }
  return out;
}

struct QuotePair {
  char32_t opener;
  std::u32string_view closers;
  bool is_single = false;
};

/// English, German and Swedish. A straight quote may close a curly one, as when half of a value was typed again.
constexpr std::array<QuotePair, 7> kQuotePairs{{{U'"', U"\""},
                                                {U'\u201C', U"\u201D\""},
                                                {U'\u201E', U"\u201C\u201D\""},
                                                {U'\u201D', U"\u201D\""},
                                                {U'\'', U"'", true},
                                                {U'\u2018', U"\u2019'", true},
                                                {U'\u201A', U"\u2018\u2019'", true}}};

}  // namespace

std::size_t space_size(std::string_view text) {
  const Glyph glyph = glyph_at(text);
  const bool is_plain = glyph.code == ' ' || glyph.code == '\t' || glyph.code == '\f';
  return is_plain || glyph.is_odd_space() || glyph.is_unseen() ? glyph.size : 0;
}

std::size_t unseen_size(std::string_view text) {
  const Glyph glyph = glyph_at(text);
  return glyph.is_unseen() ? glyph.size : 0;
}

std::size_t bullet_size(std::string_view text) {
  const Glyph glyph = glyph_at(text);
  // The last is the bullet of Word's lists, from the Symbol font.
  return glyph.is_dash() || glyph.code == 0x2022 || glyph.code == 0x2043 || glyph.code == 0xF0B7 ? glyph.size : 0;
}

std::string_view without_spaces(std::string_view text) {
  while (const std::size_t size = space_size(text)) text.remove_prefix(size);
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && (text[last] & 0xC0) == 0x80) --last;
    if (space_size(text.substr(last)) != text.size() - last) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string with_plain_spaces(std::string_view text) {
  return respelt(text, [](Glyph glyph, const std::string& bytes) { return glyph.is_odd_space() ? " " : bytes; });
}

std::string with_plain_signs(std::string_view text) {
  return respelt(text, [](Glyph glyph, const std::string& bytes) -> std::string {
    if (glyph.is_full_width()) return {static_cast<char>(glyph.code - 0xFF01 + '!')};
    if (glyph.code == 0x301C) return "~";  // The wave dash of Japanese, which Windows types as a full-width tilde.
    return glyph.is_unseen() ? "" : glyph.is_odd_space() ? " " : glyph.is_dash() ? "-" : bytes;
  });
}

Quotation quotation_at(std::string_view text) {
  const Glyph opener = glyph_at(text);
  const auto* pair = std::ranges::find(kQuotePairs, static_cast<char32_t>(opener.code), &QuotePair::opener);
  if (pair == kQuotePairs.end()) return {};
  for (std::size_t at = opener.size; at < text.size();) {
    const Glyph glyph = glyph_at(text.substr(at));
    at += glyph.size;
    if (pair->closers.find(static_cast<char32_t>(glyph.code)) == std::u32string_view::npos) continue;
    const bool ends_word =
        at == text.size() || space_size(text.substr(at)) > 0 || std::ispunct(static_cast<unsigned char>(text[at])) != 0;
    if (!pair->is_single || ends_word) return {text.substr(opener.size, at - glyph.size - opener.size), at};
  }
  return {};
}

std::string with_lookalikes_named(std::string_view message) {
  constexpr std::string_view kVerdict = "\" is a full-width character";
  std::string wide;
  const std::string named = respelt(message, [&](Glyph glyph, const std::string& bytes) {
    // Full-width marks of exclamation and question are ordinary prose.
    if (wide.empty() && glyph.is_full_width() && glyph.code != 0xFF01 && glyph.code != 0xFF1F) wide = bytes;
    const bool is_hidden = glyph.is_odd_space() || utf8proc_category(glyph.code) == UTF8PROC_CATEGORY_CF;
    return is_hidden ? fmt::format("<U+{:04X}>", glyph.code) : bytes;
  });
  return wide.empty() || named.ends_with(kVerdict) ? named : fmt::format("{}; \"{}{}", named, wide, kVerdict);
}

}  // namespace burgh

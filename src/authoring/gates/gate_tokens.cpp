#include "authoring/gates/gate_tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <utf8proc.h>

namespace burgh {
namespace {

using TokenKind = GateToken::Kind;
using Compare = GateStep::Compare;

constexpr std::string_view kOpenQuote = "\u201C";
constexpr std::string_view kCloseQuote = "\u201D";

struct Sign {
  std::string_view text;
  TokenKind kind;
  Compare compare = Compare::kEqual;
};

/// A sign comes before any that it starts with.
constexpr std::array<Sign, 22> kSigns{{
    {"==", TokenKind::kCompare},
    {"!=", TokenKind::kCompare, Compare::kUnequal},
    {"<=", TokenKind::kCompare, Compare::kAtMost},
    {">=", TokenKind::kCompare, Compare::kAtLeast},
    {"\u2260", TokenKind::kCompare, Compare::kUnequal},
    {"\u2264", TokenKind::kCompare, Compare::kAtMost},
    {"\u2265", TokenKind::kCompare, Compare::kAtLeast},
    {"=", TokenKind::kCompare},
    {"<", TokenKind::kCompare, Compare::kLess},
    {">", TokenKind::kCompare, Compare::kMore},
    {"&&", TokenKind::kAnd},
    {"||", TokenKind::kOr},
    {"!", TokenKind::kNot},
    {"(", TokenKind::kOpen},
    {")", TokenKind::kClose},
    {"&", TokenKind::kStray},
    {"|", TokenKind::kStray},
    {",", TokenKind::kStray},
    {";", TokenKind::kStray},
    {"\"", TokenKind::kStray},
    {kOpenQuote, TokenKind::kStray},
    {kCloseQuote, TokenKind::kStray},
}};

const Sign* sign_at(std::string_view text) {
  const auto* sign = std::ranges::find_if(kSigns, [&](const Sign& s) { return text.starts_with(s.text); });
  return sign != kSigns.end() ? sign : nullptr;
}

/// The bytes of the space that the text starts with, or 0.
std::size_t space_at(std::string_view text) {
  utf8proc_int32_t letter = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
  return size > 0 && (letter <= ' ' || utf8proc_category(letter) == UTF8PROC_CATEGORY_ZS) ? size : 0;
}

/// Reads the token that the text starts with, and gives its size in bytes.
std::size_t read_token(std::string_view text, GateToken& token) {
  if (const std::size_t size = quoted_size(text); size > 0) {
    const std::size_t quote = text.starts_with('"') ? 1 : kOpenQuote.size();
    token = {TokenKind::kQuoted, text.substr(quote, size - 2 * quote)};
    return size;
  }
  if (const Sign* sign = sign_at(text)) {
    token = {sign->kind, text.substr(0, sign->text.size()), 0, sign->compare};
    return sign->text.size();
  }
  std::size_t size = 1;
  while (size < text.size() && space_at(text.substr(size)) == 0 && sign_at(text.substr(size)) == nullptr) ++size;
  const std::string word = lower_ascii(text.substr(0, size));
  token = {word == "and"   ? TokenKind::kAnd
           : word == "or"  ? TokenKind::kOr
           : word == "not" ? TokenKind::kNot
                           : TokenKind::kWord,
           text.substr(0, size)};
  return size;
}

/// Takes the number that the word starts with off it.
std::optional<double> take_number(std::string_view& word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  double number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || !std::isfinite(number)) return std::nullopt;
  word.remove_prefix(end - word.data());
  return number;
}

}  // namespace

std::vector<GateToken> split_gate(std::string_view text) {
  std::vector<GateToken> tokens;
  int column = 0;
  while (!text.empty()) {
    std::size_t size = space_at(text);
    if (size == 0) {
      size = read_token(text, tokens.emplace_back());
      tokens.back().column = column;
    }
    column += static_cast<int>(std::ranges::count_if(text.substr(0, size), [](char c) { return (c & 0xC0) != 0x80; }));
    text.remove_prefix(size);
  }
  tokens.push_back({TokenKind::kEnd, text, column});
  return tokens;
}

std::size_t quoted_size(std::string_view text) {
  const std::string_view close = text.starts_with('"') ? "\"" : text.starts_with(kOpenQuote) ? kCloseQuote : "";
  const std::size_t at = close.empty() ? text.npos : text.find(close, 1);
  return at != text.npos ? at + close.size() : 0;
}

std::string lower_ascii(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

bool is_name(std::string_view word) {
  return !word.empty() && word.find_first_of("0123456789-.") != 0 &&
         word.find_first_of("+*/%^#$@?~`'[]{}\\") == word.npos && !word.ends_with('.') && !word.ends_with(':') &&
         !parse_gate_number(word);
}

std::optional<double> parse_gate_number(std::string_view word) {
  const std::string lower = lower_ascii(word);
  if (lower == "true" || lower == "false") return lower == "true" ? 1 : 0;
  const std::optional<double> number = take_number(word);
  return word.empty() ? number : std::nullopt;
}

std::optional<TimeMs> parse_span(std::string_view word) {
  constexpr std::array<std::pair<std::string_view, double>, 6> kUnits{
      {{"ms", 1}, {"s", 1e3}, {"m", 60e3}, {"min", 60e3}, {"h", 3600e3}, {"d", 86400e3}}};
  const std::optional<double> number = take_number(word);
  for (const auto& [unit, unit_ms] : kUnits) {
    if (number && word == unit && *number >= 0 && *number * unit_ms <= static_cast<double>(kTimeLimitMs)) {
      return std::llround(*number * unit_ms);
    }
  }
  return std::nullopt;
}

}  // namespace burgh

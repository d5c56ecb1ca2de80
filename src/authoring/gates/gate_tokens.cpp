#include "authoring/gates/gate_tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "authoring/source/limits.hpp"
#include "authoring/source/typography.hpp"

namespace burgh {
namespace {

using TokenKind = GateToken::Kind;
using Compare = GateStep::Compare;

struct Sign {
  std::string_view text;
  TokenKind kind;
  Compare compare = Compare::kEqual;
};

/// A sign comes before any that it starts with.
constexpr std::array<Sign, 23> kSigns{{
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
    {"\u201C", TokenKind::kStray},
    {"\u201D", TokenKind::kStray},
    {"\u201E", TokenKind::kStray},
}};

/// The bytes with which the text starts to spell the sign, in plain or full-width letters; or 0.
std::size_t spelt_size(std::string_view text, std::string_view sign) {
  constexpr std::size_t kWideSize = 3;
  if (text.starts_with(sign)) return sign.size();
  const std::string_view wide = text.substr(0, kWideSize * sign.size());
  return text.starts_with('\xEF') && wide.size() > sign.size() && with_plain_signs(wide) == sign ? wide.size() : 0;
}

const Sign* sign_at(std::string_view text) {
  if (text.front() >= 'a' && text.front() <= 'z') return nullptr;
  const auto* sign = std::ranges::find_if(kSigns, [&](const Sign& s) { return spelt_size(text, s.text) > 0; });
  return sign != kSigns.end() ? sign : nullptr;
}

/// The bytes of the space or line end that the text starts with, or 0.
std::size_t space_at(std::string_view text) {
  return static_cast<unsigned char>(text.front()) <= ' ' ? 1 : space_size(text);
}

/// Reads the token that the text starts with, and gives its size in bytes.
std::size_t read_token(std::string_view text, GateToken& token) {
  // A quote that is never closed is looked for only so far, or a gate full of them would take quadratic time.
  if (const Quotation quotation = quotation_at(text.substr(0, text_limits::kLineBytes)); quotation.size > 0) {
    token = {TokenKind::kQuoted, quotation.inside};
    return quotation.size;
  }
  if (const Sign* sign = sign_at(text)) {
    token = {sign->kind, text.substr(0, spelt_size(text, sign->text)), 0, sign->compare};
    return token.text.size();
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

std::string lower_ascii(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

bool is_name(std::string_view word) {
  return !word.empty() && word.find_first_of("0123456789-.") != 0 && bullet_size(word) == 0 &&
         word.find_first_of("+*/%^#$@?~`'[]{}\\") == word.npos && !word.ends_with('.') && !word.ends_with(':') &&
         !parse_gate_number(word);
}

std::optional<double> parse_gate_number(std::string_view written) {
  const std::string lower = lower_ascii(with_plain_signs(written));
  std::string_view word = lower;
  if (lower == "true" || lower == "false") return lower == "true" ? 1 : 0;
  const std::optional<double> number = take_number(word);
  return word.empty() ? number : std::nullopt;
}

std::optional<TimeMs> parse_span(std::string_view written) {
  const std::string plain = with_plain_signs(written);
  std::string_view word = plain;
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

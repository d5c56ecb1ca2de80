#include "authoring/source/time_text.hpp"

#include <array>
#include <charconv>

#include <fmt/core.h>

#include "authoring/source/typography.hpp"

namespace burgh {
namespace {

/// In plain lower case, without the spaces at its ends.
std::string tidy(std::string_view text) {
  std::string kept = with_plain_signs(without_spaces(text));
  for (char& c : kept) c = c == '\t' ? ' ' : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return kept;
}

}  // namespace

std::optional<TownMs> parse_time_of_day(std::string_view text) {
  const std::string tidied = tidy(text);
  if (tidied == "noon") return 12 * kTownHourMs;
  if (tidied == "midnight") return 0;

  std::string_view rest = tidied;
  std::array<unsigned, 3> parts{};
  std::size_t count = 0;
  while (count < parts.size() && (count == 0 || rest.starts_with(':'))) {
    if (count > 0) rest.remove_prefix(1);
    const auto digits = std::from_chars(rest.data(), rest.data() + rest.size(), parts[count]).ptr - rest.data();
    if (digits != 2 && (digits != 1 || count > 0)) return std::nullopt;
    rest.remove_prefix(digits);
    ++count;
  }
  auto [hour, minute, second] = parts;
  while (rest.starts_with(' ')) rest.remove_prefix(1);
  const bool morning = rest == "am" || rest == "a.m.";
  if (morning || rest == "pm" || rest == "p.m.") {
    if (hour < 1 || hour > 12) return std::nullopt;
    hour = hour % 12 + (morning ? 0 : 12);
  } else if (!rest.empty() || count == 1) {
    return std::nullopt;
  }
  const auto time_ms = static_cast<TownMs>(((hour * 60 + minute) * 60 + second) * 1000);
  if (minute > 59 || second > 59 || time_ms > kTownDayMs) return std::nullopt;
  return time_ms;
}

std::optional<Window> parse_window(std::string_view text) {
  const std::string plain = with_plain_signs(text);
  const std::size_t dash = plain.find_first_of("-~");
  if (dash == std::string::npos) return std::nullopt;
  const auto from = parse_time_of_day(plain.substr(0, dash));
  const auto to = parse_time_of_day(plain.substr(dash + 1));
  return from && to ? std::optional(Window{*from % kTownDayMs, *to % kTownDayMs}) : std::nullopt;
}

std::string format_time_of_day(TownMs time_ms) {
  const int seconds = time_ms / 1000;
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace burgh

#include "authoring/source/time_text.hpp"

#include <array>
#include <charconv>

#include <fmt/core.h>

namespace burgh {
namespace {

/// In lower case, without the spaces at its ends or before "am" and "pm".
std::string tidy(std::string_view text) {
  std::string kept;
  for (std::size_t at = 0; at < text.size(); ++at) {
    // Some systems put a no-break space before "PM".
    const std::string_view rest = text.substr(at);
    const std::size_t wide_space = rest.starts_with("\u00A0") ? 2 : rest.starts_with("\u202F") ? 3 : 0;
    const char c = wide_space > 0 || text[at] == '\t' ? ' ' : text[at];
    at += wide_space > 0 ? wide_space - 1 : 0;
    if (c != ' ' || !kept.empty()) kept += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  kept.erase(kept.find_last_not_of(' ') + 1);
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
  for (const std::string_view dash : {"-", "\u2013", "\u2014"}) {
    const std::size_t at = text.find(dash);
    if (at == std::string_view::npos) continue;
    const auto from = parse_time_of_day(text.substr(0, at));
    const auto to = parse_time_of_day(text.substr(at + dash.size()));
    if (from && to) return Window{*from % kTownDayMs, *to % kTownDayMs};
  }
  return std::nullopt;
}

std::string format_time_of_day(TownMs time_ms) {
  const int seconds = time_ms / 1000;
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace burgh

#include "cli/terminal.hpp"

#include <unistd.h>
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>
#include <utf8proc.h>

namespace burgh::cli {

std::size_t columns(std::string_view text) {
  std::size_t count = 0;
  for_each_character(text, [&](char32_t c, std::string_view) { count += utf8proc_charwidth(static_cast<int>(c)); });
  return count;
}

void for_each_character(std::string_view text, const std::function<void(char32_t, std::string_view)>& visit) {
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   static_cast<utf8proc_ssize_t>(text.size()), &character);
    if (size > 0) {
      visit(static_cast<char32_t>(character), text.substr(0, size));
    } else {
      visit(U'\uFFFD', "\uFFFD");
    }
    text.remove_prefix(size > 0 ? size : 1);
  }
}

std::string printable(std::string_view text) {
  std::string shown;
  for_each_character(text,
                     [&](char32_t c, std::string_view bytes) { shown += is_control(c) && c != '\n' ? " " : bytes; });
  return shown;
}

std::string shortened(std::string_view text, std::size_t most) {
  std::string start;
  std::size_t count = 0;
  for_each_character(text, [&](char32_t, std::string_view bytes) { start += ++count < most ? bytes : ""; });
  return count <= most ? std::string(text) : start + "…";
}

bool shows_colour() {
  const auto variable = [](const char* name) { return std::string_view(std::getenv(name) ? std::getenv(name) : ""); };
  static const bool kShows = isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  return kShows;
}

std::string painted(std::string_view text, Paint paint) {
  constexpr std::array kCodes{"1", "2", "4;36", "32", "31"};
  return shows_colour() ? fmt::format("\033[{}m{}\033[0m", kCodes.at(static_cast<int>(paint)), text)
                        : std::string(text);
}

std::string shell_word(const std::string& text) {
  if (text.find_first_of(" \t\n\"'\\$`!&|;<>()[]{}*?#~") == std::string::npos) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void print_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], columns(printable(row[i])));
  }
  for (const auto& row : rows) {
    std::string line = "  ";
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string cell = printable(row[i]);
      line.append(cell).append(widths[i] - columns(cell) + 2, ' ');
    }
    fmt::print("{}\n", line.erase(line.find_last_not_of(' ') + 1));
  }
}

void Progress::report(std::string_view task, std::size_t done, std::size_t total) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_ || total == 0) return;
  on_screen_ = isatty(STDERR_FILENO) != 0;
  next_ = now + std::chrono::milliseconds(on_screen_ ? 100 : 3000);
  const std::string line = fmt::format("{}: {}%", printable(task), 100 * done / total) +
                           (total == 100 ? "" : fmt::format(" ({} of {})", done, total));
  constexpr std::size_t kBarWidth = 24;
  const std::string bar(kBarWidth * std::min(done, total) / total, '#');
  std::fputs((on_screen_ ? fmt::format("\r\033[K[{:-<{}}] {}", bar, kBarWidth, line) : line + "\n").c_str(), stderr);
}

void Progress::clear() {
  if (on_screen_) std::fputs("\r\033[K", stderr);
  on_screen_ = false;
}

}  // namespace burgh::cli

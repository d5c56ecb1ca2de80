#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace burgh::cli {

/// Gives each character and its bytes. A byte that is not UTF-8 is given as U+FFFD.
void for_each_character(std::string_view text, const std::function<void(char32_t, std::string_view)>& visit);

constexpr bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

/// The text without the control characters that a terminal would obey. Line ends are kept.
std::string printable(std::string_view text);

/// How wide a terminal shows the text.
std::size_t columns(std::string_view text);

/// At most so many characters, with `…` in place of the rest.
std::string shortened(std::string_view text, std::size_t most);

/// Whether stdout is a terminal, and its user has not set NO_COLOR.
bool shows_colour();

enum class Paint { kStrong, kFaint, kLink, kGood, kBad };

/// The text alone, unless stdout shows colour.
std::string painted(std::string_view text, Paint paint);

/// The text as one word of a shell's command line.
std::string shell_word(const std::string& text);

/// `1 error`, `2 errors`.
std::string counted(std::size_t count, std::string_view noun);

/// Prints rows with their columns lined up.
void print_table(const std::vector<std::vector<std::string>>& rows);

/// Shows on stderr how far a task has got, once it has taken long enough for anyone to wonder.
class Progress {
 public:
  ~Progress() { clear(); }
  void report(std::string_view task, std::size_t done, std::size_t total);
  void show_at_once() { next_ = {}; }
  void clear();

 private:
  std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  bool on_screen_ = false;
};

}  // namespace burgh::cli

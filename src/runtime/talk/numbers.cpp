#include "runtime/talk/numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace burgh {
namespace {

enum class Rule { kOne, kZeroAndOne, kNone, kEastSlavic, kPolish, kCzech };

struct Grammar {
  std::string_view code;
  Rule rule;
  std::string_view before_ordinal;
  std::string_view after_ordinal;
};

/// English and French vary their ordinals' endings as well.
constexpr std::array<Grammar, 15> kGrammars{{
    {"cs", Rule::kCzech, "", "."},
    {"en", Rule::kOne, "", "th"},
    {"es", Rule::kOne, "", ".º"},
    {"fr", Rule::kZeroAndOne, "", "e"},
    {"it", Rule::kOne, "", "º"},
    {"ja", Rule::kNone, "", "番目"},
    {"ko", Rule::kNone, "", "번째"},
    {"nl", Rule::kOne, "", "e"},
    {"pl", Rule::kPolish, "", "."},
    {"pt", Rule::kOne, "", "º"},
    {"ru", Rule::kEastSlavic, "", "-й"},
    {"sk", Rule::kCzech, "", "."},
    {"uk", Rule::kEastSlavic, "", "-й"},
    {"zh", Rule::kNone, "第", ""},
    {"", Rule::kOne, "", "."},
}};

const Grammar& find_language(std::string_view tag) {
  const std::string_view code = tag.empty() ? "en" : tag.substr(0, tag.find_first_of("-_"));
  const auto is_it = [&](const Grammar& language) {
    return std::ranges::equal(language.code, code, [](char lower, char any) { return lower == (any | 0x20); });
  };
  return *std::find_if(kGrammars.begin(), kGrammars.end() - 1, is_it);
}

bool is_whole(double number) {
  return std::isfinite(number) && std::trunc(number) == number;
}

/// The last digit of a whole number, but 0 in the teens, which take no form of their own.
int telling_digit(double number) {
  const int last_two = static_cast<int>(std::fmod(std::abs(number), 100));
  return last_two / 10 == 1 ? 0 : last_two % 10;
}

}  // namespace

void append_number(std::string& text, double number) {
  std::array<char, 32> digits{};
  char* const first = digits.data();
  // Fifteen digits hide the error in sums such as 0.1 + 0.2, and adding 0 turns -0 into 0.
  text.append(first, std::to_chars(first, first + digits.size(), number + 0.0, std::chars_format::general, 15).ptr);
}

void append_ordinal(std::string& text, double number, std::string_view language) {
  if (!is_whole(number)) return append_number(text, number);
  const Grammar& found = find_language(language);
  constexpr std::array<std::string_view, 4> kEnglish{"th", "st", "nd", "rd"};
  std::string_view ending = found.after_ordinal;
  if (found.code == "en" && telling_digit(number) < 4) ending = kEnglish[telling_digit(number)];
  if (found.code == "fr" && number == 1) ending = "er";
  text += found.before_ordinal;
  append_number(text, number);
  text += ending;
}

std::size_t count_plural_forms(std::string_view language) {
  const Rule rule = find_language(language).rule;
  return rule == Rule::kNone ? 1 : rule == Rule::kOne || rule == Rule::kZeroAndOne ? 2 : 3;
}

std::string_view gettext_plural_forms(std::string_view language) {
  constexpr std::array<std::string_view, 6> kByRule{
      "nplurals=2; plural=(n != 1);",
      "nplurals=2; plural=(n > 1);",
      "nplurals=1; plural=0;",
      "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
      "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
      "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"};
  return kByRule[static_cast<std::size_t>(find_language(language).rule)];
}

std::size_t plural_form(double number, std::string_view language) {
  const Rule rule = find_language(language).rule;
  const double size = std::abs(number);
  if (rule == Rule::kNone) return 0;
  if (rule == Rule::kZeroAndOne) return size < 2 ? 0 : 1;
  if (size == 1) return 0;
  if (rule == Rule::kOne || !is_whole(size)) return 1;
  if (rule == Rule::kCzech) return size >= 2 && size <= 4 ? 1 : 2;
  const int digit = telling_digit(size);
  if (rule == Rule::kEastSlavic && digit == 1) return 0;
  return digit >= 2 && digit <= 4 ? 1 : 2;
}

std::optional<double> spelt_number(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace burgh

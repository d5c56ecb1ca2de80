#include "authoring/levels/level_file.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace burgh::levels {
namespace {

bool starts_letter(char byte) {
  return (byte & 0xC0) != 0x80;
}

}  // namespace

void limit(double count, std::size_t most, std::string_view things, const Location& where) {
  if (count > most) refuse(kTooLarge, where, "there are more than {} {}, which is the limit", most, things);
}

float in_range(const Written<float>& number, std::string_view key, float least, float most) {
  if (number.value >= least && number.value <= most) return number.value;
  refuse(kOutOfRange, number.where, "`{}` must be from {} to {}, not {}", key, least, most, number.value);
}

TextFile::TextFile(std::string name, std::string text) : name_(std::move(name)), text_(std::move(text)) {
  for (auto end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
    line_starts_.push_back(end + 1);
  }
}

Location TextFile::at(std::size_t offset) const {
  const auto next = std::ranges::upper_bound(line_starts_, offset);
  const std::string_view before = std::string_view(text_).substr(next[-1], offset - next[-1]);
  // In a file that is one long line, counting letters for every object would take quadratic time.
  const auto letters = before.size() > 2000 ? std::ssize(before) : std::ranges::count_if(before, starts_letter);
  return {name_, static_cast<int>(next - line_starts_.begin()), static_cast<int>(letters) + 1};
}

std::string_view next_word(std::string_view& text, std::string_view separators) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  return word;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

std::string excerpt(std::string_view text) {
  std::size_t size = 60;
  if (text.size() <= size) return std::string(text);
  while (size > 0 && !starts_letter(text[size])) --size;
  return std::string(text.substr(0, size)) + "...";
}

std::string folded(std::string_view name) {
  name = trimmed(name);
  utf8proc_uint8_t* letters = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &letters,
                                 static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD));
  const std::unique_ptr<void, void (*)(void*)> owner(letters, std::free);
  return size < 0 ? std::string(name) : std::string(letters, letters + size);
}

std::optional<double> to_number(std::string_view word) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  double number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t number = 0;
  for (const char byte : bytes) number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

std::uint32_t little_endian(std::string_view bytes) {
  std::uint32_t number = 0;
  for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) {
    number = number << 8U | static_cast<unsigned char>(*byte);
  }
  return number;
}

}  // namespace burgh::levels

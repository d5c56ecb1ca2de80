#include "opensim/actors/lsl_values.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "opensim/actors/names.hpp"

namespace burgh::opensim {
namespace {

constexpr double kLargestCoordinate = 1e6;

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kCompassPoints{{
    {"e", kNoRotation},
    {"ne", "<0,0,0.382683,0.923880>"},
    {"n", "<0,0,0.707107,0.707107>"},
    {"nw", "<0,0,0.923880,0.382683>"},
    {"w", "<0,0,1,0>"},
    {"sw", "<0,0,-0.923880,0.382683>"},
    {"s", "<0,0,-0.707107,0.707107>"},
    {"se", "<0,0,-0.382683,0.923880>"},
}};

/// None unless all that is between the angle brackets is numbers.
std::vector<double> bracketed_numbers(std::string_view text) {
  text = trimmed(text);
  if (!text.starts_with('<') || !text.ends_with('>')) return {};
  std::vector<double> numbers;
  for (const std::string_view part : split_at(text.substr(1, text.size() - 2), ',')) {
    const std::optional<double> number = parse_real(part);
    if (!number || std::abs(*number) > kLargestCoordinate) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

/// Adding zero turns -0 into 0.
double rounded(double value, double scale) {
  return std::round(value * scale) / scale + 0.0;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(trimmed(text.substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

std::optional<double> parse_real(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool is_whole = error == std::errc() && end == text.data() + text.size();
  return is_whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<RegionPoint> parse_vector(std::string_view text) {
  const std::vector<double> numbers = bracketed_numbers(text);
  if (numbers.size() != 3) return std::nullopt;
  return RegionPoint{numbers[0], numbers[1], numbers[2]};
}

std::optional<std::string> parse_rotation(std::string_view text) {
  const std::string word = name_key(text);
  for (const auto& [point, rotation] : kCompassPoints) {
    if (word == point) return std::string(rotation);
  }
  const std::vector<double> numbers = bracketed_numbers(text);
  if (numbers.size() != 4 || numbers[0] != 0 || numbers[1] != 0) return std::nullopt;
  return std::string(numbers[2] == 0 && numbers[3] == 0 ? kNoRotation : trimmed(text));
}

std::optional<int> parse_world_time(std::string_view text) {
  const std::vector<std::string_view> parts = split_at(text, ':');
  if (parts.size() < 2 || parts.size() > 3) return std::nullopt;
  int seconds = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const std::string_view part = i < parts.size() ? parts[i] : "00";
    unsigned value = 0;
    const bool fits = part.size() == 2 || (i == 0 && part.size() == 1);
    if (!fits || std::from_chars(part.data(), part.data() + part.size(), value).ptr != part.data() + part.size() ||
        value >= 60) {
      return std::nullopt;
    }
    seconds = seconds * 60 + static_cast<int>(value);
  }
  return seconds <= kDayS ? std::optional(seconds) : std::nullopt;
}

bool is_uuid(std::string_view text) {
  return std::ranges::equal(text, std::string_view("00000000-0000-0000-0000-000000000000"), [](char c, char form) {
    return form == '-' ? c == '-' : std::isxdigit(static_cast<unsigned char>(c)) != 0;
  });
}

std::string vector_text(const RegionPoint& point) {
  return fmt::format("<{},{},{}>", rounded(point[0], 100), rounded(point[1], 100), rounded(point[2], 100));
}

std::string rotation_text(double yaw) {
  const double half = std::remainder(yaw - std::numbers::pi / 2, 2 * std::numbers::pi) / 2;
  return fmt::format("<0,0,{},{}>", rounded(std::sin(half), 1e4), rounded(std::cos(half), 1e4));
}

double yaw_of(std::string_view rotation) {
  const std::vector<double> numbers = bracketed_numbers(rotation);
  return 2 * std::atan2(numbers.at(2), numbers.at(3)) + std::numbers::pi / 2;
}

std::string time_text(int seconds) {
  std::string text = "00:00:00";
  for (std::size_t at = 0; const int part : {seconds / 3600, seconds / 60 % 60, seconds % 60}) {
    text[at] = static_cast<char>('0' + part / 10);
    text[at + 1] = static_cast<char>('0' + part % 10);
    at += 3;
  }
  return text;
}

}  // namespace burgh::opensim

#include "cli/command.hpp"

#include <charconv>
#include <cmath>

#include <fmt/core.h>

namespace burgh::cli {
namespace {

constexpr double kFarthestM = 1e7;

template <class T>
std::optional<T> parse_whole(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  T value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace

void wrong_usage(std::string message) {
  throw Failure{kWrongUsage, "usage", std::move(message)};
}

std::optional<double> parse_number(std::string_view text) {
  const std::optional<double> value = parse_whole<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

void Arguments::set(std::string name, std::vector<std::string> values) {
  values_[std::move(name)] = std::move(values);
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const {
  const std::vector<std::string> values = all(name);
  return values.empty() ? std::string(otherwise) : values.back();
}

std::int64_t Arguments::integer(std::string_view name, std::int64_t least, std::int64_t most) const {
  const std::optional<std::int64_t> value = parse_whole<std::int64_t>(text(name));
  if (value && *value >= least && *value <= most) return *value;
  wrong_usage(fmt::format("{} takes a whole number from {} to {}, not \"{}\"", name, least, most, text(name)));
}

double Arguments::number(std::string_view name, double least, double most) const {
  const std::optional<double> value = parse_number(text(name));
  if (value && *value >= least && *value <= most) return *value;
  wrong_usage(fmt::format("{} takes a number from {} to {}, not \"{}\"", name, least, most, text(name)));
}

std::vector<float> parse_numbers(std::string_view given) {
  std::vector<float> numbers;
  bool readable = true;
  for (std::size_t start = 0; readable && start <= given.size();) {
    const std::size_t end = std::min(given.find(',', start), given.size());
    const std::optional<double> value = parse_number(given.substr(start, end - start));
    readable = value && std::abs(*value) <= kFarthestM;
    if (readable) numbers.push_back(static_cast<float>(value.value_or(0)));
    start = end + 1;
  }
  return readable ? numbers : std::vector<float>();
}

std::vector<float> Arguments::point(std::string_view name) const {
  const std::string given = text(name);
  std::vector<float> numbers = parse_numbers(given);
  if (numbers.size() == 2 || numbers.size() == 3) return numbers;
  wrong_usage(fmt::format("{} takes a point in metres, X,Z or X,Y,Z, not \"{}\"", name, given));
}

}  // namespace burgh::cli

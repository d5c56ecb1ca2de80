#include "authoring/yaml/value.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include <fmt/core.h>
#include <utf8proc.h>

#include "authoring/source/limits.hpp"
#include "authoring/source/time_text.hpp"
#include "authoring/source/typography.hpp"
#include "authoring/yaml/slips.hpp"

namespace burgh::yaml {
namespace {

template <class T>
std::optional<T> parse_number(std::string_view written) {
  const std::string plain = with_plain_signs(written);
  std::string_view text = plain;
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  T value{};
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (fault != std::errc() || end != text.data() + text.size() || !std::isfinite(static_cast<double>(value)))
    return std::nullopt;
  return value + T{0};  // Minus zero becomes zero.
}

/// A hint at the nearest of the words or, with none near, all of them.
std::string hint(std::string_view word, Keys known, std::string_view lead) {
  const std::vector<std::string> words(known.begin(), known.end());
  std::string text = did_you_mean(word, words);
  if (!text.empty()) return text;
  for (const std::string& each : words) text += (text.empty() ? fmt::format("; {} ", lead) : ", ") + each;
  return text;
}

std::string describe(const Node& node) {
  if (node.kind == Node::Kind::kScalar) return fmt::format("\"{:.60}\"", node.text);
  if (node.items.size() == 1 && node.items.front()->kind == Node::Kind::kScalar)
    return "a list of only " + describe(*node.items.front());
  if (node.kind == Node::Kind::kList) return fmt::format("a list of {}", node.items.size());
  return node.kind == Node::Kind::kMap ? "a map" : "nothing";
}

}  // namespace

std::string lower_ascii(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

std::string_view id_fault(std::string_view text) {
  if (text.empty()) return "it is empty";
  if (text.size() > text_limits::kIdBytes) return "it is longer than 255 bytes";
  if (text.starts_with(' ') || text.ends_with(' ')) return "it starts or ends with a space";
  while (!text.empty()) {
    utf8proc_int32_t letter = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
    if (size < 0) return "it is not UTF-8";
    if (utf8proc_category(letter) == UTF8PROC_CATEGORY_CC) return "it holds a line end or other control character";
    text.remove_prefix(size);
  }
  return {};
}

std::string Value::keyword() const {
  return is_scalar() ? lower_ascii(node_->text) : "";
}

void Value::error(std::string_view code, std::string message) const {
  diagnostics_->error(code, where(), std::move(message));
}

void Value::expected(std::string_view wanted) const {
  error("bad-value", fmt::format("`{}` takes {}, not {}{}", label_, wanted, describe(*node_),
                                 may_have_decimal_comma(*node_) ? "; a decimal has a point, not a comma" : ""));
}

Value Value::member(const Node::Member& member) const {
  Value value(*member.value, member.key->text, *diagnostics_);
  value.key_ = member.key;
  return value;
}

Value Value::operator[](std::string_view key) const {
  if (!is_map()) return {};
  const auto found = std::ranges::find_if(node_->members, [&](const auto& each) { return each.key->text == key; });
  return found != node_->members.end() ? member(*found) : Value();
}

bool Value::misspells(std::string_view key) const {
  const std::string wanted(key);
  // Only a key that was reported can stand for it.
  return is_map() && std::ranges::any_of(node_->members, [&](const Node::Member& each) {
           return each.key->is_unknown && !did_you_mean(each.key->text, std::span(&wanted, 1)).empty();
         });
}

Value Value::required(std::string_view key) const {
  const Value value = (*this)[key];
  if (value) return value;
  if (!misspells(key)) error("missing-key", fmt::format("`{}` needs `{}`", label_, key));
  return value;
}

bool Value::expect_map(Keys known) const {
  if (!is_map()) {
    if (*this) expected(fmt::format("a map of keys such as `{}`", known.front()));
    return false;
  }
  for (const Node::Member& each : node_->members) {
    const std::string& key = each.key->text;
    if (std::ranges::find(known, key) != known.end()) continue;
    each.key->is_unknown = true;
    // In {at:6:00} the whole of "at:6:00" is a key.
    const bool lacks_space = key.find(':') != std::string::npos;
    diagnostics_->error(
        "unknown-key", each.key->where(),
        fmt::format("unknown key \"{:.60}\"{}", key,
                    lacks_space ? "; put a space after the colon" : hint(key, known, "the keys here are")));
  }
  return true;
}

Value Value::either(std::string_view key, std::string_view other) const {
  const Value first = (*this)[key];
  const Value second = (*this)[other];
  if (first && second) second.key().error("conflicting-keys", fmt::format("give `{}` or `{}`, not both", key, other));
  return first || !second.written() ? first : second;
}

std::vector<Value> Value::members() const {
  std::vector<Value> values;
  if (is_map()) {
    for (const Node::Member& each : node_->members) values.push_back(member(each));
  } else if (*this) {
    expected("a map of `id: ...` lines");
  }
  return values;
}

std::vector<Value> Value::items() const {
  if (!is_list()) return *this ? std::vector{*this} : std::vector<Value>{};
  std::vector<Value> values;
  for (const Node* node : node_->items) {
    if (node->kind != Node::Kind::kNull) {
      values.emplace_back(*node, label_, *diagnostics_);
    } else {
      error("bad-value", fmt::format("this list of `{}` has an empty item", label_));
    }
  }
  return values;
}

std::optional<std::string> Value::text() const {
  if (is_scalar() && node_->text.find('\0') == std::string::npos) return composed(node_->text);
  if (*this) expected("text");
  return std::nullopt;
}

std::optional<std::string> Value::id() const {
  std::optional<std::string> word = text();
  if (!word || id_fault(*word).empty()) return word;
  error("bad-id", fmt::format("this cannot be an id: {}", id_fault(*word)));
  return std::nullopt;
}

std::vector<std::string> Value::ids() const {
  std::vector<std::string> words;
  std::set<std::string> seen;
  for (const Value& item : items()) {
    std::optional<std::string> word = item.id();
    if (word && !item.node_->is_quoted && looks_like_list(*word)) {
      item.error("bad-value",
                 fmt::format("\"{:.60}\" would be one word; write a list as [a, b], or put this in quotes", *word));
    }
    if (word && seen.insert(*word).second) words.push_back(std::move(*word));
  }
  return words;
}

std::optional<std::size_t> Value::choice(Keys words) const {
  const std::optional<std::string> word = text();
  if (!word) return std::nullopt;
  const auto found = std::ranges::find(words, keyword());
  if (found != words.end()) return found - words.begin();
  error("bad-value", fmt::format("`{}` cannot be \"{:.60}\"{}", label_, *word, hint(*word, words, "it is one of")));
  return std::nullopt;
}

bool Value::is_boolean() const {
  const std::string word = keyword();
  return word == "true" || word == "yes" || word == "on" || word == "false" || word == "no" || word == "off";
}

std::optional<bool> Value::boolean() const {
  const std::string word = keyword();
  if (is_boolean()) return word == "true" || word == "yes" || word == "on";
  if (*this) expected("true or false");
  return std::nullopt;
}

bool Value::is_number() const {
  return is_scalar() && parse_number<double>(node_->text);
}

std::optional<double> Value::number(double least, double most) const {
  const std::optional<double> value = is_scalar() ? parse_number<double>(node_->text) : std::nullopt;
  if (!value) {
    if (*this) expected("a number, such as 2 or 0.5");
    return std::nullopt;
  }
  if (*value >= least && *value <= most) return value;
  error("out-of-range", fmt::format("`{}` is from {} to {}, not {}", label_, least, most, node_->text));
  return std::nullopt;
}

std::optional<float> Value::real(double least, double most) const {
  const std::optional<double> value = number(least, most);
  return value ? std::optional(static_cast<float>(*value)) : std::nullopt;
}

std::optional<std::int64_t> Value::integer(std::int64_t least, std::int64_t most) const {
  const std::optional<double> real = is_scalar() ? parse_number<double>(node_->text) : std::nullopt;
  if (!real || *real != std::floor(*real)) {
    if (*this) expected("a whole number");
    return std::nullopt;
  }
  std::optional<std::int64_t> value = parse_number<std::int64_t>(node_->text);
  if (!value && std::abs(*real) < 0x1p53) value = static_cast<std::int64_t>(*real);
  if (value && *value >= least && *value <= most) return value;
  error("out-of-range", fmt::format("`{}` is from {} to {}, not {}", label_, least, most, node_->text));
  return std::nullopt;
}

std::optional<TimeMs> Value::seconds(double least, double most) const {
  const std::optional<double> value = number(least, most);
  return value ? std::optional<TimeMs>(std::llround(*value * 1000)) : std::nullopt;
}

std::optional<TownMs> Value::time_of_day() const {
  const std::optional<TownMs> time_ms = is_scalar() ? parse_time_of_day(node_->text) : std::nullopt;
  if (!time_ms && *this)
    error("bad-time", fmt::format("`{}` takes a time such as 6:00, 18:30 or 6pm, not {}", label_, describe(*node_)));
  return time_ms;
}

std::optional<Window> Value::window() const {
  std::optional<Window> hours;
  if (is_scalar()) hours = parse_window(node_->text);
  if (is_list() && node_->items.size() == 2) hours = parse_window(node_->items[0]->text + '-' + node_->items[1]->text);
  if (!hours && *this)
    error("bad-time", fmt::format("`{}` takes hours such as 21:00-03:00, not {}", label_, describe(*node_)));
  return hours;
}

}  // namespace burgh::yaml

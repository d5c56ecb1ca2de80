#include "authoring/yaml/slips.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/source/typography.hpp"

namespace burgh::yaml {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kBulletSlip = "this dash or bullet starts no item; write a plain \"-\", or quote the text";

bool is_one_of(char c, std::string_view signs) {
  return signs.find(c) != signs.npos;
}

/// Whether spaces between these two bytes belong to the syntax, and not to a value.
bool parts_syntax(char before, char after) {
  return before == ':' || after == '#' || after == '\n' || (is_one_of(before, ",[{") && is_one_of(after, "\"'[{&*")) ||
         (is_one_of(before, "]}\"'") && is_one_of(after, ",]}"));
}

bool starts_with_bullet(std::string_view text) {
  const std::size_t size = bullet_size(text);
  return size > 0 && space_size(text.substr(size)) > 0;
}

bool is_bare_digits(const Node& node, bool may_have_sign) {
  const std::string_view text = std::string_view(node.text).substr(may_have_sign && node.text.starts_with('-') ? 1 : 0);
  return !node.is_quoted && !text.empty() && text.find_first_not_of(kDigits) == text.npos;
}

/// The spaces between two items of one line, besides their comma; less than 0 for items of different lines.
int gap_between(const Node& first, const Node& second) {
  return first.line == second.line ? second.column - first.column - static_cast<int>(first.text.size()) - 1 : -1;
}

bool may_be_decimal(const Node& whole, const Node& fraction) {
  return is_bare_digits(whole, true) && is_bare_digits(fraction, false) && gap_between(whole, fraction) == 0;
}

Slip decimal_slip(const Node& whole, const Node& fraction) {
  return {&whole, fmt::format("\"{0},{1}\" looks like a number with a decimal comma; write {0}.{1}, or put a space "
                              "after the comma if these are two values",
                              whole.text, fraction.text)};
}

std::string slip_in_line(std::string_view line) {
  const std::string_view body = line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
  if (body.empty() || body.starts_with('#')) return "";
  if (line.substr(0, line.size() - body.size()).find('\t') != line.npos)
    return "a line here is indented with a tab; use spaces";
  if (starts_with_bullet(body)) return std::string(kBulletSlip);
  if (body.find("\uFF1A") < body.find(':')) return "a key here ends in \"\uFF1A\"; write a plain colon and a space";
  const bool has_curly = body.find("\u201C") != body.npos || body.find("\u201D") != body.npos;
  const bool is_unpaired = std::ranges::count(body, '"') % 2 == 1;
  return has_curly && is_unpaired ? "a straight quote here is paired with a curly one; make both straight" : "";
}

}  // namespace

std::string with_yaml_spaces(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  bool in_indent = true;
  while (!text.empty()) {
    std::size_t run = 0;
    while (const std::size_t size = space_size(text.substr(run))) run += size;
    if (run == 0) {
      in_indent = text.front() == '\n' || (in_indent && text.front() == '-');
      plain += text.front();
    } else if (in_indent || parts_syntax(plain.back(), run < text.size() ? text[run] : '\n')) {
      plain += with_plain_signs(text.substr(0, run));
    } else {
      plain += text.substr(0, run);
    }
    text.remove_prefix(std::max<std::size_t>(run, 1));
  }
  return plain;
}

std::string slip_in_plain(std::string_view value, std::string_view before, bool is_in_brackets) {
  if (value.empty() || (value.front() & 0x80) == 0) return "";
  // Outside brackets, a lone single quote is more likely an apostrophe.
  const bool is_quote =
      value.starts_with("\u201C") || value.starts_with("\u201E") || (is_in_brackets && value.starts_with("\u2018"));
  if (is_quote && quotation_at(value).size == 0)
    return "this curly quote does not hold a comma, a colon or a \"#\" in the text; use straight quotes";
  const std::size_t last = before.find_last_not_of(' ');
  return starts_with_bullet(value) && (last == before.npos || before[last] == '\n') ? std::string(kBulletSlip) : "";
}

std::string slip_near(std::string_view text, std::size_t at) {
  // A fault often shows on the line after its cause.
  std::size_t end = std::min(text.find('\n', at), text.size());
  for (int lines = 0; lines < 2; ++lines) {
    const std::size_t start = text.substr(0, end).rfind('\n') + 1;
    const std::string_view line = text.substr(start, end - start);
    if (line.starts_with("```")) return "take out the ``` lines around the text";
    if (std::string slip = slip_in_line(line); !slip.empty() || start == 0) return slip;
    end = start - 1;
  }
  return "";
}

std::optional<Slip> find_decimal_comma(const Node& node) {
  for (std::size_t at = 1; at < node.members.size(); ++at) {
    const Node& whole = *node.members[at - 1].value;
    const auto& [key, value] = node.members[at];
    if (value->kind == Node::Kind::kNull && may_be_decimal(whole, *key)) return decimal_slip(whole, *key);
  }
  std::optional<Slip> slip;
  bool has_spaced_comma = false;
  for (std::size_t at = 0; at < node.items.size(); ++at) {
    const Node& item = *node.items[at];
    if (item.text.find('.') != std::string::npos) return std::nullopt;  // This writer uses points.
    if (at == 0) continue;
    const Node& before = *node.items[at - 1];
    has_spaced_comma = has_spaced_comma || (is_bare_digits(before, true) && gap_between(before, item) > 0);
    if (!slip && may_be_decimal(before, item)) slip = decimal_slip(before, item);
  }
  return has_spaced_comma ? slip : std::nullopt;
}

bool may_have_decimal_comma(const Node& node) {
  const std::size_t comma = node.text.find(',');
  if (comma != std::string::npos)
    return comma > 0 && is_one_of(node.text[comma - 1], kDigits) && is_one_of(node.text[comma + 1], kDigits);
  const auto is_pair = [](const Node* whole, const Node* fraction) { return may_be_decimal(*whole, *fraction); };
  return node.items.size() > 2 && std::ranges::adjacent_find(node.items, is_pair) != node.items.end();
}

bool looks_like_list(std::string_view word) {
  const std::string plain = with_plain_signs(word);
  return plain.starts_with('[') || plain.find_first_of(",;") != std::string::npos ||
         plain.find("\u3001") != std::string::npos;
}

}  // namespace burgh::yaml

#include "cli/expectation.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/words.hpp"
#include "runtime/talk/reply.hpp"

namespace burgh::cli {
namespace {

/// Whether each comparison holds for less, the same and more.
const std::map<std::string_view, std::array<bool, 3>> kComparisons{
    {"=", {false, true, false}}, {"==", {false, true, false}}, {"!=", {true, false, true}}, {"<", {true, false, false}},
    {"<=", {true, true, false}}, {">", {false, false, true}},  {">=", {false, true, true}}};

template <class Kind>
void need_one_of(std::string_view name, Kind last) {
  std::vector<std::string_view> names;
  for (int kind = 0; kind <= static_cast<int>(last); ++kind) names.push_back(name_of(static_cast<Kind>(kind)));
  if (std::ranges::count(names, name) == 0) disobey(fmt::format("\"{}\" is none of {}", name, fmt::join(names, ", ")));
}

}  // namespace

Expectation::Expectation(std::string_view text) {
  const auto [first, others] = split(text, kBlanks);
  is_denied = first == "not";
  const auto [subject, rest] = split(is_denied ? others : text, kBlanks);
  what = subject;
  name = rest;
  const bool is_number = what == "flag" || what == "fact";
  if (const std::size_t sign = rest.find_first_of("=!<>"); is_number && sign != rest.npos) {
    const std::size_t end = std::min(rest.find_first_not_of("=!<>", sign), rest.size());
    name = trimmed(rest.substr(0, sign));
    comparison = rest.substr(sign, end - sign);
    const std::optional<double> value = parse_value(trimmed(rest.substr(end)));
    if (!value || !kComparisons.contains(comparison)) disobey("a comparison is =, !=, <, <=, > or >=, then a number");
    number = *value;
  }
  if (name.empty() || (!is_number && what != "kind" && what != "match" && what != "topic" && what != "option")) {
    disobey("it takes kind, match, topic, option, flag or fact, and then a name; `not` may come first");
  }
  if (what == "kind") need_one_of(name, ReplyKind::kGoodbye);
  if (what == "match") need_one_of(name, MatchKind::kNone);
}

std::string Expectation::fault(const World& world, const burgh_reply* reply, const std::string& player,
                               std::int64_t time_ms) const {
  if (what == "flag" || what == "fact") {
    const double value = what == "flag" ? world.read_flag(player, name, time_ms) : world.read_fact(name, time_ms);
    const bool holds = kComparisons.at(comparison).at(value < number ? 0 : value == number ? 1 : 2);
    return holds != is_denied ? "" : fmt::format("{} is {}", name, value);
  }
  if (reply == nullptr) return "there has been no reply";
  if (what == "option") {
    std::vector<std::string_view> ids;
    for (const burgh_option& option : std::span(reply->options, reply->option_count)) ids.emplace_back(option.id);
    if ((std::ranges::count(ids, name) > 0) != is_denied) return "";
    return ids.empty() ? "there are no options" : fmt::format("the options are {}", fmt::join(ids, ", "));
  }
  const std::string found(what == "kind"    ? name_of(static_cast<ReplyKind>(reply->kind))
                          : what == "match" ? name_of(static_cast<MatchKind>(reply->match))
                                            : std::string_view(reply->topic == nullptr ? "none" : reply->topic));
  return (found == name) != is_denied ? "" : fmt::format("the reply's {} is {}", what, found);
}

}  // namespace burgh::cli

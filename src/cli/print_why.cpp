#include "cli/print_why.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"
#include "runtime/talk/reply.hpp"

namespace burgh::cli {
namespace {

using Steps = std::span<const burgh_event>;

std::string step_text(const burgh_event& step, std::string_view name) {
  return text_of(field_text(step, name));
}

/// Takes the first step if it is of that type.
const burgh_event* take_step(Steps& steps, std::string_view type) {
  if (steps.empty() || steps.front().type != type) return nullptr;
  return std::exchange(steps, steps.subspan(1)).data();
}

std::span<const burgh_field> take_values(Steps& steps) {
  const burgh_event* values = take_step(steps, "values");
  return values != nullptr ? std::span(values->fields, values->field_count) : std::span<const burgh_field>();
}

std::string verdict_words(std::string verdict) {
  if (verdict == "spent") return "given once";
  if (verdict == "spent_today") return "given today";
  std::ranges::replace(verdict, '_', ' ');
  return verdict;
}

void print_gate(Steps& steps, int indent) {
  const burgh_event* gate = take_step(steps, "gate");
  if (gate == nullptr) return;
  std::string values;
  for (const burgh_field& value : take_values(steps)) {
    values += fmt::format("{}{} = {}", values.empty() ? "" : ", ", value.name, value.number);
  }
  fmt::print("{:{}}if: {}  {}{}\n", "", indent, printable(step_text(*gate, "text")),
             field_number(*gate, "held") != 0 ? painted("holds", Paint::kGood) : painted("fails", Paint::kBad),
             values.empty() ? "" : " (" + printable(values) + ")");
}

std::string how_it_matched(const burgh_event& line, const burgh_reply& reply) {
  const std::string topic = reply.topic == nullptr ? "" : fmt::format(", to {}", reply.topic);
  const bool was_typed = field_text(line, "words") != nullptr;
  if (reply.match == BURGH_MATCH_NONE) return was_typed ? "no keyword matched" : "nothing was typed";
  if (!was_typed) return "chosen" + topic;
  const std::string matched = step_text(line, "matched");
  if (const char* keyword = field_text(line, "keyword")) {
    return fmt::format("\"{}\" was taken for a typo of \"{}\"{}", matched, keyword, topic);
  }
  const std::string_view kind = name_of(static_cast<MatchKind>(reply.match));
  if (!matched.empty()) return fmt::format("{}, on \"{}\"{}", kind, matched, topic);
  if (reply.match == BURGH_MATCH_WILDCARD) return "the keyword *" + topic;
  return fmt::format("{}, on a name or an everyday word{}", kind, topic);
}

void write_texts(Json& json, const burgh_event& step, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    const char* text = field_text(step, name);
    text != nullptr ? json.key(name).string(text) : json.key(name).null();
  }
}

void write_gate(Json& json, Steps& steps) {
  json.key("gate");
  const burgh_event* gate = take_step(steps, "gate");
  if (gate == nullptr) {
    json.null();
    return;
  }
  write_texts(json.open_object(), *gate, {"text"});
  json.key("held").boolean(field_number(*gate, "held") != 0).key("values").open_object();
  for (const burgh_field& value : take_values(steps)) json.key(value.name).number(value.number);
  json.close_object().close_object();
}

}  // namespace

void print_why(const World& world, const burgh_reply& reply) {
  const Steps all = world.explain_reply();
  const burgh_event& line = all.front();
  if (const char* words = field_text(line, "words")) fmt::print("  read as   {}\n", printable(words));
  if (const char* asked = field_text(line, "question"))
    fmt::print("  question  {}? listened first\n", printable(asked));
  fmt::print("  match     {}\n", printable(how_it_matched(line, reply)));
  fmt::print("  kind      {}\n", name_of(static_cast<ReplyKind>(reply.kind)));
  Steps steps = all.subspan(1);
  while (const burgh_event* topic = take_step(steps, "topic")) {
    fmt::print("  {}  in {}.talk{}\n", painted("== " + printable(step_text(*topic, "id")), Paint::kStrong),
               printable(step_text(*topic, "script")),
               field_number(*topic, "hidden") != 0 ? ", a secret that has not opened" : "");
    print_gate(steps, 5);
    while (const burgh_event* answer = take_step(steps, "answer")) {
      const std::string verdict = verdict_words(step_text(*answer, "verdict"));
      fmt::print("     {} {}\n",
                 painted(fmt::format("{:11}", verdict), verdict == "given" ? Paint::kGood : Paint::kFaint),
                 shortened(printable(step_text(*answer, "text")), 60));
      print_gate(steps, 17);
    }
  }
}

void print_why_json(const World& world, const burgh_reply& reply) {
  const Steps all = world.explain_reply();
  Json json;
  write_texts(json.open_object().key("why").open_object(), all.front(), {"words"});
  json.key("match").string(name_of(static_cast<MatchKind>(reply.match)));
  write_texts(json, all.front(), {"matched", "keyword", "question"});
  json.key("topics").open_array();
  Steps steps = all.subspan(1);
  while (const burgh_event* topic = take_step(steps, "topic")) {
    write_texts(json.open_object(), *topic, {"id", "script"});
    write_gate(json.key("hidden").boolean(field_number(*topic, "hidden") != 0), steps);
    json.key("answers").open_array();
    while (const burgh_event* answer = take_step(steps, "answer")) {
      write_texts(json.open_object(), *answer, {"line_id", "text", "verdict"});
      write_gate(json, steps);
      json.close_object();
    }
    json.close_array().close_object();
  }
  json.close_array().close_object().close_object().print();
}

}  // namespace burgh::cli

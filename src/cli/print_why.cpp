#include "cli/print_why.hpp"

#include <array>

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"
#include "runtime/talk/reply.hpp"

namespace burgh::cli {
namespace {

struct VerdictName {
  const char* key;
  const char* words;
};

/// In the order of burgh_verdict.
constexpr auto kVerdictNames = std::to_array<VerdictName>({{"given", "given"},
                                                           {"outranked", "outranked"},
                                                           {"shut", "shut"},
                                                           {"spent", "given once"},
                                                           {"spent_today", "given today"},
                                                           {"on_duty", "on duty"},
                                                           {"dead_end", "dead end"}});

void print_gate(const burgh_gate_check& gate, int indent) {
  if (gate.text == nullptr) return;
  std::string values;
  for (const burgh_field& value : std::span(gate.values, gate.value_count)) {
    values += fmt::format("{}{} = {}", values.empty() ? "" : ", ", value.name, value.number);
  }
  fmt::print("{:{}}if: {}  {}{}\n", "", indent, printable(gate.text),
             gate.held ? painted("holds", Paint::kGood) : painted("fails", Paint::kBad),
             values.empty() ? "" : " (" + printable(values) + ")");
}

std::string how_it_matched(const burgh_explanation& why, const burgh_reply& reply) {
  const std::string topic = reply.topic == nullptr ? "" : fmt::format(", to {}", reply.topic);
  if (reply.match == BURGH_MATCH_NONE) return why.words == nullptr ? "nothing was typed" : "no keyword matched";
  if (why.words == nullptr) return "chosen" + topic;
  if (why.keyword != nullptr) {
    return fmt::format("\"{}\" was taken for a typo of \"{}\"{}", text_of(why.matched), why.keyword, topic);
  }
  const std::string_view kind = name_of(static_cast<MatchKind>(reply.match));
  if (why.matched != nullptr) return fmt::format("{}, on \"{}\"{}", kind, why.matched, topic);
  if (reply.match == BURGH_MATCH_WILDCARD) return "the keyword *" + topic;
  return fmt::format("{}, on a name or an everyday word{}", kind, topic);
}

void write_gate(Json& json, const burgh_gate_check& gate) {
  json.key("gate");
  if (gate.text == nullptr) {
    json.null();
    return;
  }
  json.open_object().key("text").string(gate.text).key("held").boolean(gate.held).key("values").open_object();
  for (const burgh_field& value : std::span(gate.values, gate.value_count)) json.key(value.name).number(value.number);
  json.close_object().close_object();
}

}  // namespace

void print_why(const World& world, const burgh_reply& reply) {
  const burgh_explanation why = world.explain_reply();
  if (why.words != nullptr) fmt::print("  read as   {}\n", printable(why.words));
  if (why.question != nullptr) fmt::print("  question  {}? listened first\n", printable(why.question));
  fmt::print("  match     {}\n", printable(how_it_matched(why, reply)));
  fmt::print("  kind      {}\n", name_of(static_cast<ReplyKind>(reply.kind)));
  for (const burgh_weighed_topic& topic : std::span(why.topics, why.topic_count)) {
    fmt::print("  {}  in {}.talk{}\n", painted("== " + printable(topic.id), Paint::kStrong), printable(topic.script),
               topic.hidden ? ", a secret that has not opened" : "");
    print_gate(topic.gate, 5);
    for (const burgh_weighed_answer& answer : std::span(topic.answers, topic.answer_count)) {
      const Paint paint = answer.verdict == BURGH_VERDICT_GIVEN ? Paint::kGood : Paint::kFaint;
      fmt::print("     {} {}\n", painted(fmt::format("{:11}", kVerdictNames.at(answer.verdict).words), paint),
                 shortened(printable(answer.text), 60));
      print_gate(answer.gate, 17);
    }
  }
}

void print_why_json(const World& world, const burgh_reply& reply) {
  const burgh_explanation why = world.explain_reply();
  Json json;
  json.open_object().key("why").open_object().key("words").string_or_null(text_of(why.words));
  json.key("match").string(name_of(static_cast<MatchKind>(reply.match)));
  json.key("matched").string_or_null(text_of(why.matched)).key("keyword").string_or_null(text_of(why.keyword));
  json.key("question").string_or_null(text_of(why.question)).key("topics").open_array();
  for (const burgh_weighed_topic& topic : std::span(why.topics, why.topic_count)) {
    json.open_object()
        .key("id")
        .string(topic.id)
        .key("script")
        .string(topic.script)
        .key("hidden")
        .boolean(topic.hidden);
    write_gate(json, topic.gate);
    json.key("answers").open_array();
    for (const burgh_weighed_answer& answer : std::span(topic.answers, topic.answer_count)) {
      json.open_object().key("line_id").string(answer.line_id).key("text").string(answer.text);
      write_gate(json.key("verdict").string(kVerdictNames.at(answer.verdict).key), answer.gate);
      json.close_object();
    }
    json.close_array().close_object();
  }
  json.close_array().close_object().close_object().print();
}

}  // namespace burgh::cli

#include "authoring/talk/compile_answers.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/talk/compile_actions.hpp"
#include "authoring/talk/compile_script.hpp"
#include "authoring/talk/compile_text.hpp"
#include "authoring/talk/written_talk.hpp"
#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

/// For the hash of each text of a topic, the one to try next.
using NextHashes = std::map<std::uint64_t, std::uint64_t>;

/// Players' memories keep these, so the function can never change. It ignores how the text is wrapped.
std::string derive_line_id(const BeatSyntax& beat, std::string_view topic_key, const TalkContext& context,
                           NextHashes& next) {
  std::string text;
  for (const Snippet& line : beat.lines) text.append(text.empty() ? "" : " ").append(line.text);
  const std::uint64_t first = combine(combine(hash_text(context.script_id), hash_text(topic_key)), hash_text(text));
  std::uint64_t& hash = next.try_emplace(first, first).first->second;
  std::string id;
  // The same words twice in one topic take the next id along.
  do {
    id = fmt::format("{:012x}", hash >> 16U);
    hash = combine(hash, 1);
  } while (context.index.line_ids.contains(id) || context.index.stamped_ids.contains(id));
  return id;
}

std::string claim_line_id(const BeatSyntax& beat, std::string_view topic_key, TalkContext& context, NextHashes& next) {
  const bool is_stamped = !beat.line_id.text.empty();
  std::string id = is_stamped ? beat.line_id.text : derive_line_id(beat, topic_key, context, next);
  const auto [first, is_new] = context.index.line_ids.emplace(id, beat.where);
  if (!is_new) {
    context.diagnostics.error("duplicate-line-id", beat.line_id.where,
                              fmt::format("the line id \"{}\" is also at {}:{}; remove it from the copy", id,
                                          first->second.file, first->second.line));
  }
  if (context.rules.written != nullptr)
    context.rules.written->back().beats.push_back({std::string(topic_key), id, beat});
  return id;
}

Beat compile_beat(const BeatSyntax& written, std::string_view line_id, std::string_view topic_key,
                  TalkContext& context) {
  PackBuilder& builder = context.builder;
  Beat beat{builder.text(line_id), compile_text(written, topic_key, context)};
  if (const Snippet* speaker = find_field(written.fields, "speaker")) {
    beat.speaker = builder.text(speaker->text);
    context.gates.expect(Expected::kResident, speaker->text, speaker->where);
  }
  std::vector<std::string> tags;
  for (const Snippet& tag : field_items(written.fields, "tags")) tags.push_back(tag.text);
  beat.tags = builder.words(tags);
  return beat;
}

std::int32_t read_priority(const Snippet* field, Diagnostics& diagnostics) {
  if (field == nullptr) return 0;
  const std::optional<double> number = parse_gate_number(field->text);
  if (number && std::abs(*number) <= 1e6 && std::trunc(*number) == *number) return static_cast<std::int32_t>(*number);
  diagnostics.error("bad-value", field->where, "a priority is a whole number from -1000000 to 1000000");
  return 0;
}

Str read_goto(const Snippet* field, TalkContext& context) {
  if (field == nullptr) return {};
  const std::string key = topic_key(field->text);
  context.index.gotos.push_back({context.script, {key, field->where}});
  return context.builder.text(key);
}

void read_sequel(const AnswerSyntax& written, Answer& answer, TalkContext& context) {
  const auto actions = context.builder.all<Action>().subspan(answer.actions.first, answer.actions.count);
  if (std::ranges::count(actions, Action::Verb::kExchange, &Action::verb) > 0) answer.flags |= Answer::kExchanges;
  const Snippet* declined = find_field(written.fields, "declined");
  if (declined != nullptr && (answer.flags & Answer::kExchanges) == 0) {
    context.diagnostics.error("misplaced-key", declined->where, "\"declined\" belongs to an answer with an exchange");
  }
  answer.next = read_goto(find_field(written.fields, "goto"), context);
  answer.declined = read_goto(declined, context);
}

Answer compile_answer(const AnswerSyntax& written, std::string_view topic_key, TalkContext& context, NextHashes& next) {
  const auto field = [&](std::string_view key) { return find_field(written.fields, key); };
  Answer answer;
  std::vector<Beat> beats;
  for (const BeatSyntax& beat : written.beats) {
    const std::string line_id = claim_line_id(beat, topic_key, context, next);
    if (beats.empty()) answer.id = hash_text(line_id);
    beats.push_back(compile_beat(beat, line_id, topic_key, context));
    const bool is_blank = beat.lines.size() == 1 && beat.lines.front().text.empty();
    if (is_blank && field("do") == nullptr && field("goto") == nullptr)
      context.diagnostics.error("empty-answer", beat.where, "there is no text here");
  }
  answer.beats = context.builder.add_all(beats);
  answer.when = context.gate(field("if"));
  answer.actions = compile_actions(written, context);
  answer.flags = context.bit(field("refuse"), Answer::kRefuses) | context.bit(field("once"), Answer::kOnce) |
                 context.bit(field("fallback"), Answer::kFallback) | context.bit(field("off_duty"), Answer::kOffDuty);
  answer.flags |= context.bit(field("daily"), Answer::kDaily) | context.bit(field("essential"), Answer::kEssential);
  read_sequel(written, answer, context);
  answer.priority = read_priority(field("priority"), context.diagnostics);
  return answer;
}

}  // namespace

Range<Answer> compile_answers(const TopicSyntax& topic, std::string_view topic_key, TalkContext& context) {
  if (topic.answers.empty()) {
    context.diagnostics.error("empty-topic", topic.where,
                              "this topic has no answer; add a line that starts with \"- \"");
  }
  std::vector<Answer> answers;
  NextHashes next;
  answers.reserve(topic.answers.size());
  for (const AnswerSyntax& answer : topic.answers) answers.push_back(compile_answer(answer, topic_key, context, next));
  return context.builder.add_all(answers);
}

}  // namespace burgh

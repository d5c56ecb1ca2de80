#include "authoring/talk/compile_answers.hpp"

#include <cmath>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/talk/compile_actions.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/talk/clean.hpp"

namespace burgh {
namespace {

/// Players' memories keep these, so the function can never change. It ignores how the text is wrapped.
std::string derive_line_id(const BeatSyntax& beat, std::string_view topic_key, const TalkContext& context) {
  std::string text;
  for (const Snippet& line : beat.lines) text.append(text.empty() ? "" : " ").append(line.text);
  std::uint64_t hash = combine(combine(hash_text(context.script_id), hash_text(topic_key)), hash_text(text));
  std::string id;
  // The same words twice in one topic take the next id along.
  do {
    id = fmt::format("{:012x}", hash >> 16U);
    hash = combine(hash, 1);
  } while (context.index.line_ids.contains(id));
  return id;
}

std::string claim_line_id(const BeatSyntax& beat, std::string_view topic_key, TalkContext& context) {
  const bool is_stamped = !beat.line_id.text.empty();
  std::string id = is_stamped ? beat.line_id.text : derive_line_id(beat, topic_key, context);
  const auto [first, is_new] = context.index.line_ids.emplace(id, beat.where);
  if (!is_new) {
    context.diagnostics.error("duplicate-line-id", beat.line_id.where,
                              fmt::format("the line id \"{}\" is also at {}:{}; remove it from the copy", id,
                                          first->second.file, first->second.line));
  }
  return id;
}

Piece compile_placeholder(const Snippet& name, TalkContext& context) {
  constexpr std::string_view kGame = "game.";
  if (name.text == "player") return {Piece::Kind::kPlayer};
  if (name.text == "last_topic") return {Piece::Kind::kLastTopic};
  if (name.text.starts_with(kGame))
    return {Piece::Kind::kGameValue, context.builder.text(name.text.substr(kGame.size()))};
  if (name.text.starts_with('#')) {
    context.diagnostics.error("bad-line-id", name.where, "a line id stands once, at the end of its text");
  } else {
    context.index.counters.push_back(name);
  }
  return {Piece::Kind::kCounter, context.builder.text(name.text)};
}

void add_piece(const PieceSyntax& piece, TalkContext& context) {
  PackBuilder& builder = context.builder;
  if (piece.kind == PieceSyntax::Kind::kPlaceholder) {
    builder.add(compile_placeholder(piece.text, context));
  } else if (piece.kind == PieceSyntax::Kind::kLiteral) {
    builder.add(Piece{Piece::Kind::kLiteral, builder.text(piece.text.text)});
  } else if (std::string words = clean(piece.target); words.empty() || piece.text.text.empty()) {
    context.diagnostics.error("bad-link", piece.text.where, "a link needs a word; write \"\\[\" for a plain bracket");
  } else {
    const Str text = builder.text(piece.text.text);
    const Ref<Piece> link = builder.add(Piece{Piece::Kind::kLink, text, builder.text(words), text});
    context.index.links.push_back({link, {std::move(words), piece.text.where}});
  }
}

Beat compile_beat(const BeatSyntax& written, std::string_view line_id, TalkContext& context) {
  PackBuilder& builder = context.builder;
  Beat beat{builder.text(line_id)};
  beat.pieces.first = static_cast<std::uint32_t>(builder.all<Piece>().size());
  for (const PieceSyntax& piece : written.pieces) add_piece(piece, context);
  beat.pieces.count = static_cast<std::uint32_t>(builder.all<Piece>().size()) - beat.pieces.first;
  if (const Snippet* speaker = find_field(written.fields, "speaker")) {
    beat.speaker = builder.text(speaker->text);
    context.gates.expect_resident(speaker->text, speaker->where);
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

Answer compile_answer(const AnswerSyntax& written, std::string_view topic_key, TalkContext& context) {
  const auto field = [&](std::string_view key) { return find_field(written.fields, key); };
  Answer answer;
  std::vector<Beat> beats;
  for (const BeatSyntax& beat : written.beats) {
    const std::string line_id = claim_line_id(beat, topic_key, context);
    if (beats.empty()) answer.id = hash_text(line_id);
    beats.push_back(compile_beat(beat, line_id, context));
    const bool is_blank = beat.lines.size() == 1 && beat.lines.front().text.empty();
    if (is_blank && field("do") == nullptr)
      context.diagnostics.error("empty-answer", beat.where, "there is no text here");
  }
  answer.beats = context.builder.add_all(beats);
  answer.when = context.gate(field("if"));
  answer.actions = compile_actions(written, context);
  answer.flags = context.bit(field("refuse"), Answer::kRefuses) | context.bit(field("once"), Answer::kOnce) |
                 context.bit(field("fallback"), Answer::kFallback) | context.bit(field("off_duty"), Answer::kOffDuty);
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
  answers.reserve(topic.answers.size());
  for (const AnswerSyntax& answer : topic.answers) answers.push_back(compile_answer(answer, topic_key, context));
  return context.builder.add_all(answers);
}

}  // namespace burgh

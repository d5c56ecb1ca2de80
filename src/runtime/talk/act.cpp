#include "runtime/talk/act.hpp"

#include <algorithm>
#include <array>

#include "runtime/talk/numbers.hpp"
#include "runtime/talk/placeholders.hpp"
#include "runtime/talk/whereabouts.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh {
namespace {

/// Where the player's name is kept. No question can have this id.

TimeMs moment(const Turn& turn, const Action& action, TimeMs otherwise_ms) {
  switch (action.until) {
    case Action::Until::kSpan:
      return std::min(turn.time_ms + std::clamp<TimeMs>(action.span_ms, 0, kTimeLimitMs), kTimeLimitMs);
    case Action::Until::kHour:
      return turn.clock.next_hour(turn.time_ms);
    case Action::Until::kDay:
      return turn.clock.next_date(turn.time_ms);
    case Action::Until::kWeek:
      return turn.clock.next_week(turn.time_ms);
    case Action::Until::kTimeOfDay:
      return turn.clock.next(turn.time_ms, static_cast<TownMs>(floor_mod(action.span_ms, kTownDayMs)));
    default:
      return otherwise_ms;
  }
}

void skip(Turn& turn, const Action& action) {
  turn.reply.add_event("skipped", {{"verb", turn.pack[action.word]}});
}

void set(Turn& turn, const Action& action) {
  turn.player.set_flag(turn.pack[action.name], action.amount, moment(turn, action, kNever));
}

void clear(Turn& turn, const Action& action) {
  turn.player.set_flag(turn.pack[action.name], 0, moment(turn, action, kNever));
}

void add(Turn& turn, const Action& action) {
  turn.player.add_to_flag(turn.pack[action.name], action.amount, turn.time_ms, moment(turn, action, kNever));
}

void ask(Turn& turn, const Action& action) {
  open_question(turn, turn.pack[action.name]);
}

void end(Turn& turn, const Action& /*action*/) {
  turn.conversation.open = false;
  turn.reply.add_event("end");
}

void emote(Turn& turn, const Action& action) {
  turn.reply.add_event("emote", {{"name", turn.pack[action.name]}, {"speaker", turn.speaker.id}});
}

void directions(Turn& turn, const Action& action) {
  report_position(turn, find_namesake(turn.pack, turn.pack[action.name]));
}

void send(Turn& turn, const Action& action) {
  turn.reply.add_event(turn.pack[action.word]);
  for (const ActionArgument& argument : turn.pack[action.arguments]) {
    std::string& value = turn.workspace.value;
    value.clear();
    append_piece(value, turn, argument.value);
    EventField field{turn.pack[argument.name], spelt_number(value).value_or(0)};
    if (argument.is_number == 0) field.value = turn.reply.keep(value);
    turn.reply.add_field(field);
  }
}

void set_fact(Turn& turn, const Action& action) {
  const Ref<Fact> fact = turn.pack.find<Fact>(turn.pack[action.name]);
  if (!fact) return skip(turn, action);
  const TimeMs from_ms = moment(turn, action, turn.time_ms);
  turn.surroundings.set_fact(fact, action.amount, from_ms);
  turn.reply.add_event(
      "fact", {{"name", turn.pack[action.name]}, {"value", action.amount}, {"from_ms", static_cast<double>(from_ms)}});
}

void learn_name(Turn& turn, const Action& /*action*/) {
  const std::string_view given = turn.own_words.empty() ? turn.argument("name") : turn.own_words;
  if (!given.empty()) turn.player.keep(kPlayerName, given);
  if (const std::string_view name = turn.player.kept(kPlayerName); !name.empty()) turn.acquaintance.known_as = name;
}

using Code = Action::Verb;
using Takes = Verb::Takes;

constexpr std::array<Verb, 10> kVerbs{{
    {Code::kSet, "set", Takes::kFlagAmount, "set FLAG [NUMBER] [for SPAN or until TURN]", true, set},
    {Code::kClear, "clear", Takes::kFlag, "clear FLAG [for SPAN or until TURN]", true, clear},
    {Code::kAdd, "add", Takes::kFlagAmount, "add FLAG [NUMBER] [for SPAN or until TURN]", true, add},
    {Code::kFact, "fact", Takes::kFactAmount, "fact FACT [NUMBER] [in SPAN or next TURN or at TIME]", true, set_fact},
    {Code::kAsk, "ask", Takes::kWord, "ask QUESTION", true, ask},
    {Code::kLearnName, "learn_name", Takes::kNothing, "learn_name", false, learn_name},
    {Code::kEnd, "end", Takes::kNothing, "end", true, end},
    {Code::kEmote, "emote", Takes::kWord, "emote NAME", false, emote},
    {Code::kDirections, "directions", Takes::kResidentOrPlace, "directions ID", true, directions},
    {Code::kExchange, "exchange", Takes::kGoods, "exchange [COUNT] ITEM for [COUNT] ITEM", false, send},
}};

}  // namespace

std::span<const Verb> verbs() {
  return kVerbs;
}

std::span<const std::string_view> own_event_types() {
  static constexpr std::array<std::string_view, 5> kTypes{"miss", "fuzzy", "position", "asked_again", "skipped"};
  return kTypes;
}

void act(Turn& turn, const Answer& answer, Acts which) {
  for (const Action& action : turn.pack[answer.actions]) {
    const auto* verb = std::ranges::find(kVerbs, action.verb, &Verb::code);
    const bool is_own = verb != kVerbs.end();
    if (which != Acts::kAll && (!is_own || verb->waits) != (which == Acts::kAfterExchange)) continue;
    (is_own ? verb->run : action.verb == Code::kDeclared ? send : skip)(turn, action);
  }
}

void open_question(Turn& turn, std::string_view id) {
  Conversation& conversation = turn.conversation;
  conversation.question = id;
  conversation.asked_ms = turn.time_ms;
  conversation.asked_again = false;
  conversation.lapsed_question.clear();
  if (turn.reply.kind == ReplyKind::kAnswer || turn.reply.kind == ReplyKind::kGreeting) {
    turn.reply.kind = ReplyKind::kQuestion;
  }
}

}  // namespace burgh

#include "runtime/talk/act.hpp"

#include <algorithm>
#include <array>

namespace burgh {
namespace {

TimeMs expiry(const Turn& turn, const Action& action) {
  switch (action.until) {
    case Action::Until::kSpan:
      return turn.time_ms + std::clamp<TimeMs>(action.span_ms, 0, kTimeLimitMs);
    case Action::Until::kHour:
      return turn.clock.next_hour(turn.time_ms);
    case Action::Until::kDay:
      return turn.clock.next_date(turn.time_ms);
    case Action::Until::kWeek:
      return turn.clock.next_week(turn.time_ms);
    default:
      return kNever;
  }
}

void set(Turn& turn, const Action& action) {
  turn.player.set_flag(turn.pack[action.name], action.amount, expiry(turn, action));
}

void clear(Turn& turn, const Action& action) {
  turn.player.set_flag(turn.pack[action.name], 0, expiry(turn, action));
}

void add(Turn& turn, const Action& action) {
  turn.player.add_to_flag(turn.pack[action.name], action.amount, turn.time_ms, expiry(turn, action));
}

void ask(Turn& turn, const Action& action) {
  turn.conversation.question = turn.pack[action.name];
  turn.conversation.asked_ms = turn.time_ms;
  if (turn.reply.kind == ReplyKind::kAnswer || turn.reply.kind == ReplyKind::kGreeting) {
    turn.reply.kind = ReplyKind::kQuestion;
  }
}

void end(Turn& turn, const Action& /*action*/) {
  turn.conversation.open = false;
  turn.reply.add_event("end");
}

void emote(Turn& turn, const Action& action) {
  turn.reply.add_event("emote", {{"name", turn.pack[action.name]}});
}

constexpr std::array<Verb, 6> kVerbs{{
    {Action::Verb::kSet, "set", Verb::Takes::kFlagAmount, "set FLAG [NUMBER] [for SPAN | until hour, day or week]",
     set},
    {Action::Verb::kClear, "clear", Verb::Takes::kFlag, "clear FLAG [for SPAN | until hour, day or week]", clear},
    {Action::Verb::kAdd, "add", Verb::Takes::kFlagAmount, "add FLAG [NUMBER] [for SPAN | until hour, day or week]",
     add},
    {Action::Verb::kAsk, "ask", Verb::Takes::kWord, "ask QUESTION", ask},
    {Action::Verb::kEnd, "end", Verb::Takes::kNothing, "end", end},
    {Action::Verb::kEmote, "emote", Verb::Takes::kWord, "emote NAME", emote},
}};

}  // namespace

std::span<const Verb> verbs() {
  return kVerbs;
}

void act(Turn& turn, const Answer& answer) {
  for (const Action& action : turn.pack[answer.actions]) {
    const auto* verb = std::ranges::find(kVerbs, action.verb, &Verb::code);
    if (verb != kVerbs.end()) {
      verb->run(turn, action);
    } else {
      turn.reply.add_event("skipped", {{"verb", static_cast<double>(action.verb)}});
    }
  }
}

}  // namespace burgh

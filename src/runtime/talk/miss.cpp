#include "runtime/talk/miss.hpp"

#include "runtime/talk/basics.hpp"
#include "runtime/talk/respond.hpp"
#include "runtime/talk/select.hpp"

namespace burgh {
namespace {

/// The first that she can answer and the player has not heard, or else the first that she can answer.
std::string_view basic_to_offer(const Turn& turn) {
  std::string_view key;
  for (const Basic& basic : kBasics) {
    // Help is no thing of hers to ask about.
    if (basic.label == Phrase::kHelpLabel) continue;
    const Ref<Topic> written = turn.script.find_typed(basic.key);
    if (written && !is_open(turn, turn.pack[written])) continue;
    if (!turn.heard(written ? turn.pack[turn.pack[written].key] : basic.key)) return basic.key;
    if (key.empty()) key = basic.key;
  }
  return key;
}

}  // namespace

bool chatters(const Turn& turn) {
  return (turn.script.own().flags & Script::kChatters) != 0;
}

void miss_chatter(Turn& turn) {
  respond_cue(turn, kChatterKey, ReplyKind::kChatter, Phrase::kChatter);
}

void miss_unknown(Turn& turn, Ref<Topic> nearest) {
  respond_cue(turn, kUnknownKey, ReplyKind::kUnknown, Phrase::kUnknown);
  // While she waits for an answer, or is leaving, a hint would only lead astray.
  const Conversation& conversation = turn.conversation;
  if (!conversation.open || !conversation.question.empty() || !conversation.exchange.empty()) return;
  turn.hint = nearest ? turn.pack[turn.pack[nearest].key] : basic_to_offer(turn);
  if (turn.hint.empty()) return;
  const bool is_basic = find_basic(turn.hint) != nullptr;
  const std::size_t links = turn.reply.links.size();
  respond_cue(turn, kHintKey, ReplyKind::kUnknown, is_basic && turn.hint != "help" ? Phrase::kHintBasic : Phrase::kHint,
              {hint_blank(turn, turn.tongue)});
  // A listed topic is an option already.
  if (is_basic && turn.reply.links.size() > links) turn.player.learn(turn.hint);
}

void miss_not_yet(Turn& turn) {
  respond_cue(turn, kNotYetKey, ReplyKind::kNotYet, Phrase::kNotYet);
}

void miss_too_long(Turn& turn) {
  turn.reply.kind = ReplyKind::kRefused;
  say_phrase(turn, Phrase::kTooLong);
}

void report_miss(Turn& turn, std::string_view words) {
  Reply& reply = turn.reply;
  const ReplyKind kind = reply.kind;
  if (kind != ReplyKind::kUnknown && kind != ReplyKind::kNotYet && kind != ReplyKind::kRefused &&
      kind != ReplyKind::kChatter && kind != ReplyKind::kGenerated) {
    return;
  }
  reply.add_event("miss", {{"kind", name_of(kind)}, {"speaker", turn.speaker.id}, {"words", reply.keep(words)}});
}

}  // namespace burgh

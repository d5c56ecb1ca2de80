#include "runtime/talk/respond.hpp"

#include "runtime/talk/act.hpp"
#include "runtime/talk/say.hpp"
#include "runtime/talk/select.hpp"

namespace burgh {
namespace {

void remember(Turn& turn, const Topic& topic, const Answer& answer) {
  const std::string_view key = turn.pack[topic.key];
  turn.acquaintance.hear(key, answer.id);
  if ((answer.flags & Answer::kOnce) != 0) turn.acquaintance.spend(answer.id);
  if (topic.kind == Topic::Kind::kTyped && (topic.flags & Topic::kBasic) == 0) turn.acquaintance.last_topic = key;
}

}  // namespace

bool respond(Turn& turn, const Topic& topic, ReplyKind kind) {
  const Answer* answer = select_answer(turn, topic);
  if (answer == nullptr) return false;
  turn.reply.kind = kind == ReplyKind::kAnswer && (answer->flags & Answer::kRefuses) != 0 ? ReplyKind::kRefused : kind;
  // An answer, or a change of subject, closes the open question. A miss leaves it open.
  if (topic.kind != Topic::Kind::kCue) turn.conversation.question.clear();
  act(turn, *answer);
  say_answer(turn, *answer);
  remember(turn, topic, *answer);
  return true;
}

void respond_cue(Turn& turn, std::string_view key, ReplyKind kind, const StockLine& otherwise) {
  if (respond(turn, turn.pack[turn.script.find(key)], kind)) return;
  turn.reply.kind = kind;
  say_stock(turn, otherwise);
}

void respond_hello(Turn& turn) {
  constexpr StockLine kFirst{"burgh.hello", "Hello."};
  constexpr StockLine kAgain{"burgh.hello_again", "Hello again."};
  respond_cue(turn, kHelloKey, ReplyKind::kGreeting, turn.visits().all > 0 ? kAgain : kFirst);
}

void respond_goodbye(Turn& turn) {
  respond_cue(turn, kGoodbyeKey, ReplyKind::kGoodbye, {"burgh.goodbye", "Goodbye."});
  turn.conversation.open = false;
}

}  // namespace burgh

#include "runtime/talk/respond.hpp"

#include <algorithm>
#include <array>

#include "runtime/talk/act.hpp"
#include "runtime/talk/select.hpp"
#include "runtime/talk/whereabouts.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh {
namespace {

void note(GivenAnswer& given, const Turn& turn, const Topic& topic, const Answer& answer) {
  given.topic = turn.pack[topic.key];
  given.id = answer.id;
}

void remember(Turn& turn, const Topic& topic, const Answer& answer) {
  const std::string_view key = turn.pack[topic.key];
  turn.acquaintance.hear(key, answer.id);
  if (topic.kind == Topic::Kind::kTyped && (topic.flags & Topic::kBasic) == 0) turn.acquaintance.last_topic = key;
}

/// What an answer does after its text, or after its exchange is confirmed.
void conclude(Turn& turn, const Topic& topic, const Answer& answer) {
  spend(turn, answer);
  for (const Action& action : turn.pack[answer.actions]) {
    if (action.verb == Action::Verb::kAsk) note(turn.conversation.asked_by, turn, topic, answer);
    if (action.verb == Action::Verb::kDirections)
      say_whereabouts(turn, find_namesake(turn.pack, turn.pack[action.name]));
  }
}

/// Gives the key of the topic that comes next, if one does.
std::string_view give(Turn& turn, const Topic& topic, const Answer& answer) {
  const bool exchanges = (answer.flags & Answer::kExchanges) != 0;
  if ((answer.flags & Answer::kRefuses) != 0 && turn.reply.kind == ReplyKind::kAnswer)
    turn.reply.kind = ReplyKind::kRefused;
  act(turn, answer, exchanges ? Acts::kBeforeExchange : Acts::kAll);
  say_answer(turn, topic, answer);
  remember(turn, topic, answer);
  if (exchanges) {
    note(turn.conversation.exchange, turn, topic, answer);
    return "";
  }
  conclude(turn, topic, answer);
  return turn.pack[answer.next];
}

/// Follows `goto` from an answer that has been given, for as long as there is something new to say.
void carry_on(Turn& turn, const Answer& from, std::string_view key) {
  if (key.empty()) return;
  std::array<const Answer*, kMostAnswersInReply> given{&from};
  for (std::size_t count = 1; !key.empty() && count < given.size(); ++count) {
    const Topic& topic = turn.pack[turn.script.find(key)];
    const Answer* answer = select_answer(turn, topic);
    if (key == kGoodbyeKey) {
      turn.reply.kind = ReplyKind::kGoodbye;
      turn.conversation.open = false;
      if (answer == nullptr) say_phrase(turn, Phrase::kGoodbye);
    }
    if (answer != nullptr && std::ranges::count(given, answer) > 0) return;
    turn.workspace.trace.note_topic(turn, topic, answer);
    if (answer == nullptr) return;
    given[count] = answer;
    key = give(turn, topic, *answer);
  }
}

}  // namespace

bool respond(Turn& turn, const Topic& topic, ReplyKind kind) {
  const Answer* answer = select_answer(turn, topic);
  turn.workspace.trace.note_topic(turn, topic, answer);
  if (answer == nullptr) return false;
  turn.reply.kind = kind;
  if (topic.kind == Topic::Kind::kResponse) {
    turn.player.keep(turn.conversation.question, turn.own_words.empty() ? turn.tongue.label(topic) : turn.own_words);
  }
  if (topic.kind != Topic::Kind::kCue) close_question(turn.conversation);
  carry_on(turn, *answer, give(turn, topic, *answer));
  return true;
}

void respond_cue(Turn& turn, std::string_view key, ReplyKind kind, Phrase otherwise, Blanks blanks) {
  if (respond(turn, turn.pack[turn.script.find(key)], kind)) return;
  turn.reply.kind = kind;
  say_phrase(turn, otherwise, blanks);
}

void respond_hello(Turn& turn) {
  respond_cue(turn, kHelloKey, ReplyKind::kGreeting, turn.visits().all > 0 ? Phrase::kHelloAgain : Phrase::kHello);
}

void respond_goodbye(Turn& turn) {
  respond_cue(turn, kGoodbyeKey, ReplyKind::kGoodbye, Phrase::kGoodbye);
  turn.conversation.open = false;
}

void close_question(Conversation& conversation) {
  conversation.question.clear();
  conversation.lapsed_question.clear();
  conversation.asked_by.topic.clear();
  conversation.asked_again = false;
}

FoundAnswer find_given(const Pack& pack, const ScriptView& script, const GivenAnswer& given) {
  const Topic& topic = pack[script.find(given.topic)];
  const auto answers = pack[topic.answers];
  const auto answer = std::ranges::find(answers, given.id, &Answer::id);
  return answer != answers.end() ? FoundAnswer{&topic, &*answer} : FoundAnswer{};
}

void respond_settled(Turn& turn, const FoundAnswer& offer, bool confirmed) {
  Reply& reply = turn.reply;
  reply.kind = ReplyKind::kAnswer;
  reply.topic = turn.pack[offer.topic->name];
  if (confirmed) {
    act(turn, *offer.answer, Acts::kAfterExchange);
    conclude(turn, *offer.topic, *offer.answer);
  }
  carry_on(turn, *offer.answer, turn.pack[confirmed ? offer.answer->next : offer.answer->declined]);
  if (!reply.beats.empty()) return;
  respond_cue(turn, confirmed ? kConfirmedKey : kDeclinedKey, reply.kind,
              confirmed ? Phrase::kConfirmed : Phrase::kDeclined);
}

bool ask_again(Turn& turn) {
  Conversation& conversation = turn.conversation;
  if (conversation.lapsed_question.empty()) return false;
  const FoundAnswer asked = find_given(turn.pack, turn.script, conversation.asked_by);
  if (asked.answer == nullptr) return false;
  const std::string_view question = turn.reply.keep(conversation.lapsed_question);
  open_question(turn, question);
  conversation.asked_again = true;
  turn.reply.kind = ReplyKind::kQuestion;
  turn.reply.topic = turn.pack[asked.topic->name];
  turn.reply.add_event("asked_again", {{"speaker", turn.speaker.id}, {"question", question}});
  say_answer(turn, *asked.topic, *asked.answer);
  return true;
}

}  // namespace burgh

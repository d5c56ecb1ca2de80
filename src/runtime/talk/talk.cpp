#include "runtime/talk/talk.hpp"

#include <algorithm>

#include "runtime/talk/match.hpp"
#include "runtime/talk/miss.hpp"
#include "runtime/talk/options.hpp"
#include "runtime/talk/respond.hpp"

namespace burgh {
namespace {

bool is_too_long(std::string_view line) {
  if (line.size() <= kLongestLineLetters) return false;
  return line.size() > 4 * kLongestLineLetters || count_letters(line) > kLongestLineLetters;
}

void answer(Turn& turn, const Match& found) {
  turn.reply.match = found.kind;
  switch (found.intent) {
    case Match::Intent::kNothing:
    case Match::Intent::kBasic:
    case Match::Intent::kWhereabouts:
      miss_unknown(turn);
      break;
    case Match::Intent::kHello:
      respond_hello(turn);
      break;
    case Match::Intent::kGoodbye:
      respond_goodbye(turn);
      break;
    case Match::Intent::kTopic:
      turn.reply.topic = turn.pack[turn.pack[found.topic].name];
      if (!respond(turn, turn.pack[found.topic], ReplyKind::kAnswer)) miss_not_yet(turn);
  }
}

Match match_option(Turn& turn, std::string_view id) {
  if (id == kGoodbyeKey) return {Match::Intent::kGoodbye, {}, MatchKind::kExact};
  offer_options(turn);
  if (std::ranges::count(turn.reply.options, id, &ReplyOption::id) == 0) return {};
  return {Match::Intent::kTopic, turn.script.find(id), MatchKind::kExact};
}

void finish(Turn& turn, std::string_view words) {
  report_miss(turn, words);
  offer_options(turn);
}

}  // namespace

Turn Talk::begin(const Scene& scene, Reply& reply) const {
  reply.clear();
  Conversation& conversation = scene.conversation;
  Turn turn(*pack_, clock_, gates_, scene, reply);
  if (!conversation.open) conversation = {true, turn.acquaintance.begin_visit(clock_, scene.time_ms)};
  if (scene.time_ms - conversation.asked_ms >= kQuestionLapseMs) conversation.question.clear();
  return turn;
}

void Talk::greet(const Scene& scene, Reply& reply) {
  scene.conversation.open = false;
  Turn turn = begin(scene, reply);
  respond_hello(turn);
  finish(turn, "");
}

void Talk::say(const Scene& scene, std::string_view line, Reply& reply) {
  Turn turn = begin(scene, reply);
  if (is_too_long(line)) {
    miss_too_long(turn);
    finish(turn, "");
    return;
  }
  answer(turn, matcher_.match(turn, line));
  finish(turn, matcher_.line().text());
}

void Talk::choose(const Scene& scene, std::string_view option_id, Reply& reply) {
  Turn turn = begin(scene, reply);
  answer(turn, match_option(turn, option_id));
  line_.assign(option_id.substr(0, kLongestLineLetters));
  finish(turn, line_.text());
}

Result<void> Talk::cue(const Scene& scene, std::string_view name, std::span<const CueArgument> arguments,
                       Reply& reply) {
  const Pack& pack = *pack_;
  const Speaker& speaker = scene.speaker;
  const std::string key = std::string("@").append(name.substr(name.starts_with('@') ? 1 : 0));
  const Ref<Topic> topic = ScriptView(pack, pack[speaker.persona].talk).find(key);
  if (!topic) return fail(Fault::kNotFound, std::string(speaker.id) + " has no cue \"" + key + "\"");
  Turn turn = begin(scene, reply);
  scene.conversation.arguments.assign(arguments.begin(), arguments.end());
  const auto intent = key == kHelloKey     ? Match::Intent::kHello
                      : key == kGoodbyeKey ? Match::Intent::kGoodbye
                                           : Match::Intent::kTopic;
  answer(turn, {intent, topic});
  finish(turn, "");
  return {};
}

Result<void> Talk::settle(const Scene& scene, bool confirmed, Reply& reply) {
  if (scene.conversation.exchange.empty()) return fail(Fault::kState, "no exchange is waiting");
  Turn turn = begin(scene, reply);
  scene.conversation.exchange = {};
  respond_cue(turn, confirmed ? "@confirmed" : "@declined", ReplyKind::kAnswer, {"burgh.settled", "Very well."});
  finish(turn, "");
  return {};
}

std::size_t Talk::count_unheard(TimeMs time_ms, const Speaker& speaker, const Surroundings& surroundings,
                                const PlayerMemory& player) {
  PlayerMemory copy = player;
  Conversation conversation;
  Reply reply;
  // Offering options sets no fact.
  Turn turn = begin({time_ms, speaker, const_cast<Surroundings&>(surroundings), copy, conversation}, reply);
  offer_options(turn);
  return std::ranges::count(reply.options, false, &ReplyOption::heard) - 1;
}

}  // namespace burgh

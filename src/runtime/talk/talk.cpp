#include "runtime/talk/talk.hpp"

#include <algorithm>

#include "runtime/talk/basics.hpp"
#include "runtime/talk/miss.hpp"
#include "runtime/talk/model/fence.hpp"
#include "runtime/talk/options.hpp"
#include "runtime/talk/respond.hpp"
#include "runtime/talk/whereabouts.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh {
namespace {

using Intent = Match::Intent;

bool is_too_long(std::string_view line) {
  if (line.size() <= kLongestLineLetters) return false;
  return line.size() > 4 * kLongestLineLetters || count_letters(line) > kLongestLineLetters;
}

void lapse_question(Conversation& conversation, TimeMs time_ms) {
  if (conversation.question.empty() || time_ms - conversation.asked_ms < kQuestionLapseMs) return;
  if (conversation.asked_again) return close_question(conversation);
  conversation.lapsed_question = conversation.question;
  conversation.question.clear();
}

void forget_idle_arguments(Conversation& conversation) {
  if (conversation.asked_by.empty() && conversation.exchange.empty()) conversation.arguments.clear();
}

void change_subject(Turn& turn, std::string_view topic) {
  turn.reply.kind = ReplyKind::kAnswer;
  turn.reply.topic = topic;
  close_question(turn.conversation);
}

void report_match(Turn& turn, const Match& found) {
  Reply& reply = turn.reply;
  reply.match = found.kind;
  if (found.kind != MatchKind::kFuzzy) return;
  reply.add_event(
      "fuzzy",
      {{"speaker", turn.speaker.id}, {"typed", reply.keep(found.typed)}, {"keyword", reply.keep(found.keyword)}});
}

/// False, with nothing said, when there is nobody and nothing to tell of.
bool answer_whereabouts(Turn& turn, const Match& found) {
  if ((turn.script.own().flags & Script::kNoWhereabouts) != 0) return false;
  const Namesake sought = choose_namesake(turn, found.namesakes);
  if (!sought.resident && !sought.place) return false;
  report_match(turn, found);
  change_subject(turn, id_of(turn.pack, sought));
  report_position(turn, sought);
  say_whereabouts(turn, sought);
  return true;
}

/// False, with nothing said, when she does not know what is meant.
bool answer(Turn& turn, const Match& found) {
  if (found.intent == Intent::kNothing) return false;
  if (found.intent == Intent::kWhereabouts) return answer_whereabouts(turn, found);
  report_match(turn, found);
  if (found.intent == Intent::kHello) {
    respond_hello(turn);
  } else if (found.intent == Intent::kGoodbye) {
    respond_goodbye(turn);
  } else if (const Basic* basic = found.intent == Intent::kBasic ? find_basic(found.basic) : nullptr) {
    change_subject(turn, basic->key);
    say_basic(turn, *basic);
    turn.acquaintance.hear(basic->key, 0);
  } else {
    turn.own_words = found.kept;
    turn.reply.topic = turn.pack[turn.pack[found.topic].name];
    if (!respond(turn, turn.pack[found.topic], ReplyKind::kAnswer)) miss_not_yet(turn);
  }
  return true;
}

Match match_option(Turn& turn, std::string_view id) {
  if (id == kGoodbyeKey) return {Intent::kGoodbye, {}, MatchKind::kExact};
  offer_options(turn);
  if (std::ranges::count(turn.reply.options, id, &ReplyOption::id) == 0) return {};
  const Ref<Topic> topic = turn.script.find(id);
  return {.intent = topic ? Intent::kTopic : Intent::kBasic, .topic = topic, .kind = MatchKind::kExact, .basic = id};
}

/// Whether the option is one of the lapsed question's, which a list on the screen may still show.
bool answers_lapsed_question(const Turn& turn, std::string_view id) {
  const std::string_view question = turn.conversation.lapsed_question;
  return !question.empty() && id.starts_with(question) && id.substr(question.size()).starts_with("? ");
}

void shrug(Turn& turn, Matcher& matcher) {
  chatters(turn) ? miss_chatter(turn) : miss_unknown(turn, matcher.nearest_topic(turn));
}

void finish(Turn& turn, std::string_view words) {
  report_miss(turn, words);
  if (!turn.conversation.open) close_question(turn.conversation);
  forget_idle_arguments(turn.conversation);
  offer_options(turn);
}

}  // namespace

Talk::Talk(const Pack& pack) : pack_(&pack), clock_(pack), gates_(pack), workspace_(std::make_unique<Workspace>()) {}
Talk::~Talk() = default;
Talk::Talk(Talk&&) noexcept = default;
Talk& Talk::operator=(Talk&&) noexcept = default;

Trace& Talk::trace() {
  return workspace_->trace;
}

Turn Talk::begin(const Scene& scene, Reply& reply) const {
  reply.clear();
  workspace_->trace.begin();
  Conversation& conversation = scene.conversation;
  Turn turn(stage(), scene, reply);
  if (!conversation.open) conversation = {true, turn.acquaintance.begin_visit(clock_, scene.time_ms)};
  lapse_question(conversation, scene.time_ms);
  conversation.exchange.topic.clear();
  conversation.prompt_id = 0;
  conversation.prompt_line.clear();
  forget_idle_arguments(conversation);
  return turn;
}

void Talk::greet(const Scene& scene, Reply& reply) {
  scene.conversation.open = false;
  Turn turn = begin(scene, reply);
  respond_hello(turn);
  finish(turn, "");
}

void Talk::say(const Scene& scene, std::string_view line, Reply& reply, Fence* fence) {
  Turn turn = begin(scene, reply);
  if (is_too_long(line)) {
    miss_too_long(turn);
    finish(turn, "");
    return;
  }
  const Match found = matcher_.match(turn, line);
  workspace_->trace.note_match(turn, turn.conversation.question, line, found);
  const bool is_answered = (found.is_bare_yes_or_no && ask_again(turn)) || answer(turn, found);
  if (!is_answered && fence != nullptr && fence->lets_out(turn, line)) return;
  if (!is_answered) shrug(turn, matcher_);
  finish(turn, matcher_.line().text());
}

Result<void> Talk::hand_back(const Scene& scene, std::uint64_t prompt_id, const std::optional<Generated>& generated,
                             Fence& fence, Reply& reply) {
  if (prompt_id == 0 || prompt_id != scene.conversation.prompt_id) {
    return fail(Fault::kState, "the conversation has gone on, and no longer waits for this answer");
  }
  const std::string line = scene.conversation.prompt_line;
  Turn turn = begin(scene, reply);
  // Only for the hint and the miss. She did not know the line when it was said.
  std::ignore = matcher_.match(turn, line);
  workspace_->trace.note_match(turn, "", line, {});
  if (!fence.lets_in(turn, generated)) shrug(turn, matcher_);
  finish(turn, matcher_.line().text());
  return {};
}

void Talk::choose(const Scene& scene, std::string_view option_id, Reply& reply) {
  Turn turn = begin(scene, reply);
  const bool is_answered =
      (answers_lapsed_question(turn, option_id) && ask_again(turn)) || answer(turn, match_option(turn, option_id));
  if (!is_answered) miss_unknown(turn, {});
  workspace_->line.assign(option_id.substr(0, kLongestLineLetters));
  finish(turn, workspace_->line.text());
}

Result<void> Talk::cue(const Scene& scene, std::string_view name, std::span<const CueArgument> arguments,
                       Reply& reply) {
  const std::string key = std::string("@").append(name.substr(name.starts_with('@') ? 1 : 0));
  std::string lower = key;
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  const Ref<Topic> topic = ScriptView(*pack_, (*pack_)[scene.speaker.persona].talk).find(lower);
  const Intent intent = lower == kHelloKey ? Intent::kHello : lower == kGoodbyeKey ? Intent::kGoodbye : Intent::kTopic;
  if (!topic && intent == Intent::kTopic) {
    return fail(Fault::kNotFound, std::string(scene.speaker.id) + " has no cue \"" + key + "\"");
  }
  Turn turn = begin(scene, reply);
  scene.conversation.arguments.assign(arguments.begin(), arguments.end());
  answer(turn, {intent, topic});
  finish(turn, "");
  return {};
}

Result<void> Talk::settle(const Scene& scene, bool confirmed, Reply& reply) {
  Conversation& conversation = scene.conversation;
  if (conversation.exchange.empty()) return fail(Fault::kState, "no exchange is waiting");
  const ScriptView script(*pack_, (*pack_)[scene.speaker.persona].talk);
  const FoundAnswer offer = find_given(*pack_, script, conversation.exchange);
  if (offer.answer == nullptr) return fail(Fault::kState, "the town no longer has the exchange that was offered");
  reply.clear();
  workspace_->trace.begin();
  Turn turn(stage(), scene, reply);
  lapse_question(conversation, scene.time_ms);
  conversation.exchange.topic.clear();
  respond_settled(turn, offer, confirmed);
  finish(turn, "");
  return {};
}

std::size_t Talk::count_unheard(TimeMs time_ms, const Speaker& speaker, const Surroundings& surroundings,
                                const PlayerMemory& player) {
  const Acquaintance& recalled = player.recall(speaker.id);
  const Conversation next{true, recalled.visits_before(clock_, time_ms)};
  return count_unheard_topics({stage(), time_ms, speaker, surroundings, player, recalled, next});
}

}  // namespace burgh

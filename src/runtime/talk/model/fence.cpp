#include "runtime/talk/model/fence.hpp"

#include <algorithm>

#include "runtime/core/hash.hpp"
#include "runtime/talk/model/plain_text.hpp"
#include "runtime/talk/say.hpp"
#include "runtime/talk/whereabouts.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh {
namespace {

/// Links the first mention of each topic. Unlike a writer's links, these teach the player nothing.
void link_own_keywords(Turn& turn, const Lexicon* translation) {
  Workspace& space = turn.workspace;
  std::vector<ReplyLink>& links = turn.reply.links;
  find_mentions(turn.pack, turn.script, turn.reply.text, space.line, space.mentions, translation);
  for (const Mention& mention : space.mentions) {
    const Topic& topic = turn.pack[mention.topic];
    if (!is_for_model(turn, topic) || std::ranges::count(links, turn.pack[topic.name], &ReplyLink::topic) > 0) continue;
    // A source's keyword may be some other word in the player's language, so it serves only a topic with no other.
    if (translation == nullptr && turn.tongue.word(topic) != turn.tongue.source().word(topic)) continue;
    const auto next = std::ranges::upper_bound(links, mention.start, {}, &ReplyLink::end);
    if (next == links.end() || mention.end <= next->start)
      links.insert(next, {mention.start, mention.end, turn.pack[topic.name]});
  }
}

/// All that a model can cause, whatever a pack lists. It does not go through `act`, so no new verb can join by mistake.
void obey_model(Turn& turn, const ModelVerb& verb) {
  const std::string_view name = turn.pack[verb.name];
  if (verb.verb == Action::Verb::kEmote) {
    turn.reply.add_event("emote", {{"name", name}, {"speaker", turn.speaker.id}});
  } else if (verb.verb == Action::Verb::kEnd) {
    turn.conversation.open = false;
    turn.reply.add_event("end");
  } else if (verb.verb == Action::Verb::kDirections) {
    report_position(turn, find_namesake(turn.pack, name));
    say_whereabouts(turn, find_namesake(turn.pack, name));
  }
}

}  // namespace

bool Fence::stop(const char* why) {
  stopped = why;
  return false;
}

bool Fence::lets_out(Turn& turn, std::string_view line) {
  const Companion* companion = find_companion(turn.pack, turn.speaker);
  Conversation& conversation = turn.conversation;
  // While she waits for an answer there is no hint for it to stand in for.
  if (companion == nullptr || !conversation.question.empty()) return false;
  const std::string shown = for_prompt(line, line.size());
  if (clean(shown).empty()) return false;
  const auto& settings = turn.pack.only<ModelSettings>();
  const std::uint32_t asked = by_player_->prompts(turn.time_ms);
  if (by_town_->is_off()) return stop("off");
  if (has_blocked_word(turn.pack, line) || has_blocked_word(turn.pack, shown)) return stop("blocked_line");
  if (asked >= settings.daily_per_player) return stop("player_budget");
  if (by_town_->prompts(turn.time_ms) >= settings.daily_total) return stop("total_budget");

  prompt = write_prompt(turn, *companion, line);
  prompt->id = combine(combine(hash_text(line), static_cast<std::uint64_t>(turn.time_ms)), asked) | 1U;
  conversation.prompt_id = prompt->id;
  conversation.prompt_line = line;
  return true;
}

bool Fence::lets_in(Turn& turn, const std::optional<Generated>& generated) {
  // Either may have changed while the model was at work.
  if (by_town_->is_off() || find_companion(turn.pack, turn.speaker) == nullptr) return stop("off");
  if (!generated) return stop("no_answer");
  const std::optional<std::string> text = for_player(generated->text);
  if (!text) return stop("bad_text");
  if (has_blocked_word(turn.pack, *text)) return stop("blocked_text");
  const auto verbs = turn.pack[turn.pack.only<ModelSettings>().verbs];
  const auto verb =
      std::ranges::find(verbs, generated->verb, [&](const ModelVerb& each) { return turn.pack[each.written]; });
  // Words that came with a forbidden verb most likely tell of it.
  if (verb == verbs.end() && !generated->verb.empty() && generated->verb != kNoVerb) return stop("bad_verb");

  turn.reply.kind = ReplyKind::kGenerated;
  say_plain(turn, "", *text);
  link_own_keywords(turn, &turn.tongue.lexicon());
  link_own_keywords(turn, nullptr);
  if (verb != verbs.end()) obey_model(turn, *verb);
  // Directions may have a clip, and she must not be voiced for half of a reply.
  for (ReplyBeat& beat : turn.reply.beats) {
    beat.clip = {};
    beat.clip_ms = 0;
  }
  return true;
}

}  // namespace burgh

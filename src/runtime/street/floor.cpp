// One voice at a time.

#include <algorithm>
#include <tuple>

#include "runtime/street/hearing.hpp"
#include "runtime/street/pace.hpp"
#include "runtime/street/ties.hpp"
#include "runtime/talk/act.hpp"
#include "runtime/talk/say.hpp"
#include "runtime/talk/select.hpp"

namespace burgh::street {
namespace {

/// A hello is not called after someone who is this many times its reach away.
constexpr float kPassedShare = 2.5F;

auto place_in_queue(const Prompt& prompt) {
  return std::tie(prompt.rank, prompt.due_ms, prompt.draw);
}

Speaker speaker_for(const Subject& subject) {
  return {subject.id, subject.name, subject.persona};
}

/// She may never have been met, and nothing else is stored about a stranger. No gate or verb can spell this flag.
std::string once_flag(const Pack& pack, std::string_view speaker, const Answer& line) {
  return std::string("@once/").append(speaker).append("/").append(pack[pack[line.beats.ref(0)].line_id]);
}

bool is_essential(const Patter& patter, const Answer& line) {
  return (patter.flags & Patter::kEssential) != 0 || (line.flags & Answer::kEssential) != 0;
}

std::vector<NamedPerson> people_named(const Plan& plan, const Prompt& prompt) {
  std::vector<NamedPerson> people;
  for (std::size_t at = 0; at < std::min(prompt.named.size(), prompt.arguments.size()); ++at) {
    if (const Ref<Resident> her = plan.find(prompt.named[at]))
      people.push_back({prompt.arguments[at].name, speaker_for(plan.subject(her))});
  }
  return people;
}

/// The board keeps the pace of the source's text. With a longer translation or clip he falls behind, and loses no line.
void keep_scene_waiting(Listener& listener, const Patter& scene) {
  for (Prompt& prompt : listener.waiting) {
    if (prompt.patter == scene.id) prompt.lapses_ms = std::max(prompt.lapses_ms, listener.floor_ms + kSceneLineWaitsMs);
  }
}

}  // namespace

void queue_emotes(const Pack& pack, Listener& listener, std::uint64_t speaker, Reply& reply, TimeMs now_ms) {
  const TimeMs busy_ms = listener.passing.until(speaker);
  const TimeMs until_ms = pace_emotes(pack, reply, now_ms, busy_ms);
  if (until_ms != busy_ms) listener.passing.set(speaker, until_ms, now_ms);
}

void Hearing::enqueue(Prompt prompt) {
  std::vector<Prompt>& waiting = listener_.waiting;
  const auto is_same = [&](const Prompt& other) {
    return std::tie(other.patter, other.speaker, other.to, other.line, other.echo) ==
           std::tie(prompt.patter, prompt.speaker, prompt.to, prompt.line, prompt.echo);
  };
  if (std::ranges::any_of(waiting, is_same)) return;
  const auto place = std::ranges::upper_bound(waiting, place_in_queue(prompt), {}, place_in_queue);
  waiting.insert(place, std::move(prompt));
  if (waiting.size() > Listener::kMostWaiting) waiting.pop_back();
}

bool Hearing::is_floor_free() const {
  return now_ms_ >= listener_.floor_ms && std::ranges::none_of(street_.voices_, [&](const Street::Voice& voice) {
           return now_ms_ < voice.until_ms && from_player_m(voice.spot) <= earshot_m_;
         });
}

bool Hearing::holds(Gate gate, Ref<Resident> speaker, const std::vector<CueArgument>& arguments) {
  if (gate.empty()) return true;
  const Stage stage{pack_, plan_.tools().clock, street_.gates_, street_.workspace_};
  const Speaker her = speaker_for(plan_.subject(speaker));
  const Acquaintance& recalled = passerby_.memory.recall(her.id);
  const Conversation aside{.earlier = recalled.visits_before(stage.clock, now_ms_), .arguments = arguments};
  return Outlook(stage, now_ms_, her, passerby_.surroundings, passerby_.memory, recalled, aside).holds(gate);
}

std::string_view Hearing::category_of(const Person& her, const Patter& patter) const {
  return pack_[patter.category.empty() ? standing_of(pack_, her.subject.persona).category : patter.category];
}

std::uint64_t Hearing::rest_key(const Person& her, const Patter& patter, const Prompt& prompt, const Answer& line) {
  if (patter.is_scene()) return patter.id;
  if (patter.kind == Patter::Kind::kGreeting) return combine(her.id, hash_text(prompt.to));
  return combine(her.id, patter.kind == Patter::Kind::kBark ? line.id : static_cast<std::uint64_t>(patter.kind));
}

const Answer* Hearing::choose_line(const Person& her, const Patter& patter, const Prompt& prompt) {
  if (!mutes_) mutes_ = mutes_of(plan_, passerby_.memory);
  const bool is_silenced = converses_ || std::ranges::binary_search(mutes_->residents, her.ref) ||
                           std::ranges::count(mutes_->categories, category_of(her, patter)) > 0;
  const auto may_be_heard = [&](const Answer& line) {
    if (is_silenced && !is_essential(patter, line) && has_words(pack_, line)) return false;
    if (patter.is_scene()) return true;
    if (listener_.rests.holds(rest_key(her, patter, prompt, line), now_ms_)) return false;
    if (prompt.echo != 0 && listener_.passing.holds(combine(prompt.echo, line.id), now_ms_)) return false;
    return (line.flags & Answer::kOnce) == 0 ||
           passerby_.memory.flag(once_flag(pack_, her.subject.id, line), now_ms_) == 0;
  };
  const Topic& topic = pack_[patter.topic];
  if (patter.is_scene()) {
    const std::span<const Answer> lines = pack_[topic.answers];
    return prompt.line < lines.size() && may_be_heard(lines[prompt.line]) ? &lines[prompt.line] : nullptr;
  }
  const Stage stage{pack_, plan_.tools().clock, street_.gates_, street_.workspace_};
  const Acquaintance& recalled = passerby_.memory.recall(her.subject.id);
  const Conversation aside{.earlier = recalled.visits_before(stage.clock, now_ms_), .arguments = prompt.arguments};
  const Outlook outlook(stage, now_ms_, speaker_for(her.subject), passerby_.surroundings, passerby_.memory, recalled,
                        aside);
  const Answer* line = draw_answer(outlook, topic, prompt.draw, may_be_heard);
  if (line == nullptr || line->id != prompt.answers) return line;
  const Answer* another = draw_answer(outlook, topic, prompt.draw,
                                      [&](const Answer& other) { return &other != line && may_be_heard(other); });
  return another != nullptr ? another : line;
}

void Hearing::say(const Person& her, const Patter& patter, const Prompt& prompt, const Answer& line) {
  Speech& speech = street_.heard_.emplace_back();
  speech.patter = &patter;
  speech.speaker = her.ref;
  speech.to = plan_.find(prompt.to);
  speech.spot = her.spot;
  speech.category = category_of(her, patter);
  speech.essential = is_essential(patter, line);
  speech.reply.kind = ReplyKind::kChatter;

  const Stage stage{pack_, plan_.tools().clock, street_.gates_, street_.workspace_};
  // Overhearing her is no visit, so what she remembers of him stays as it is.
  Acquaintance recalled = passerby_.memory.recall(her.subject.id);
  Conversation aside{.earlier = recalled.visits_before(stage.clock, now_ms_), .arguments = prompt.arguments};
  const Scene scene{now_ms_, speaker_for(her.subject), passerby_.surroundings, passerby_.memory, aside};
  Turn turn(stage, scene, recalled, speech.reply);
  const std::vector<NamedPerson> named = people_named(plan_, prompt);
  turn.named = named;
  act(turn, line, Acts::kAll);
  say_answer(turn, pack_[patter.topic], line);
  spend(turn, line);
  if ((line.flags & Answer::kOnce) != 0) passerby_.memory.set_flag(once_flag(pack_, her.subject.id, line), 1);
  for (ReplyBeat& beat : speech.reply.beats) beat.speaker = her.subject.id;

  queue_emotes(pack_, listener_, her.id, speech.reply, now_ms_);
  if (speech.reply.beats.empty()) {
    speech.end_ms = std::max(now_ms_, listener_.passing.until(her.id));
  } else {
    speech.end_ms = listener_.floor_ms = now_ms_ + reading_ms(speech.reply);
    if (!patter.is_scene()) listener_.floor_ms += kBreathMs;
    if (patter.is_scene()) keep_scene_waiting(listener_, patter);
  }
  listener_.rests.set(rest_key(her, patter, prompt, line), now_ms_ + patter.rest_ms, now_ms_);
  if (prompt.echo != 0) listener_.passing.set(combine(prompt.echo, line.id), prompt.lapses_ms + 1, now_ms_);
}

void Hearing::deliver() {
  std::vector<Prompt>& waiting = listener_.waiting;
  for (std::size_t at = 0; at < waiting.size();) {
    const Patter* patter = street_.repertoire_.find(waiting[at].patter);
    const bool lapsed = patter == nullptr || now_ms_ > waiting[at].lapses_ms;
    const std::optional<Person> her = lapsed ? std::nullopt : in_earshot(plan_.find(waiting[at].speaker));
    const Answer* line = her ? choose_line(*her, *patter, waiting[at]) : nullptr;
    if (line != nullptr && has_words(pack_, *line) &&
        (!is_floor_free() || (scene_has_floor_ && waiting[at].rank > Prompt::Rank::kScene))) {
      ++at;
      continue;
    }
    const Prompt prompt = std::move(waiting[at]);
    waiting.erase(waiting.begin() + static_cast<std::ptrdiff_t>(at));
    if (line == nullptr || (!patter->is_scene() && is_hushed(her->ref)) || !is_in_sight(her->spot)) continue;
    const std::optional<Person> other = in_earshot(plan_.find(prompt.to));
    if (prompt.rank == Prompt::Rank::kHello) {
      const float apart_m = other ? distance(her->spot.at, other->spot.at) : her->away_m;
      if (apart_m > kPassedShare * patter->within_m) continue;
    }
    say(*her, *patter, prompt, *line);
    const bool is_greeted = patter->kind == Patter::Kind::kGreeting && prompt.rank != Prompt::Rank::kAnswer;
    if (is_greeted && other && greet(*other, *her, line)) at = 0;
  }
}

}  // namespace burgh::street

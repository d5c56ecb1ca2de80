// Chats and playlets. Whoever listens first moves a scene on, on the board, and every listener then follows the board.

#include <algorithm>

#include "runtime/plan/nearby.hpp"
#include "runtime/street/hearing.hpp"
#include "runtime/street/pace.hpp"
#include "runtime/street/ties.hpp"

namespace burgh::street {
namespace {

/// Each person is thought of for a scene this often.
constexpr TimeMs kSceneTurnMs = 5'000;
constexpr TimeMs kBetweenScenesMs = 20'000;
constexpr TimeMs kPickUpMs = 1'500;
constexpr TimeMs kLongestPauseMs = 10 * 60'000;
/// The cast has parted at this many times the scene's reach.
constexpr float kPartedShare = 3;

}  // namespace

Cast Hearing::cast_of(const Performance& performance, const Patter& scene) const {
  Cast cast;
  for (const std::string& id : performance.cast) cast.push_back(plan_.find(id));
  const bool is_whole = cast.size() == scene.roles.count && std::ranges::count(cast, Ref<Resident>()) == 0;
  return is_whole ? cast : Cast();
}

std::vector<CueArgument> Hearing::names_of(const Patter& scene, const Cast& cast) const {
  std::vector<CueArgument> names;
  for (const Role& role : pack_[scene.roles]) {
    names.push_back({std::string(pack_[role.name]), std::string(plan_.subject(cast[names.size()]).name)});
  }
  return names;
}

bool Hearing::is_interrupted(const Cast& cast, Spot spot) {
  const auto talks = [&](Ref<Resident> her) { return now_ms_ < talks_until_ms(her); };
  const auto is_overheard = [&](Ref<Resident> her) {
    return talks(her) && street_.sight_.is_clear(spot, plan_.leg(her, now_ms_).spot(now_ms_), now_ms_);
  };
  return std::ranges::any_of(cast, talks) ||
         std::ranges::any_of(nearby(plan_, *street_.index_, {spot, earshot_m_}, now_ms_, now_ms_), is_overheard);
}

void Hearing::advance(const std::string& name, const Patter& scene) {
  Pinned<Performance>& scenes = street_.board_->scenes;
  const Performance& seen = scenes.items().at(name);
  const std::span<const Answer> answers = pack_[pack_[scene.topic].answers];
  const std::span<const SceneLine> lines = pack_[scene.lines];
  const Cast cast = cast_of(seen, scene);
  while (!seen.over && now_ms_ >= seen.free_ms) {
    const std::size_t next = seen.said_ms.size();
    if (cast.empty() || next >= std::min(lines.size(), answers.size()) || now_ms_ - seen.free_ms > kLongestPauseMs) {
      scenes.edit(name).over = true;
      return;
    }
    const TimeMs due_ms = seen.free_ms + lines[next].delay_ms;
    if (!holds(answers[next].when, cast[lines[next].role % cast.size()], names_of(scene, cast))) {
      scenes.edit(name).said_ms.push_back(-kNever);
      continue;
    }
    if (now_ms_ < due_ms) return;

    const Viewing everyones(plan_, {});
    const Spot spot = plan_.leg(cast.front(), now_ms_).spot(now_ms_);
    if (is_interrupted(cast, spot)) {
      if (!seen.paused) scenes.edit(name).paused = true;
      return;
    }
    Performance& performance = scenes.edit(name);
    performance.where = {std::string(pack_[pack_[spot.map].id]), spot.at};
    if (std::exchange(performance.paused, false)) {
      performance.free_ms = now_ms_ + kPickUpMs;
    } else if (std::ranges::all_of(cast, [&](Ref<Resident> her) {
                 return are_together(plan_, cast.front(), her, kPartedShare * scene.within_m, now_ms_);
               })) {
      performance.said_ms.push_back(due_ms);
      performance.free_ms = due_ms + playing_ms(pack_, answers[next]) + kBreathMs;
    } else {
      performance.over = true;
    }
    performance.until_ms = std::max(performance.until_ms, performance.free_ms + kLongestPauseMs);
  }
}

void Hearing::follow(const Performance& performance, const Patter& scene) {
  const std::span<const SceneLine> lines = pack_[scene.lines];
  const Cast cast = now_ms_ < performance.free_ms + kSceneLineWaitsMs ? cast_of(performance, scene) : Cast();
  if (cast.empty()) return;
  if (!performance.over) on_stage_.insert(on_stage_.end(), cast.begin(), cast.end());
  const auto is_heard = [&](Ref<Resident> resident) {
    const std::optional<Person> her = in_earshot(resident);
    return her && is_in_sight(her->spot);
  };
  if (!performance.over && !performance.paused && std::ranges::any_of(cast, is_heard)) scene_has_floor_ = true;

  const std::uint64_t id = combine(scene.id, static_cast<std::uint64_t>(performance.from_ms));
  for (std::size_t line = 0; line < std::min(performance.said_ms.size(), lines.size()); ++line) {
    const TimeMs said_ms = performance.said_ms[line];
    const std::uint64_t key = combine(combine(id, hash_text(performance.cast.front())), line);
    // Another listener's clock may be a little behind, so a line can reach the board after its time.
    if (said_ms > now_ms_ || said_ms < since_ms_ - kPickUpMs || listener_.passing.holds(key, now_ms_)) continue;
    listener_.passing.set(key, said_ms + kSceneLineWaitsMs, now_ms_);
    const std::size_t role = lines[line].role % cast.size();
    // She answers whoever spoke last, and else addresses whoever speaks next.
    std::size_t to = role;
    for (std::size_t before = line; to == role && before-- > 0;) to = lines[before].role % cast.size();
    for (std::size_t after = line; to == role && after < lines.size(); ++after) to = lines[after].role % cast.size();
    enqueue({.rank = Prompt::Rank::kScene,
             .due_ms = said_ms,
             .lapses_ms = std::max(said_ms, listener_.floor_ms) + kSceneLineWaitsMs,
             .patter = scene.id,
             .speaker = performance.cast[role],
             .to = to != role ? performance.cast[to] : "",
             .draw = line,
             .line = line,
             .arguments = names_of(scene, cast),
             .named = performance.cast});
  }
}

bool Hearing::may_begin(const Person& lead, const Patter& scene, const Person* companion) {
  if (listener_.rests.holds(scene.id, now_ms_)) return false;
  const std::uint64_t key = combine(combine(scene.id, lead.id), companion != nullptr ? companion->id : 0);
  const TimeMs recheck_ms = std::max(scene.recheck_ms, kSceneTurnMs);
  const TimeMs stretch = floor_div(now_ms_ - chance(key, "phase", 0).below(recheck_ms), recheck_ms);
  if (chance(key, "scene", stretch).unit() >= scene.chance) return false;

  const std::string_view map = pack_[pack_[lead.spot.map].id];
  return std::ranges::none_of(street_.board_->scenes.items(), [&](const auto& named) {
    const Performance& other = named.second;
    if (other.from_ms > now_ms_ + kClockSlackMs || now_ms_ >= other.until_ms) return false;
    const auto has = [&](const Person& her) { return std::ranges::count(other.cast, her.subject.id) > 0; };
    const bool is_near = other.where.map == map && distance(other.where.at, lead.spot.at) <= 2 * earshot_m_;
    const bool is_same =
        other.patter == scene.id ? is_near || has(lead) : companion != nullptr && has(lead) && has(*companion);
    const bool is_on = now_ms_ < other.free_ms + (other.over ? kBetweenScenesMs : kLongestPauseMs);
    return (is_same && now_ms_ < other.from_ms + scene.rest_ms) || (is_near && is_on);
  });
}

bool Hearing::begin(const Patter& scene, const Cast& cast) {
  if (cast.empty() || !holds(pack_[scene.topic].when, cast.front(), names_of(scene, cast))) return false;
  const Spot spot = plan_.leg(cast.front(), now_ms_).spot(now_ms_);
  Performance performance{.patter = scene.id,
                          .where = {std::string(pack_[pack_[spot.map].id]), spot.at},
                          .from_ms = now_ms_,
                          .free_ms = now_ms_,
                          .until_ms = now_ms_ + std::max(scene.rest_ms, kLongestPauseMs)};
  const TimeMs end_ms = now_ms_ + playing_ms(pack_, scene);
  for (const Ref<Resident> resident : cast) {
    // A cast that is walking off would take the end of the scene with it.
    const Spot last = plan_.leg(resident, end_ms).spot(end_ms);
    if (from_player_m(last) > earshot_m_ || !is_in_sight(last)) return false;
    const std::optional<Person> her = in_earshot(resident);
    if (!her || !is_free(resident, scene) || !is_in_sight(her->spot)) return false;
    if (!street_.sight_.is_clear(spot, her->spot, now_ms_)) return false;
    performance.cast.emplace_back(her->subject.id);
  }
  if (is_interrupted(cast, spot)) return false;
  street_.board_->scenes.add(std::move(performance), now_ms_);
  return true;
}

bool Hearing::try_scenes(const Person& lead) {
  const auto from_any = [&](const Repertoire::List& scenes, auto try_one) {
    const auto first = static_cast<std::size_t>(chance(lead.id, "first", floor_div(now_ms_, kSceneTurnMs)).next());
    for (std::size_t at = 0; at < scenes.size(); ++at) {
      if (try_one(*scenes[(first % scenes.size() + at) % scenes.size()])) return true;
    }
    return false;
  };
  const auto try_playlet = [&](const Patter& playlet) {
    if (!can_play(pack_, lead.subject, pack_[playlet.roles.ref(0)]) || !may_begin(lead, playlet, nullptr)) return false;
    Cast free;
    for (const Person& other : people_) {
      if (!is_hushed(other.ref)) free.push_back(other.ref);
    }
    return begin(playlet, cast_playlet(plan_, playlet, lead.ref, free, now_ms_));
  };
  if (from_any(street_.repertoire_.playlets(), try_playlet)) return true;

  for (const Person* other : ties_of(lead)) {
    if (lead.walks || other->walks || closeness(plan_, lead.ref, other->ref, now_ms_) != Closeness::kFriend) continue;
    const bool is_mutual = closeness(plan_, other->ref, lead.ref, now_ms_) == Closeness::kFriend;
    if (is_mutual && !goes_first(plan_, pack_, lead.ref, other->ref)) continue;
    const auto try_chat = [&](const Patter& chat) {
      return chat.roles.count == 2 && stay_together(plan_, lead.ref, other->ref, chat, now_ms_) &&
             may_begin(lead, chat, other) && begin(chat, {lead.ref, other->ref});
    };
    if (from_any(street_.repertoire_.chats(lead.subject.persona), try_chat)) return true;
  }
  return false;
}

void Hearing::scan_scenes() {
  if (!converses_ && listener_.waiting.empty() && is_floor_free()) {
    for (const Person& lead : people_) {
      if (turn_of(lead.id, kSceneTurnMs) && try_scenes(lead)) break;
    }
  }
  const std::string_view map = pack_[pack_[passerby_.spot.map].id];
  for (const auto& [name, performance] : street_.board_->scenes.items()) {
    if (performance.over && now_ms_ >= performance.free_ms + kSceneLineWaitsMs) continue;
    // One that is this near could keep another from beginning in his earshot, so it must be seen to its end.
    if (performance.from_ms > now_ms_ || performance.where.map != map ||
        flat_distance(performance.where.at, passerby_.spot.at) > 3 * earshot_m_) {
      continue;
    }
    const Patter* scene = street_.repertoire_.find(performance.patter);
    if (scene == nullptr) continue;
    advance(name, *scene);
    follow(performance, *scene);
  }
}

}  // namespace burgh::street

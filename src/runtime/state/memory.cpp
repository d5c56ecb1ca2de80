#include "runtime/state/memory.hpp"

#include <algorithm>
#include <array>

#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

constexpr std::size_t kFewFlags = 16;

/// Makes a string of the name only when the entry is new.
template <class T>
T& entry(std::map<std::string, T, std::less<>>& map, std::string_view name) {
  const auto found = map.find(name);
  return found != map.end() ? found->second : map[std::string(name)];
}

/// Greetings and misses are remembered so that their lines vary, but they push no topic out.
bool is_own_cue(std::uint64_t topic) {
  constexpr std::array kCues{hash_text("@hello"),     hash_text("@goodbye"), hash_text("@unknown"),
                             hash_text("@not_yet"),   hash_text("@hint"),    hash_text("@chatter"),
                             hash_text("@confirmed"), hash_text("@declined")};
  return std::ranges::count(kCues, topic) > 0;
}

}  // namespace

Visits Acquaintance::visits_before(const Clock& clock, TimeMs time_ms) const {
  Visits before = visits_;
  const std::int64_t date = clock.date(time_ms);
  const std::int64_t last_date = clock.date(before.last_ms);
  if (date != last_date) before.today = 0;
  if (clock.week(date) != clock.week(last_date)) before.this_week = 0;
  return before;
}

Visits Acquaintance::begin_visit(const Clock& clock, TimeMs time_ms) {
  const Visits before = visits_before(clock, time_ms);
  visits_ = {before.all + 1, before.today + 1, before.this_week + 1, time_ms};
  return before;
}

void Acquaintance::hear(std::string_view topic_key, std::uint64_t answer_id) {
  const std::uint64_t topic = hash_text(topic_key);
  auto found = std::ranges::find(heard_, topic, &Heard::topic);
  if (found == heard_.end()) {
    const auto counts = [](const Heard& heard) { return !is_own_cue(heard.topic); };
    const bool is_full =
        !is_own_cue(topic) && static_cast<std::size_t>(std::ranges::count_if(heard_, counts)) >= kMostHeard;
    found = is_full ? std::ranges::find_if(heard_, counts) : heard_.emplace(heard_.end());
    found->topic = topic;
    found->answers.clear();
  }
  std::erase(found->answers, answer_id);
  found->answers.push_back(answer_id);
  std::rotate(found, found + 1, heard_.end());
}

bool Acquaintance::heard(std::string_view topic_key) const {
  return std::ranges::find(heard_, hash_text(topic_key), &Heard::topic) != heard_.end();
}

std::size_t Acquaintance::freshness(std::uint64_t answer_id) const {
  for (const Heard& heard : heard_) {
    const auto found = std::ranges::find(heard.answers, answer_id);
    if (found != heard.answers.end()) return found - heard.answers.begin() + 1;
  }
  return 0;
}

bool Acquaintance::remembers(std::string_view topic_key) const {
  return heard(topic_key) || last_topic == topic_key ||
         std::ranges::count(once_answers, topic_key, &OnceAnswers::topic) != 0;
}

void Acquaintance::rename_topic(std::string_view former_key, std::string_view key) {
  if (last_topic == former_key) last_topic = key;
  for (OnceAnswers& once : once_answers) {
    if (once.topic == former_key) once.topic = key;
  }
  const auto found = std::ranges::find(heard_, hash_text(former_key), &Heard::topic);
  if (found == heard_.end()) return;
  if (heard(key)) {
    heard_.erase(found);
  } else {
    found->topic = hash_text(key);
  }
}

double PlayerMemory::flag(std::string_view name, TimeMs time_ms) const {
  const auto found = flags_.find(name);
  if (found == flags_.end()) return 0;
  return time_ms < found->second.until_ms ? found->second.passing : found->second.lasting;
}

std::vector<std::string> PlayerMemory::flags_under(std::string_view prefix) const {
  std::vector<std::string> names;
  for (auto flag = flags_.lower_bound(prefix); flag != flags_.end() && flag->first.starts_with(prefix); ++flag) {
    if (flag->second.lasting != 0) names.push_back(flag->first.substr(prefix.size()));
  }
  return names;
}

void PlayerMemory::set_flag(std::string_view name, double value, TimeMs until_ms) {
  Flag& stored = entry(flags_, name);
  changed_ = true;
  if (until_ms != kNever) {
    stored = {stored.lasting, value, until_ms, stored.lasting_edit, {.set = true}};
  } else {
    const bool had_passing = stored.until_ms != -kNever || stored.passing_edit.set;
    stored = {.lasting = value, .lasting_edit = {.set = true}, .passing_edit = {.set = had_passing}};
  }
}

void PlayerMemory::add_to_flag(std::string_view name, double amount, TimeMs time_ms, TimeMs until_ms) {
  Flag& stored = entry(flags_, name);
  changed_ = true;
  if (until_ms == kNever) {
    stored.lasting = bounded_sum(stored.lasting, amount);
    stored.lasting_edit.added = bounded_sum(stored.lasting_edit.added, amount);
    if (stored.until_ms == -kNever) return;
  } else if (time_ms < stored.until_ms) {
    // An addition of nothing may still move the expiry.
    stored.passing_edit.set |= bounded_sum(stored.passing_edit.added, amount) == 0;
    stored.until_ms = until_ms;
  } else {
    set_flag(name, bounded_sum(stored.lasting, amount), until_ms);
    return;
  }
  stored.passing = bounded_sum(stored.passing, amount);
  stored.passing_edit.added = bounded_sum(stored.passing_edit.added, amount);
}

bool PlayerMemory::make_room_for_flag(std::string_view name, TimeMs now_ms) {
  if (const auto found = flags_.find(name); found != flags_.end() && !found->second.is_blank()) return true;
  if (flags_until_sweep_ == 0) {
    std::size_t count = 0;
    for (auto& [other, stored] : flags_) {
      if (stored.until_ms != -kNever && stored.until_ms <= now_ms) {
        stored = {stored.lasting, 0, -kNever, stored.lasting_edit, {.set = true}};
        changed_ = true;
      }
      count += stored.is_blank() ? 0 : 1;
    }
    if (count >= kMostFlags) return false;
    flags_until_sweep_ = std::min(std::max(count, kFewFlags), kMostFlags - count);
  }
  --flags_until_sweep_;
  return true;
}

void PlayerMemory::rename_flag(const std::string& former, std::string_view name) {
  const auto found = flags_.find(former);
  if (found == flags_.end() || found->second.is_blank()) return;
  const Flag moved = found->second;
  set_flag(former, 0);
  if (!entry(flags_, name).is_blank()) return;
  set_flag(name, moved.lasting);
  if (moved.until_ms != -kNever) set_flag(name, moved.passing, moved.until_ms);
}

Acquaintance& PlayerMemory::acquaintance(std::string_view resident_id) {
  Acquaintance& found = entry(acquaintances_, resident_id);
  changed_ = found.changed_ = true;
  return found;
}

void PlayerMemory::rename_acquaintance(const std::string& former_id, std::string_view id) {
  if (!acquaintances_.contains(former_id) || has_met(id)) return;
  Acquaintance& moved = acquaintance(id);
  moved = std::move(acquaintances_.extract(former_id).mapped());
  moved.changed_ = true;
  renamed_acquaintances_.insert(former_id);
}

const Acquaintance& PlayerMemory::recall(std::string_view resident_id) const {
  static const Acquaintance kStranger;
  const auto found = acquaintances_.find(resident_id);
  return found != acquaintances_.end() ? found->second : kStranger;
}

std::string_view PlayerMemory::kept(std::string_view name) const {
  const auto found = kept_.find(name);
  return found != kept_.end() ? std::string_view(found->second) : "";
}

void PlayerMemory::keep(std::string_view name, std::string_view words) {
  if (kept(name) == words) return;
  entry(kept_, name) = words;
  newly_kept_.emplace(name);
  changed_ = true;
}

bool PlayerMemory::has_met(std::string_view resident_id) const {
  const auto found = acquaintances_.find(resident_id);
  return found != acquaintances_.end() && found->second.met();
}

void PlayerMemory::learn(std::string_view keyword) {
  if (learned_.contains(keyword)) return;
  learned_.emplace(keyword);
  newly_learned_.emplace(keyword);
  changed_ = true;
}

}  // namespace burgh

#include "runtime/state/memory.hpp"

#include <algorithm>

#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

/// Makes a string of the name only when the entry is new.
template <class T>
T& entry(std::map<std::string, T, std::less<>>& map, std::string_view name) {
  const auto found = map.find(name);
  return found != map.end() ? found->second : map[std::string(name)];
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
    found = heard_.size() < kMostHeard ? heard_.emplace(heard_.end()) : heard_.begin();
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

double PlayerMemory::flag(std::string_view name, TimeMs time_ms) const {
  const auto found = flags_.find(name);
  if (found == flags_.end()) return 0;
  return time_ms < found->second.until_ms ? found->second.passing : found->second.lasting;
}

void PlayerMemory::set_flag(std::string_view name, double value, TimeMs until_ms) {
  Flag& stored = entry(flags_, name);
  stored = until_ms == kNever ? Flag{value} : Flag{stored.lasting, value, until_ms};
}

void PlayerMemory::add_to_flag(std::string_view name, double amount, TimeMs time_ms, TimeMs until_ms) {
  if (until_ms != kNever) {
    set_flag(name, flag(name, time_ms) + amount, until_ms);
    return;
  }
  Flag& stored = entry(flags_, name);
  stored.lasting += amount;
  stored.passing += amount;
}

Acquaintance& PlayerMemory::acquaintance(std::string_view resident_id) {
  return entry(acquaintances_, resident_id);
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
  entry(kept_, name) = words;
}

bool PlayerMemory::has_met(std::string_view resident_id) const {
  const auto found = acquaintances_.find(resident_id);
  return found != acquaintances_.end() && found->second.met();
}

void PlayerMemory::learn(std::string_view keyword) {
  if (!learned_.contains(keyword)) learned_.emplace(keyword);
}

}  // namespace burgh

#include "runtime/street/listeners.hpp"

#include <algorithm>

#include "runtime/street/board.hpp"

namespace burgh::street {
namespace {

constexpr TimeMs kIdleListenerMs = 60'000;
constexpr std::size_t kFewListeners = 64;

}  // namespace

Listener* Listeners::find(std::string_view player) {
  const auto found = listeners_.find(player);
  return found != listeners_.end() ? &found->second : nullptr;
}

Listener& Listeners::admit(std::string_view player, TimeMs now_ms) {
  if (Listener* known = find(player)) {
    if (now_ms < known->listened_ms - kClockSlackMs) *known = {};
    return *known;
  }
  if (listeners_.size() >= sweep_at_) make_room(now_ms);
  return listeners_[std::string(player)];
}

void Listeners::make_room(TimeMs now_ms) {
  std::erase_if(listeners_, [&](const auto& named) {
    const Listener& listener = named.second;
    return now_ms - listener.listened_ms > kIdleListenerMs && listener.rests.is_over(now_ms) &&
           listener.failures.is_over(now_ms);
  });
  if (listeners_.size() > kMost - kMost / 16) {
    std::vector<std::pair<TimeMs, std::string>> by_age;
    by_age.reserve(listeners_.size());
    for (const auto& [player, listener] : listeners_) by_age.emplace_back(listener.listened_ms, player);
    std::ranges::sort(by_age);
    by_age.resize(listeners_.size() - (kMost - kMost / 16));
    for (const auto& oldest : by_age) forget(oldest.second);
  }
  sweep_at_ = std::clamp(2 * listeners_.size(), kFewListeners, kMost);
}

void Listeners::forget(std::string_view player) {
  if (const auto found = listeners_.find(player); found != listeners_.end()) listeners_.erase(found);
}

void Listeners::forget_who_is_near() {
  for (auto& named : listeners_) named.second.near = {};
}

}  // namespace burgh::street

#include "runtime/talk/select.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/core/hash.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh {
namespace {

bool has(const Answer& answer, std::uint32_t flags) {
  return (answer.flags & flags) != 0;
}

/// No gate or verb can spell a flag that starts with `@`.
std::string_view daily_flag(const Outlook& outlook, const Answer& answer) {
  const auto beats = outlook.pack[answer.beats];
  return outlook.workspace.flag.assign("@daily/")
      .append(outlook.speaker.id)
      .append("/")
      .append(beats.empty() ? "" : outlook.pack[beats.front().line_id]);
}

/// An answer is also spent when it stands where a spent one stood, and that one is gone: it has been reworded.
bool is_spent(const Outlook& outlook, const Topic& topic, const Answer& answer) {
  const Acquaintance& recalled = outlook.recalled;
  if (recalled.spent(answer.id)) return true;
  if (answer.slot == 0 || !recalled.spent(answer.slot)) return false;
  return std::ranges::none_of(outlook.pack[topic.answers],
                              [&](const Answer& other) { return recalled.spent(combine(answer.slot, other.id)); });
}

bool is_allowed(const Outlook& outlook, const Topic& topic, const Answer& answer) {
  if (has(answer, Answer::kOnce) && is_spent(outlook, topic, answer)) return false;
  if (has(answer, Answer::kDaily) && outlook.flag(daily_flag(outlook, answer)) != 0) return false;
  if (has(answer, Answer::kOffDuty) && !outlook.off_duty()) return false;
  return outlook.holds(answer.when);
}

/// An answer that does nothing but `goto` is as locked as the topic that it leads to.
bool leads_anywhere(const Outlook& outlook, const Answer& answer) {
  const auto beats = outlook.pack[answer.beats];
  if (!answer.actions.empty() || beats.size() != 1 || !beats.front().pieces.empty()) return true;
  const std::string_view key = outlook.pack[answer.next];
  const Topic& next = outlook.pack[outlook.script.find(key)];
  const auto can_give = [&](const Answer& other) { return is_allowed(outlook, next, other); };
  return key == kGoodbyeKey || (outlook.holds(next.when) && std::ranges::any_of(outlook.pack[next.answers], can_give));
}

bool is_eligible(const Outlook& outlook, const Topic& topic, const Answer& answer) {
  return is_allowed(outlook, topic, answer) && (answer.next.empty() || leads_anywhere(outlook, answer));
}

/// The greater is given.
auto rank(const Answer& answer) {
  const int pass = has(answer, Answer::kFallback) ? 0 : answer.when.empty() ? 1 : 2;
  return std::tuple(pass, has(answer, Answer::kOffDuty), answer.priority, has(answer, Answer::kOnce | Answer::kDaily));
}

}  // namespace

const Answer* select_answer(const Outlook& outlook, const Topic& topic) {
  if (!outlook.holds(topic.when)) return nullptr;
  const Answer* best = nullptr;
  for (const Answer& answer : outlook.pack[topic.answers]) {
    if (best != nullptr && rank(answer) < rank(*best)) continue;
    if (!is_eligible(outlook, topic, answer)) continue;
    const bool is_tied = best != nullptr && rank(answer) == rank(*best);
    if (!is_tied || outlook.recalled.freshness(answer.id) < outlook.recalled.freshness(best->id)) best = &answer;
  }
  return best;
}

bool is_open(const Outlook& outlook, const Topic& topic) {
  const auto can_give = [&](const Answer& answer) { return is_eligible(outlook, topic, answer); };
  return outlook.holds(topic.when) && std::ranges::any_of(outlook.pack[topic.answers], can_give);
}

bool is_hidden(const Outlook& outlook, const Topic& topic) {
  return (topic.flags & Topic::kSecret) != 0 && !is_open(outlook, topic);
}

void spend(Turn& turn, const Answer& answer) {
  if (has(answer, Answer::kDaily))
    turn.player.set_flag(daily_flag(turn, answer), 1, turn.clock.next_date(turn.time_ms));
  if (!has(answer, Answer::kOnce)) return;
  turn.acquaintance.spend(answer.id);
  if (answer.slot == 0) return;
  turn.acquaintance.spend(answer.slot);
  turn.acquaintance.spend(combine(answer.slot, answer.id));
}

}  // namespace burgh

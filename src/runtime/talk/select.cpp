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

bool is_allowed(const Outlook& outlook, const Answer& answer) {
  if (has(answer, Answer::kOnce) && outlook.recalled.spent(answer.id)) return false;
  if (has(answer, Answer::kDaily) && outlook.flag(daily_flag(outlook, answer)) != 0) return false;
  if (has(answer, Answer::kOffDuty) && !outlook.off_duty()) return false;
  return outlook.holds(answer.when);
}

/// An answer that does nothing but `goto` is as locked as the topic that it leads to.
bool leads_anywhere(const Outlook& outlook, const Answer& answer) {
  if (!is_bare(outlook.pack, answer)) return true;
  const std::string_view key = outlook.pack[answer.next];
  const Topic& next = outlook.pack[outlook.script.find(key)];
  const auto can_give = [&](const Answer& other) { return is_allowed(outlook, other); };
  return key == kGoodbyeKey || (outlook.holds(next.when) && std::ranges::any_of(outlook.pack[next.answers], can_give));
}

bool is_eligible(const Outlook& outlook, const Answer& answer) {
  return is_allowed(outlook, answer) && (answer.next.empty() || leads_anywhere(outlook, answer));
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
    if (!is_eligible(outlook, answer)) continue;
    const bool is_tied = best != nullptr && rank(answer) == rank(*best);
    if (!is_tied || outlook.recalled.freshness(answer.id) < outlook.recalled.freshness(best->id)) best = &answer;
  }
  return best;
}

bool outranks(const Answer& one, const Answer& other) {
  return rank(other) < rank(one);
}

bool is_bare(const Pack& pack, const Answer& answer) {
  const auto beats = pack[answer.beats];
  return answer.actions.empty() && beats.size() == 1 && beats.front().pieces.empty();
}

const Answer* draw_answer(const Outlook& outlook, const Topic& topic, std::uint64_t draw,
                          const std::function<bool(const Answer&)>& admits) {
  if (!outlook.holds(topic.when)) return nullptr;
  const auto luck = [&](const Answer& answer) { return std::pair(rank(answer), combine(draw, answer.id)); };
  const Answer* best = nullptr;
  for (const Answer& answer : outlook.pack[topic.answers]) {
    if ((best == nullptr || luck(answer) > luck(*best)) && admits(answer) && is_eligible(outlook, answer))
      best = &answer;
  }
  return best;
}

Verdict judge_answer(const Outlook& outlook, const Answer& answer) {
  if (is_eligible(outlook, answer)) return Verdict::kOutranked;
  if (is_allowed(outlook, answer)) return Verdict::kDeadEnd;
  if (has(answer, Answer::kOnce) && outlook.recalled.spent(answer.id)) return Verdict::kSpent;
  if (has(answer, Answer::kDaily) && outlook.flag(daily_flag(outlook, answer)) != 0) return Verdict::kSpentToday;
  return has(answer, Answer::kOffDuty) && !outlook.off_duty() ? Verdict::kOnDuty : Verdict::kShut;
}

bool is_open(const Outlook& outlook, const Topic& topic) {
  const auto can_give = [&](const Answer& answer) { return is_eligible(outlook, answer); };
  return outlook.holds(topic.when) && std::ranges::any_of(outlook.pack[topic.answers], can_give);
}

bool is_hidden(const Outlook& outlook, const Topic& topic) {
  return (topic.flags & Topic::kSecret) != 0 && !is_open(outlook, topic);
}

void spend(Turn& turn, const Answer& answer) {
  if (has(answer, Answer::kDaily))
    turn.player.set_flag(daily_flag(turn, answer), 1, turn.clock.next_date(turn.time_ms));
  if (has(answer, Answer::kOnce)) turn.acquaintance.spend(answer.id);
}

}  // namespace burgh

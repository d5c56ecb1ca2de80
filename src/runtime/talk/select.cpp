#include "runtime/talk/select.hpp"

#include <tuple>

namespace burgh {
namespace {

bool has(const Answer& answer, std::uint32_t flag) {
  return (answer.flags & flag) != 0;
}

bool is_eligible(const Turn& turn, const Answer& answer) {
  if (has(answer, Answer::kOnce) && turn.acquaintance.spent(answer.id)) return false;
  if (has(answer, Answer::kOffDuty) && !turn.off_duty()) return false;
  return turn.holds(answer.when);
}

/// The greater is given, and of equals the first in the file.
auto rank(const Turn& turn, const Answer& answer) {
  const int pass = has(answer, Answer::kFallback) ? 0 : answer.when.empty() ? 1 : 2;
  return std::tuple(pass, has(answer, Answer::kOffDuty), answer.priority, has(answer, Answer::kOnce),
                    -static_cast<std::int64_t>(turn.acquaintance.freshness(answer.id)));
}

}  // namespace

const Answer* select_answer(const Turn& turn, const Topic& topic) {
  if (!turn.holds(topic.when)) return nullptr;
  const Answer* best = nullptr;
  for (const Answer& answer : turn.pack[topic.answers]) {
    if (is_eligible(turn, answer) && (best == nullptr || rank(turn, answer) > rank(turn, *best))) best = &answer;
  }
  return best;
}

bool is_hidden(const Turn& turn, const Topic& topic) {
  return (topic.flags & Topic::kSecret) != 0 && select_answer(turn, topic) == nullptr;
}

}  // namespace burgh

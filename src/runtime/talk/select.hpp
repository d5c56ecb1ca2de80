#pragma once

// The third stage: which of a topic's answers does she give?

#include <functional>

#include "runtime/talk/turn.hpp"

namespace burgh {

/// Null when the topic's gate is shut or none of its answers can be given.
[[nodiscard]] const Answer* select_answer(const Outlook& outlook, const Topic& topic);

/// The same among the answers that `admits` allows, with a hash to settle ties in place of what the player has heard.
[[nodiscard]] const Answer* draw_answer(const Outlook& outlook, const Topic& topic, std::uint64_t draw,
                                        const std::function<bool(const Answer&)>& admits);

/// Whether `one` is given before `other` when both can be, whatever the player has heard.
[[nodiscard]] bool outranks(const Answer& one, const Answer& other);

/// Whether the answer says nothing and has no verb.
[[nodiscard]] bool is_bare(const Pack& pack, const Answer& answer);

/// What became of an answer when its topic was asked.
enum class Verdict { kGiven, kOutranked, kShut, kSpent, kSpentToday, kOnDuty, kDeadEnd };

/// Why an answer of a topic whose gate holds was not the one selected.
[[nodiscard]] Verdict judge_answer(const Outlook& outlook, const Answer& answer);

/// Whether `select_answer` would find one.
[[nodiscard]] bool is_open(const Outlook& outlook, const Topic& topic);

/// Whether it is a secret that has not opened.
[[nodiscard]] bool is_hidden(const Outlook& outlook, const Topic& topic);

/// Puts a `once` answer out for good, and a `daily` one until the day turns.
void spend(Turn& turn, const Answer& answer);

}  // namespace burgh

#pragma once

// What a player can choose without typing.

#include "runtime/talk/turn.hpp"

namespace burgh {

/// Sets the reply's options: an open question's answers, else the topics that are listed or learned, unheard first,
/// and goodbye. A conversation that has ended has none.
void offer_options(Turn& turn);

/// Of the topics that are listed or learned, those that have an answer to give and have not been heard.
[[nodiscard]] std::size_t count_unheard_topics(const Outlook& outlook);

}  // namespace burgh

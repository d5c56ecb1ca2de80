#pragma once

// What a player can choose without typing.

#include "runtime/talk/turn.hpp"

namespace burgh {

/// Sets the reply's options: an open question's answers, else the topics that are listed or learned, unheard first,
/// and goodbye. A conversation that has ended has none.
void offer_options(Turn& turn);

}  // namespace burgh

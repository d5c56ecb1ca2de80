#pragma once

// The last stage: an answer becomes text, beats and links.

#include <string_view>

#include "runtime/talk/turn.hpp"

namespace burgh {

/// A line of Burgh's own, for a speaker who has none written.
struct StockLine {
  std::string_view line_id;
  std::string_view text;
};

/// Adds the answer's beats to the reply. The player learns the topics that it links to.
void say_answer(Turn& turn, const Answer& answer);

void say_stock(Turn& turn, const StockLine& line);

}  // namespace burgh

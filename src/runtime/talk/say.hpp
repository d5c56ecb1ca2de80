#pragma once

// The last stage: an answer becomes text, beats and links.

#include <string_view>

#include "runtime/talk/stock_lines.hpp"
#include "runtime/talk/turn.hpp"

namespace burgh {

/// Adds the beats of one of the topic's answers to the reply. The player learns the topics that it links to.
void say_answer(Turn& turn, const Topic& topic, const Answer& answer);

/// Adds a beat in Burgh's own words.
void say_phrase(Turn& turn, Phrase phrase, Blanks blanks = {});
/// The same in another language than the player's.
void say_phrase(Turn& turn, const Tongue& tongue, Phrase phrase, Blanks blanks);

/// Adds a beat of plain text, by default in the player's language. `line_id` lasts as long as the reply.
void say_plain(Turn& turn, std::string_view line_id, std::string_view text, std::string_view language = {});

/// The turn's hint, as a link that fills `{topic}`.
[[nodiscard]] Blank hint_blank(const Turn& turn, const Tongue& tongue);

}  // namespace burgh

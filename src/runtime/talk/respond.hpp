#pragma once

// Runs select, act and say for a topic, or for one of the cues that every speaker has.

#include "runtime/talk/say.hpp"
#include "runtime/talk/turn.hpp"

namespace burgh {

/// One reply carries on through no more answers than this, and gives none of them twice.
inline constexpr std::size_t kMostAnswersInReply = 16;

/// False, with nothing said or changed, when the topic has no answer to give.
[[nodiscard]] bool respond(Turn& turn, const Topic& topic, ReplyKind kind);

/// Says the phrase when the speaker has no answer for the cue.
void respond_cue(Turn& turn, std::string_view key, ReplyKind kind, Phrase otherwise, Blanks blanks = {});

void respond_hello(Turn& turn);
void respond_goodbye(Turn& turn);

/// An answer, or a change of subject, closes the open question and forgets a lapsed one. A miss does neither.
void close_question(Conversation& conversation);

/// An answer that was given earlier, with its topic. Both are null if the pack no longer has it.
struct FoundAnswer {
  const Topic* topic = nullptr;
  const Answer* answer = nullptr;
};
[[nodiscard]] FoundAnswer find_given(const Pack& pack, const ScriptView& script, const GivenAnswer& given);

/// Carries on from an exchange that the game has confirmed or declined.
void respond_settled(Turn& turn, const FoundAnswer& offer, bool confirmed);

/// Repeats the words of the lapsed question, without its verbs. False when there is none to ask.
[[nodiscard]] bool ask_again(Turn& turn);

}  // namespace burgh

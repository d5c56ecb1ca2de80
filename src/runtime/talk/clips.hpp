#pragma once

// Finding a line's voice clip. A clip is known by its words, so one that says anything else is never found.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "runtime/talk/turn.hpp"

namespace burgh {

/// The kept answer that is set for a player who wants no clip whose words differ from the text.
inline constexpr std::string_view kPlayerSilence = "@silence";

struct ClipSubject {
  std::string_view line_id;
  std::string_view language;
  std::string_view voice;  ///< As her file gives it.
  std::string_view words;
};

/// Packs store it, so the function can never change.
[[nodiscard]] std::uint64_t hash_clip(const ClipSubject& subject);
/// Null when the pack has none.
[[nodiscard]] const Clip* find_clip(const Pack& pack, const ClipSubject& subject);

/// Sets `words` to what a voice says for the beat, with stand-ins for the player's name and the last topic. False when
/// it has a placeholder that nothing can stand in for, such as a number.
[[nodiscard]] bool spoken_words(const Pack& pack, const WordedBeat& beat, const Script& script,
                                std::string_view speaker_name, std::span<const NamedPerson> named, std::string& words);

}  // namespace burgh

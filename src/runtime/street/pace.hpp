#pragma once

// How long words and emotes take.

#include <string_view>

#include "runtime/pack/pack.hpp"
#include "runtime/pack/street_records.hpp"
#include "runtime/talk/reply.hpp"

namespace burgh::street {

/// The breath between one voice and the next.
inline constexpr TimeMs kBreathMs = 300;
/// A scene's line is still given to someone whose floor was taken when it began.
inline constexpr TimeMs kSceneLineWaitsMs = 15'000;

/// A second for each box of text and 60 ms for each letter; three times that for a Chinese, Japanese or Korean one.
/// A box whose clip is longer takes as long as that.
[[nodiscard]] TimeMs reading_ms(const Reply& reply);
/// The same for an answer as it is written, in whatever language or voice it is heard. One with no words takes as long
/// as its emotes.
[[nodiscard]] TimeMs playing_ms(const Pack& pack, const Answer& answer);
/// With all its lines and delays.
[[nodiscard]] TimeMs playing_ms(const Pack& pack, const Patter& scene);
[[nodiscard]] bool has_words(const Pack& pack, const Answer& answer);

/// Gives `after_ms` to each of a reply's emotes that must wait for another. The speaker's earlier ones end at
/// `busy_ms`, and the result is when these do.
TimeMs pace_emotes(const Pack& pack, Reply& reply, TimeMs now_ms, TimeMs busy_ms);

}  // namespace burgh::street

#pragma once

// The second stage: which topic do the words ask for?

#include "runtime/talk/clean.hpp"
#include "runtime/talk/turn.hpp"

namespace burgh {

struct Match {
  enum class Intent { kNothing, kTopic, kHello, kGoodbye };
  Intent intent = Intent::kNothing;
  Ref<Topic> topic;
  MatchKind kind = MatchKind::kNone;
};

/// An open question listens first, then the speaker's keywords, then greetings and farewells. An unopened secret
/// is passed over, as if it had not been written.
[[nodiscard]] Match match(const Turn& turn, const CleanLine& line);

}  // namespace burgh

#pragma once

// What everyone answers, whether or not a topic is written.

#include <array>
#include <optional>
#include <string_view>

#include "runtime/talk/tongue.hpp"

namespace burgh {

class Turn;
struct Speaker;

struct Basic {
  std::string_view key;
  Phrase label;
};

/// In the order in which they are offered.
inline constexpr std::array<Basic, 4> kBasics{{{"job", Phrase::kJobLabel},
                                               {"name", Phrase::kNameLabel},
                                               {"health", Phrase::kHealthLabel},
                                               {"help", Phrase::kHelpLabel}}};

/// Null for any other key.
[[nodiscard]] const Basic* find_basic(std::string_view key);

/// What someone says for a basic that has no topic.
struct BasicLine {
  Tongue tongue;                 ///< The source, for a field that is not translated.
  std::optional<Phrase> phrase;  ///< None for a field that is a whole sentence, and is said as it stands.
  Worded field;                  ///< It fills the blank that has the basic's key.
};

[[nodiscard]] BasicLine basic_line(const Pack& pack, const Tongue& tongue, const Speaker& speaker, const Basic& basic);

/// Answers from the fields of the speaker's file.
void say_basic(Turn& turn, const Basic& basic);

}  // namespace burgh

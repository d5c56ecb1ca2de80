#pragma once

// What everyone answers, whether or not a topic is written.

#include <array>
#include <string_view>

#include "runtime/talk/stock_lines.hpp"

namespace burgh {

class Turn;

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

/// Answers from the fields of the speaker's file.
void say_basic(Turn& turn, const Basic& basic);

}  // namespace burgh

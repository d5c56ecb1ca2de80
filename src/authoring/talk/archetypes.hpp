#pragma once

// The scripts that any town may include. A town's own file of the same name is used instead.

#include <array>
#include <string_view>

namespace burgh {

struct Archetype {
  std::string_view id;
  std::string_view text;
};

inline constexpr std::array kArchetypes{
    Archetype{"shopkeeper", R"(== @hello
- Good day, {player}. What can I get you? {#shopkeeper-hello}

== @goodbye
- Come again. {#shopkeeper-goodbye}

== shop, wares, for sale
- What you see is what I have. {#shopkeeper-shop}
- I am not serving just now. Come back when the shop is open. {#shopkeeper-shut}
  off_duty: true

== haggle, discount, cheaper
- The price is the price. {#shopkeeper-haggle}
  refuse: true
)"},
};

}  // namespace burgh

#pragma once

// How many there are of everything, which is settled before anything is laid out.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace burgh::generator {

/// A building that nobody lives in.
struct Business {
  std::string_view name;
  std::string_view roof;    ///< Its shape's `kind`.
  std::string_view keeper;  ///< An archetype.
  int least_people = 0;     ///< That a town needs to have one on its market.
};

inline constexpr Business kStore{"general store", "shop", "grocer", 1};
inline constexpr Business kInn{"inn", "inn", "publican", 2};
inline constexpr Business kWatchHouse{"watch house", "hall", "guard", 4};
inline constexpr Business kBakery{"bakery", "shop", "baker", 8};
inline constexpr Business kSmithy{"smithy", "workshop", "smith", 12};
inline constexpr Business kChapel{"chapel", "hall", "priest", 20};
inline constexpr Business kWorkshop{"workshop", "workshop", "joiner", 28};
inline constexpr Business kButchers{"butchery", "shop", "butcher", 45};
inline constexpr Business kTailors{"drapery", "shop", "tailor", 70};
inline constexpr Business kApothecarys{"dispensary", "shop", "apothecary", 100};

/// In the order in which they get the buildings nearest to the market.
inline constexpr std::array kOnTheMarket{&kInn,      &kStore,   &kChapel,      &kBakery, &kWatchHouse,
                                         &kButchers, &kTailors, &kApothecarys, &kSmithy, &kWorkshop};
/// In the order in which a neighbourhood gets them as it grows.
inline constexpr std::array kElsewhere{&kWorkshop, &kInn,         &kBakery,   &kWatchHouse, &kWorkshop,
                                       &kStore,    &kButchers,    &kWorkshop, &kSmithy,     &kTailors,
                                       &kWorkshop, &kApothecarys, &kChapel};

struct Census {
  int people = 0;
  int animals = 0;
  std::vector<int> households;  ///< Their sizes.
  std::vector<const Business*> on_the_market;
  int businesses_elsewhere = 0;

  [[nodiscard]] int buildings() const {
    return static_cast<int>(households.size() + on_the_market.size()) + businesses_elsewhere;
  }
};

/// Shares residents among towns, the largest first, with at least one for each.
[[nodiscard]] std::vector<Census> take_census(int residents, int towns, std::uint64_t seed);

}  // namespace burgh::generator

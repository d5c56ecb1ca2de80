#pragma once

// How much one world takes from a game. docs/limits.md states them. What a save or a row brings in is never refused for
// its number, so lowering one loses nothing.

#include <cstddef>

namespace burgh::api {

inline constexpr std::size_t kLongestName = 255;
inline constexpr std::size_t kMostArguments = 16;
inline constexpr std::size_t kLongestArgument = 1024;
inline constexpr std::size_t kLongestSearch = 4000;
inline constexpr std::size_t kLongestRowKey = 4096;
/// What a 32-bit length can hold, as C#'s arrays have.
inline constexpr std::size_t kLargestSave = 2'000'000'000;

inline constexpr std::size_t kMostFactChangesAhead = 100'000;
inline constexpr std::size_t kMostOverridesAhead = 1000;
inline constexpr std::size_t kMostNewcomers = 20'000;
inline constexpr std::size_t kMostPiles = 20'000;
inline constexpr std::size_t kMostStockLines = 100'000;
/// Of each of observers, solids and attractions.
inline constexpr std::size_t kMostSceneThings = 20'000;

}  // namespace burgh::api

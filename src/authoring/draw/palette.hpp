#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace burgh::palette {

inline constexpr std::string_view kPaper = "#fdfcf8";
inline constexpr std::string_view kInk = "#2b2a28";
inline constexpr std::string_view kClosed = "#cfcabf";
inline constexpr std::string_view kSolid = "#8d8378";
inline constexpr std::string_view kWater = "#a5cbe3";
inline constexpr std::string_view kRoad = "#f3dcae";
inline constexpr std::string_view kRough = "#bcd6a4";
inline constexpr std::string_view kLink = "#7b2fa3";

/// From the lowest floor of a map to its highest.
inline constexpr std::array<std::string_view, 6> kFloors{"#f2f3e4", "#e4ebcd", "#d9ddb0",
                                                         "#dbcb9c", "#d3b48a", "#c49c7c"};

inline constexpr std::array<std::string_view, 14> kTrails{"#d62839", "#1d63c4", "#1b8a4b", "#ec7a08", "#c2379a",
                                                          "#00989c", "#7a4a1d", "#5b4bd6", "#8a9400", "#f2789f",
                                                          "#14385c", "#c9a400", "#55b1f0", "#6b6b6b"};

constexpr std::string_view trail(std::size_t index) {
  return kTrails[index % kTrails.size()];
}

}  // namespace burgh::palette

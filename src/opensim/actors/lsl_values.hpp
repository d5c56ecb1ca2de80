#pragma once

// Values as scripts write them.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace burgh::opensim {

inline constexpr int kDayS = 86'400;
inline constexpr std::string_view kNoRotation = "<0,0,0,1>";

/// In a region: metres east, north and up.
using RegionPoint = std::array<double, 3>;

[[nodiscard]] std::string_view trimmed(std::string_view text);
/// The trimmed parts between separators.
[[nodiscard]] std::vector<std::string_view> split_at(std::string_view text, char separator);

[[nodiscard]] std::optional<double> parse_real(std::string_view text);
/// `<100,90,22>`.
[[nodiscard]] std::optional<RegionPoint> parse_vector(std::string_view text);
/// `<0,0,z,s>` or a compass point, as the former. Nothing for one that would tilt her.
[[nodiscard]] std::optional<std::string> parse_rotation(std::string_view text);
/// `HH:MM` or `HH:MM:SS`, in seconds. `24:00` is a whole day.
[[nodiscard]] std::optional<int> parse_world_time(std::string_view text);
[[nodiscard]] bool is_uuid(std::string_view text);

[[nodiscard]] std::string vector_text(const RegionPoint& point);
/// Yaw is the town's: 0 is south, and it grows towards east.
[[nodiscard]] std::string rotation_text(double yaw);
/// Of what `parse_rotation` gave.
[[nodiscard]] double yaw_of(std::string_view rotation);
/// `09:15:20`.
[[nodiscard]] std::string time_text(int seconds);

}  // namespace burgh::opensim

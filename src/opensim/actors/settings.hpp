#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include <cctz/time_zone.h>

#include "authoring/source/diagnostics.hpp"
#include "opensim/actors/lsl_values.hpp"

namespace burgh::opensim {

inline constexpr std::string_view kSettingsFile = "opensim.yaml";

struct RegionSettings {
  enum class Clock : std::uint8_t { kYearly, kEndless, kSun };

  Clock clock = Clock::kYearly;
  cctz::time_zone zone;
  std::int64_t frame_s = 14'400;  ///< It divides a day, unless the clock is the sun's.
  std::int64_t sun_offset_s = 57'600;
  std::string map;                 ///< Of a town, or empty.
  RegionPoint origin{0, 256, 22};  ///< Where someone is who stands on the town's (0, 0, 0).
};

/// What `opensim.yaml` says.
struct Settings {
  cctz::time_zone london;
  std::string language = "en";
  RegionSettings usual;
  std::map<std::string, RegionSettings> regions;  ///< By `name_key`.

  [[nodiscard]] const RegionSettings& of(std::string_view region) const;
};

/// A folder with no such file has the defaults.
[[nodiscard]] Settings read_settings(const std::filesystem::path& folder, Diagnostics& diagnostics);

}  // namespace burgh::opensim
